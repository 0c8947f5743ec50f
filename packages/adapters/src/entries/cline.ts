export { contextClawPlugin } from "../cline/context-claw-plugin.ts";
