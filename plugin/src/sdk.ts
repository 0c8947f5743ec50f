/** The host's types, under short names. */
import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";

export type PluginApi = OpenClawPluginApi;
export type HostConfig = PluginApi["config"];
export type ContextEngine = Awaited<ReturnType<Parameters<PluginApi["registerContextEngine"]>[1]>>;
export type AssembleParams = Parameters<ContextEngine["assemble"]>[0];
export type CompactParams = Parameters<ContextEngine["compact"]>[0];
export type HostMessage = AssembleParams["messages"][number];
export type RuntimeSettings = AssembleParams["runtimeSettings"];

export const PLUGIN_ID = "contextclaw";
