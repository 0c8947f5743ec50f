import { messageOf, parseSettings } from "@contextclaw/core";
import { error, type Finding, ok, warning } from "./finding.ts";
import { type HostConfig, PLUGIN_ID } from "./host-config.ts";

const KEY = `plugins.entries.${PLUGIN_ID}.config`;

export function checkSettings(config: HostConfig): Finding[] {
  // The plugin's own keys are not the engine's; the host checks them against the plugin's manifest.
  const { gate: _gate, inTurnProxy: _proxy, ...given } = config.plugins?.entries?.[PLUGIN_ID]?.config ?? {};
  // A variable that is set only in the gateway's environment cannot be judged from here.
  const known = Object.entries(given).filter(([, value]) => typeof value !== "string" || !value.includes("${"));
  try {
    const { preset, observe, store } = parseSettings(Object.fromEntries(known));
    const findings = [ok("settings", `Valid, with the preset ${preset}.`)];
    if (observe)
      findings.push(
        warning(
          "settings",
          "The engine only observes, so it saves nothing.",
          `Run \`openclaw config unset ${KEY}.observe\`.`,
        ),
      );
    if (store === "memory") {
      findings.push(
        warning(
          "settings",
          "The store is in memory, so a restart loses what was removed on arrival.",
          `Run \`openclaw config unset ${KEY}.store\`.`,
        ),
      );
    }
    return findings;
  } catch (cause) {
    return [error("settings", messageOf(cause), `Correct ${KEY} in openclaw.json.`)];
  }
}
