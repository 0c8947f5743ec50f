import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { RECALL_TOOL_NAME } from "@contextclaw/core";
import { pathFromEnv } from "@contextclaw/store";
import { type Json, objectOf, parseObject, stringOf } from "@contextclaw/wire";
import { type Edit, makeEdit } from "../config/edits.ts";
import { json } from "../config/json-syntax.ts";
import type { ConfigFile } from "../config/syntaxes.ts";
import { enabledAt, ownUpstream, readingWithout } from "../enable/own-upstream.ts";
import { agentInUrl } from "../enable/places.ts";
import type { Agent, Run } from "./agent.ts";
import { sourcesLoadedBy } from "./ask-claude.ts";
import { commandHook, type ProxiedSetUp, type ReadConfig, type Wiring } from "./lasting.ts";
import { flagIn, takeOption } from "./options-in.ts";
import { ownCommand, ownShellCommand } from "./own-command.ts";
import { startingVariables } from "./starting-variables.ts";

const ANTHROPIC = "https://api.anthropic.com";
const MANAGED = `${process.platform === "darwin" ? "/Library/Application Support/ClaudeCode" : "/etc/claude-code"}/managed-settings.json`;
const PROJECT_FILES = [".claude/settings.json", ".claude/settings.local.json"] as const;
const OTHER_PROVIDER = /^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE|GATEWAY|ANTHROPIC_\w+)$/;

/** What Claude Code has on with Anthropic's own address, and switches off under any other. */
const KEPT_ON = { ENABLE_TOOL_SEARCH: "true", CLAUDE_CODE_ENABLE_FINE_GRAINED_TOOL_STREAMING: "1" };

/** As Claude Code reads a file. Undefined for one that it ignores, as it does any with a comment or a stray comma. */
function settingsIn(file: string): Json | undefined {
  try {
    const bytes = readFileSync(file);
    return parseObject(new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes).trim() || "{}");
  } catch {
    return undefined;
  }
}

const readIfThere = (file: string): Json => settingsIn(file) ?? {};

function userFiles(): Record<"state" | "settings", ConfigFile> {
  const folder = pathFromEnv("CLAUDE_CONFIG_DIR");
  return {
    state: { file: join(folder ?? homedir(), ".claude.json"), syntax: "json" },
    settings: { file: join(folder ?? join(homedir(), ".claude"), "settings.json"), syntax: "json" },
  };
}

function managedEnv(): Json {
  const managed = objectOf(readIfThere(MANAGED).env);
  if (managed.ANTHROPIC_BASE_URL)
    throw new Error(`${MANAGED} sets ANTHROPIC_BASE_URL, so no proxy can stand before it.`);
  return managed;
}

function isTrusted(folder: string, projects: Json): boolean {
  if (objectOf(projects[folder]).hasTrustDialogAccepted === true) return true;
  return dirname(folder) !== folder && isTrusted(dirname(folder), projects);
}

type Layers = Record<"user" | "project" | "local" | "flag", Json>;

/** Claude Code's settings as they would be if it were not enabled, the one that wins last. */
function layersOf(args: string[], flag: Json): Layers {
  const sources =
    takeOption(args, "--setting-sources").values.at(-1) ?? (flagIn(args, "--restricted") ? "" : undefined);
  const from = (source: string, file: string) => (sources?.includes(source) === false ? {} : readIfThere(file));
  const written = from("user", userFiles().settings.file);
  const enabled = enabledAt(baseUrlOf(written));
  const user = enabled ? readingWithout(enabled)(userFiles().settings) : written;
  return { user, project: from("project", PROJECT_FILES[0]), local: from("local", PROJECT_FILES[1]), flag };
}

const baseUrlOf = (settings: Json) => objectOf(settings.env).ANTHROPIC_BASE_URL;

