import { error, type Finding, ok } from "./finding.ts";
import { disabledBy, PLUGIN_ID } from "./host-config.ts";
import { type Installation, ownPlugin } from "./installation.ts";

const INSTALL = "Run `openclaw plugins install` on the openclaw-contextclaw tarball, which `npm run package` writes.";

function enabling(key: string): string {
  if (key === "plugins.allow") return `Add "${PLUGIN_ID}" to plugins.allow in openclaw.json.`;
  if (key === "plugins.deny") return `Take "${PLUGIN_ID}" out of plugins.deny in openclaw.json.`;
  return `Run \`openclaw config set ${key} true\`.`;
}

/** In each of these cases OpenClaw goes on with its own engine, and says little or nothing. */
export function checkSlot(openClaw: Installation): Finding[] {
  if (!ownPlugin(openClaw)) return [error("slot", `The plugin is not installed in ${openClaw.stateDir}.`, INSTALL)];
  const faults: Finding[] = [];
  const key = disabledBy(openClaw.config, PLUGIN_ID);
  if (key) faults.push(error("slot", `The plugin is installed, but ${key} keeps it from loading.`, enabling(key)));
  const holder = openClaw.config.plugins?.slots?.contextEngine ?? "legacy";
  if (holder !== PLUGIN_ID) {
    const fix = `Run \`openclaw config set plugins.slots.contextEngine ${PLUGIN_ID}\`.`;
    faults.push(error("slot", `The context engine is "${holder}", so ContextClaw is bypassed.`, fix));
  }
  return faults.length > 0 ? faults : [ok("slot", "ContextClaw is enabled, and is OpenClaw's context engine.")];
}
