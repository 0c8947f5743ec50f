import type { Runtime } from "../runtime.ts";
import type { PluginApi } from "../sdk.ts";

export function register(_api: PluginApi, _runtime: Runtime): void {}