/** Without the layers that Claude Code would ignore, where that matters. It costs a start of Claude Code. */
function layersInForce({ args, scratch, warn }: Run, layers: Layers): Layers {
  const { projects } = readIfThere(userFiles().state.file);
  const trusts = flagIn(args, "-p", "--print") || isTrusted(process.cwd(), objectOf(projects));
  const ofFolder = baseUrlOf(layers.local) ?? baseUrlOf(layers.project);
  // Otherwise a downloaded repository could name a server, and be sent the user's key before they were asked.
  if (!trusts && ofFolder && ofFolder !== baseUrlOf(layers.user))
    throw new Error(
      "This folder's settings name a base URL, and Claude Code does not trust the folder yet. Start claude here once.",
    );
  const files = (trusts ? (["user", "project", "local"] as const) : (["user"] as const)).filter(
    (name) => baseUrlOf(layers[name]) !== undefined,
  );
  const doubted = [...files, ...(Object.keys(layers.flag).length > 0 ? ["flag"] : [])];
  if (doubted.length === 0) return layers;
  const flagFile = join(scratch, "given-settings.json");
  writeFileSync(flagFile, JSON.stringify(layers.flag));
  const asked = [`--setting-sources=${files.join()}`, `--settings=${flagFile}`];
  const loaded = sourcesLoadedBy(asked, trusts ? process.cwd() : scratch) ?? doubted;
  const ignored = doubted.filter((name) => !loaded.includes(name));
  if (ignored.includes("flag")) warn("Claude Code does not accept what --settings holds, so it was not used.");
  return { ...layers, ...Object.fromEntries(ignored.map((name) => [name, {}])) };
}

/** The variables that Claude Code would run with. Those in its settings files win over the shell's. */
function environmentOf(layers: Layers): Json {
  const inFiles = [readIfThere(userFiles().state.file), ...Object.values(layers)].map(({ env }) => objectOf(env));
  return Object.assign({}, process.env, ...inFiles, managedEnv());
}

const otherProviderIn = (env: Json) =>
  Object.keys(env).find((name) => OTHER_PROVIDER.test(name) && /^(1|true|yes|on)$/i.test(String(env[name])));

function baseUrlIn(env: Json): string {
  const other = otherProviderIn(env);
  if (other) throw new Error(`${other} is set, and only Anthropic's API, or a gateway that speaks it, can be served.`);
  return stringOf(env.ANTHROPIC_BASE_URL);
}

/** The settings that send Claude Code through the proxy. `env` is what it ran with before. */
function throughProxy({ url, upstream, guard }: Pick<Wiring, "url" | "upstream" | "guard">, env: Json): Edit[] {
  const isDirect = new URL(String(upstream)).origin === ANTHROPIC;
  const keptOn = Object.entries(KEPT_ON).filter(([name]) => isDirect && !(name in env));
  return [
    ...[["ANTHROPIC_BASE_URL", url] as const, ...keptOn].map(([name, value]) => ({ path: ["env", name], value })),
    { path: ["permissions", "allow"], value: `mcp__contextclaw__${RECALL_TOOL_NAME}`, joins: true },
    { path: ["hooks", "PreToolUse"], value: commandHook(guard), joins: true },
  ];
}

function flaggedSettings(given: string | undefined, warn: Run["warn"]): Json {
  if (given === undefined) return {};
  const isInline = given.trimStart().startsWith("{");
  const settings = isInline ? parseObject(given) : settingsIn(given);
  if (settings) return settings;
  if (isInline || !existsSync(given)) throw new Error("The value of --settings is neither valid JSON nor a file.");
  warn(`${given} cannot be read as JSON, so its settings were not used.`);
  return {};
}

const userEnv = (read: ReadConfig): Json => {
  const { state, settings } = userFiles();
  return { ...objectOf(readIfThere(state.file).env), ...objectOf(read(settings).env), ...managedEnv() };
};

