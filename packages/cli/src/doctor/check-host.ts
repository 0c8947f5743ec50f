/** Whether OpenClaw is set up to run the plugin, and whether anything in it works against the plugin. */

import { messageOf, parseSettings } from "@contextclaw/core";
import { error, type Finding, ok, warning } from "./finding.ts";
import { disabledBy, type HostConfig, PLUGIN_ID } from "./host-config.ts";
import { type Installation, ownPlugin } from "./installation.ts";

export const OLDEST = { node: "20.19.0", openClaw: "2026.9.6" };
/** The first Node with zstd, and a `node:sqlite` that can wait for a busy database. */
const READS_SQLITE = "22.16.0";

const isBefore = (version: string, other: string): boolean => version.localeCompare(other, "en", { numeric: true }) < 0;

function checkNode(node: string, hasOpenClaw: boolean): Finding {
  if (isBefore(node, OLDEST.node))
    return error("versions", `Node ${node} is too old.`, `Install Node ${OLDEST.node} or later.`);
  if (!hasOpenClaw || !isBefore(node, READS_SQLITE)) return ok("versions", `Node ${node}.`);
  const fix = "Run this command on the Node that OpenClaw uses, or use `openclaw contextclaw status`.";
  return warning("versions", `Node ${node} cannot read OpenClaw's SQLite transcripts.`, fix);
}

function checkHost({ version }: Installation): Finding {
  const needed = `The plugin needs ${OLDEST.openClaw} or later`;
  if (!version)
    return warning("versions", "OpenClaw's version is not known.", `${needed}: see \`openclaw --version\`.`);
  if (isBefore(version, OLDEST.openClaw))
    return error("versions", `OpenClaw ${version} is too old.`, `${needed}: run \`openclaw update\`.`);
  return ok("versions", `OpenClaw ${version}.`);
}

function checkOwn(command: string, plugin = command): Finding {
  if (plugin === command) return ok("versions", `ContextClaw ${command}.`);
  const fix = "Install both from the same release, since they share a store.";
  return warning("versions", `The command is ContextClaw ${command}, but the plugin is ${plugin}.`, fix);
}

export function checkVersions(versions: { node: string; own: string }, openClaw?: Installation): Finding[] {
  return [
    checkOwn(versions.own, openClaw && ownPlugin(openClaw)?.version),
    checkNode(versions.node, openClaw !== undefined),
    ...(openClaw ? [checkHost(openClaw)] : []),
  ];
}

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

const KEY = `plugins.entries.${PLUGIN_ID}.config`;

export function checkSettings(config: HostConfig): Finding[] {
  // The plugin's own keys are not the engine's; the host checks them against the plugin's manifest.
  const {
    gate: _gate,
    briefTokens: _brief,
    inTurnProxy: _proxy,
    ...given
  } = config.plugins?.entries?.[PLUGIN_ID]?.config ?? {};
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

const OUTPUT_REWRITERS = ["tokenjuice"];

function checkPlugins({ config, plugins }: Installation): Finding[] {
  const rival = (id: string, what: string) =>
    warning("rivals", `The plugin ${id} ${what}.`, `Run \`openclaw plugins disable ${id}\`.`);
  const engines = new Set(
    plugins.filter(({ id, isContextEngine }) => isContextEngine && id !== PLUGIN_ID).map(({ id }) => id),
  );
  const present = (id: string) => config.plugins?.entries?.[id]?.enabled || plugins.some((plugin) => plugin.id === id);
  const loads = (id: string) => !disabledBy(config, id);
  return [
    ...[...engines]
      .filter(loads)
      .map((id) =>
        rival(id, "is a context engine too. Only one can hold the slot, but the other's tools and hooks still load"),
      ),
    ...OUTPUT_REWRITERS.filter(present)
      .filter(loads)
      .map((id) => rival(id, "shortens shell output on arrival, and what it removes cannot be recalled")),
  ];
}

/** With an Anthropic API key, OpenClaw turns `cache-ttl` on by itself, and has Anthropic's own endpoint do the clearing. */
function checkServerClearing({ agents, models }: HostConfig, env: NodeJS.ProcessEnv): Finding[] {
  const mode = agents?.defaults?.contextPruning?.mode ?? (env.ANTHROPIC_API_KEY ? "cache-ttl" : "off");
  const baseUrl = models?.providers?.anthropic?.baseUrl || env.ANTHROPIC_BASE_URL;
  const direct = !baseUrl || (URL.canParse(baseUrl) && new URL(baseUrl).hostname === "api.anthropic.com");
  if (mode !== "cache-ttl" || !direct) return [];
  const message =
    "contextPruning is on. With an Anthropic API key, the server then clears old tool results, and their pointers with them.";
  return [warning("rivals", message, "Run `openclaw config set agents.defaults.contextPruning.mode off`.")];
}

export function checkRivals(openClaw: Installation, env = process.env): Finding[] {
  const faults = [...checkPlugins(openClaw), ...checkServerClearing(openClaw.config, env)];
  return faults.length > 0 ? faults : [ok("rivals", "No other plugin or setting is known to rewrite the context.")];
}
