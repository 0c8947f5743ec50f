export { type WithContextClawOptions, withContextClaw } from "../ai-sdk/with-context-claw.ts";