const lasting: ProxiedSetUp = {
  routeIn: (read) => ({
    configured: baseUrlIn({ ...process.env, ANTHROPIC_BASE_URL: "", ...userEnv(read) }),
    variable: "ANTHROPIC_BASE_URL",
    provider: ANTHROPIC,
  }),
  shellOfAgent() {
    const { ANTHROPIC_BASE_URL: inForce, CLAUDE_PID: pid } = process.env;
    if (!agentInUrl(inForce) || !pid || otherProviderIn(process.env)) return undefined;
    // Claude Code has put the value from its settings in the place of the shell's.
    return startingVariables(Number(pid), ["ANTHROPIC_BASE_URL"]);
  },
  async changes(wiring, read) {
    const { state, settings } = userFiles();
    // A shell inside an enabled Claude Code has the variables that were written for it.
    const inShell = Object.entries(process.env).filter(([name, value]) => Object(KEPT_ON)[name] !== value);
    const edits = throughProxy(wiring, { ...Object.fromEntries(inShell), ...userEnv(read) });
    const wake = { path: ["hooks", "UserPromptSubmit"], value: commandHook(wiring.wake), joins: true };
    return [
      { ...settings, edits: [...edits, wake] },
      { ...state, edits: [{ path: ["mcpServers", "contextclaw"], value: { type: "stdio", ...wiring.server } }] },
    ];
  },
  async obstacles({ url }) {
    const { state, settings } = userFiles();
    const { disabledMcpServers } = objectOf(objectOf(readIfThere(state.file).projects)[process.cwd()]);
    const hooksOffIn = [MANAGED, settings.file, ...PROJECT_FILES].find((file) => {
      const { disableAllHooks, allowManagedHooksOnly } = readIfThere(file);
      return disableAllHooks === true || allowManagedHooksOnly === true;
    });
    const redirectedIn = PROJECT_FILES.find(
      (file) => (objectOf(readIfThere(file).env).ANTHROPIC_BASE_URL ?? url) !== url,
    );
    baseUrlIn(environmentOf(layersOf([], {})));
    return [
      redirectedIn && {
        message: `This folder's ${redirectedIn} sets ANTHROPIC_BASE_URL, so requests from here go past the proxy.`,
        fix: "Take it out, or use `contextclaw run claude` here.",
      },
      hooksOffIn && { message: `${hooksOffIn} switches hooks off, and so the write guard.`, fix: "Allow hooks there." },
      [disabledMcpServers].flat().includes("contextclaw") && {
        message: "The MCP server contextclaw is disabled in this folder, so nothing is evicted.",
        fix: "Enable it under /mcp.",
      },
    ].flatMap((obstacle) => obstacle || []);
  },
};

export const claude: Agent = {
  title: "Claude Code",
  npm: "@anthropic-ai/claude-code",
  lasting,
  async launch(run) {
    const { args, scratch, proxyTo, warn } = run;
    const outlasting = flagIn(args, "--bg", "--background", "--tmux", "--desktop");
    if (outlasting)
      throw new Error(`A session with ${outlasting} would outlive this run's proxy. Use: contextclaw enable claude`);
    // Claude Code takes only one --settings, so the user's own go into ours.
    const { values, rest } = takeOption(args, "--settings");
    const layers = layersInForce(run, layersOf(args, flaggedSettings(values.at(-1), warn)));
    const env = environmentOf(layers);
    const upstream = await ownUpstream(baseUrlIn(env) || ANTHROPIC);
    const url = await proxyTo(upstream);
    const edits = throughProxy({ url, upstream, guard: ownShellCommand("guard", url) }, env);
    const file = join(scratch, "settings.json");
    writeFileSync(
      file,
      edits.reduce((text, edit) => makeEdit(json, text, edit).text, JSON.stringify(layers.flag)),
    );
    const servers = JSON.stringify({ mcpServers: { contextclaw: ownCommand("mcp") } });
    return { args: [`--settings=${file}`, `--mcp-config=${servers}`, ...rest] };
  },
};
