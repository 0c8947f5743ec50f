import { existsSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { RECALL_TOOL_NAME } from "@contextclaw/core";
import { readJsonFile } from "@contextclaw/insight";
import { pathFromEnv } from "@contextclaw/store";
import { type Json, objectOf, parseObject, stringOf } from "@contextclaw/wire";
import { type Edit, makeEdit } from "../config/edits.ts";
import { json } from "../config/json-syntax.ts";
import type { ConfigFile } from "../config/syntaxes.ts";
import { ownUpstream } from "../enable/record.ts";
import type { Agent } from "./agent.ts";
import { commandHook, type ProxiedSetUp, type ReadConfig, type Wiring } from "./lasting.ts";
import { flagIn, takeOption } from "./options-in.ts";
import { ownCommand, ownShellCommand } from "./own-command.ts";

const ANTHROPIC = "https://api.anthropic.com";
const MANAGED = `${process.platform === "darwin" ? "/Library/Application Support/ClaudeCode" : "/etc/claude-code"}/managed-settings.json`;
const PROJECT_FILES = [".claude/settings.json", ".claude/settings.local.json"] as const;
const OTHER_PROVIDER = /^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE|GATEWAY|ANTHROPIC_\w+)$/;

/** What Claude Code has on with Anthropic's own address, and switches off under any other. */
const KEPT_ON = { ENABLE_TOOL_SEARCH: "true", CLAUDE_CODE_ENABLE_FINE_GRAINED_TOOL_STREAMING: "1" };

const readIfThere = (file: string): Json => (existsSync(file) ? objectOf(readJsonFile(file)) : {});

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

/** The variables that Claude Code would run with. Those in its settings files win over the shell's. */
function environmentOf(args: string[], flagged: Json): Json {
  const state = readIfThere(userFiles().state.file);
  const sources =
    takeOption(args, "--setting-sources").values.at(-1) ?? (flagIn(args, "--restricted") ? "" : undefined);
  const envIn = (source: string, file: string) =>
    sources?.includes(source) === false ? {} : objectOf(readIfThere(file).env);
  const user = envIn("user", userFiles().settings.file);
  const project = { ...envIn("project", PROJECT_FILES[0]), ...envIn("local", PROJECT_FILES[1]) };
  // Otherwise a downloaded repository could name a server, and be sent the user's key before they were asked.
  const redirects = project.ANTHROPIC_BASE_URL && project.ANTHROPIC_BASE_URL !== user.ANTHROPIC_BASE_URL;
  if (redirects && !flagIn(args, "-p", "--print") && !isTrusted(process.cwd(), objectOf(state.projects)))
    throw new Error(
      "This folder's settings name a base URL, and Claude Code does not trust the folder yet. Start claude here once.",
    );
  return { ...process.env, ...objectOf(state.env), ...user, ...project, ...objectOf(flagged.env), ...managedEnv() };
}

function baseUrlIn(env: Json): string {
  const other = Object.keys(env).find(
    (name) => OTHER_PROVIDER.test(name) && /^(1|true|yes|on)$/i.test(String(env[name])),
  );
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

function flaggedSettings(given: string | undefined): Json {
  if (given === undefined) return {};
  const settings = given.trimStart().startsWith("{") ? parseObject(given) : objectOf(readJsonFile(given));
  if (!settings) throw new Error("The value of --settings is not valid JSON.");
  return settings;
}

const userEnv = (read: ReadConfig): Json => {
  const { state, settings } = userFiles();
  return { ...objectOf(read(state).env), ...objectOf(read(settings).env), ...managedEnv() };
};

const lasting: ProxiedSetUp = {
  routeIn: (read) => ({
    configured: baseUrlIn({ ...process.env, ANTHROPIC_BASE_URL: "", ...userEnv(read) }),
    variable: "ANTHROPIC_BASE_URL",
    provider: ANTHROPIC,
  }),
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
    baseUrlIn(environmentOf(["--print"], {}));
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
  async launch({ args, scratch, proxyTo }) {
    const outlasting = flagIn(args, "--bg", "--background", "--tmux", "--desktop");
    if (outlasting)
      throw new Error(`A session with ${outlasting} would outlive this run's proxy. Use: contextclaw enable claude`);
    // Claude Code takes only one --settings, so the user's own go into ours.
    const { values, rest } = takeOption(args, "--settings");
    const flagged = flaggedSettings(values.at(-1));
    const env = environmentOf(args, flagged);
    const upstream = ownUpstream(baseUrlIn(env) || ANTHROPIC);
    const url = await proxyTo(upstream);
    const edits = throughProxy({ url, upstream, guard: ownShellCommand("guard", url) }, env);
    const file = join(scratch, "settings.json");
    writeFileSync(
      file,
      edits.reduce((text, edit) => makeEdit(json, text, edit).text, JSON.stringify(flagged)),
    );
    const servers = JSON.stringify({ mcpServers: { contextclaw: ownCommand("mcp") } });
    return { args: [`--settings=${file}`, `--mcp-config=${servers}`, ...rest] };
  },
};
