import { contextClawPlugin } from "../cline/context-claw-plugin.ts";

export { contextClawPlugin };

/** With the default settings, for a plugin file of one line. */
const plugin: ReturnType<typeof contextClawPlugin> = contextClawPlugin();
export default plugin;
