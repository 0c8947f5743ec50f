import { RECALL_TOOL_NAME } from "@contextclaw/core";
import { expect, it } from "vitest";
import manifest from "../openclaw.plugin.json" with { type: "json" };
import { configSchema } from "./config-schema.ts";
import { parsePluginSettings } from "./plugin-settings.ts";

it("has the manifest's schema in step with the settings (else run `node plugin/write-manifest.ts`)", () => {
  expect(manifest.configSchema).toEqual(configSchema());
  expect(manifest.contracts.tools).toEqual([RECALL_TOOL_NAME]);
});

it("keeps the plugin's own keys from the engine", () => {
  const { settings, gate } = parsePluginSettings({ preset: "classic", gate: { mode: "observe" } });
  expect(settings.preset).toBe("classic");
  expect(settings).not.toHaveProperty("gate");
  expect(gate).toEqual({ mode: "observe", lines: 350 });
});

it.each([
  [{ preset: "frugal" }, /"preset" must be one of "balanced"/],
  [{ gate: { mode: "on" } }, /"gate.mode" must be one of "off", "observe", "enforce"/],
  [{ gate: { lines: 0 } }, /"gate.lines" must be a whole number from 1/],
  [{ gates: {} }, /Unknown setting "gates".*preset.*gate/],
])("names the key and what is allowed for %j", (config, message) => {
  expect(() => parsePluginSettings(config)).toThrow(message);
});
