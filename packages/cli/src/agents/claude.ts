import { existsSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { RECALL_TOOL_NAME } from "@contextclaw/core";
import { readJsonFile } from "@contextclaw/insight";
import { pathFromEnv } from "@contextclaw/store";
import { type Json, objectOf, parseObject, stringOf } from "@contextclaw/wire";
import type { Agent } from "./agent.ts";
import { flagIn, takeOption } from "./options-in.ts";
import { ownCommand, ownShellCommand } from "./own-command.ts";

const ANTHROPIC = "https://api.anthropic.com";
const MANAGED = `${process.platform === "darwin" ? "/Library/Application Support/ClaudeCode" : "/etc/claude-code"}/managed-settings.json`;
const OTHER_PROVIDER = /^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE|GATEWAY|ANTHROPIC_\w+)$/;

/** What Claude Code has on with Anthropic's own address, and switches off under any other. */
const KEPT_ON = { ENABLE_TOOL_SEARCH: "true", CLAUDE_CODE_ENABLE_FINE_GRAINED_TOOL_STREAMING: "1" };

const readIfThere = (file: string): Json => (existsSync(file) ? objectOf(readJsonFile(file)) : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function isTrusted(folder: string, projects: Json): boolean {
  if (objectOf(projects[folder]).hasTrustDialogAccepted === true) return true;
  return dirname(folder) !== folder && isTrusted(dirname(folder), projects);
}

/** The variables that Claude Code would run with. Those in its settings files win over the shell's. */
function environmentOf(args: string[], flagged: Json): Json {
  const configDir = pathFromEnv("CLAUDE_CONFIG_DIR");
  const state = readIfThere(join(configDir ?? homedir(), ".claude.json"));
  const sources =
    takeOption(args, "--setting-sources").values.at(-1) ?? (flagIn(args, "--restricted") ? "" : undefined);
  const envIn = (source: string, file: string) =>
    sources?.includes(source) === false ? {} : objectOf(readIfThere(file).env);
  const user = envIn("user", join(configDir ?? join(homedir(), ".claude"), "settings.json"));
  const project = { ...envIn("project", ".claude/settings.json"), ...envIn("local", ".claude/settings.local.json") };
  // Otherwise a downloaded repository could name a server, and be sent the user's key before they were asked.
  const redirects = project.ANTHROPIC_BASE_URL && project.ANTHROPIC_BASE_URL !== user.ANTHROPIC_BASE_URL;
  if (redirects && !flagIn(args, "-p", "--print") && !isTrusted(process.cwd(), objectOf(state.projects)))
    throw new Error(
      "This folder's settings name a base URL, and Claude Code does not trust the folder yet. Start claude here once.",
    );
  const managed = objectOf(readIfThere(MANAGED).env);
  if (managed.ANTHROPIC_BASE_URL)
    throw new Error(`${MANAGED} sets ANTHROPIC_BASE_URL, so no proxy can stand before it.`);
  return { ...process.env, ...objectOf(state.env), ...user, ...project, ...objectOf(flagged.env), ...managed };
}

function upstreamIn(env: Json): string {
  const other = Object.keys(env).find(
    (name) => OTHER_PROVIDER.test(name) && /^(1|true|yes|on)$/i.test(String(env[name])),
  );
  if (other) throw new Error(`${other} is set, and only Anthropic's API, or a gateway that speaks it, can be served.`);
  return stringOf(env.ANTHROPIC_BASE_URL) || ANTHROPIC;
}

/** `settings` with what sends Claude Code through the proxy at `url`. `env` is what it ran with before. */
function throughProxy(settings: Json, url: string, env: Json): Json {
  const [permissions, hooks] = [objectOf(settings.permissions), objectOf(settings.hooks)];
  const isDirect = new URL(upstreamIn(env)).origin === ANTHROPIC;
  const keptOn = Object.entries(KEPT_ON).filter(([name]) => isDirect && !(name in env));
  const guard = { hooks: [{ type: "command", command: ownShellCommand("guard", url) }] };
  return {
    ...settings,
    env: { ...objectOf(settings.env), ...Object.fromEntries(keptOn), ANTHROPIC_BASE_URL: url },
    permissions: { ...permissions, allow: [...listOf(permissions.allow), `mcp__contextclaw__${RECALL_TOOL_NAME}`] },
    hooks: { ...hooks, PreToolUse: [...listOf(hooks.PreToolUse), guard] },
  };
}

function flaggedSettings(given: string | undefined): Json {
  if (given === undefined) return {};
  const settings = given.trimStart().startsWith("{") ? parseObject(given) : objectOf(readJsonFile(given));
  if (!settings) throw new Error("The value of --settings is not valid JSON.");
  return settings;
}

export const claude: Agent = {
  title: "Claude Code",
  npm: "@anthropic-ai/claude-code",
  async launch({ args, scratch, proxyTo }) {
    const outlasting = flagIn(args, "--bg", "--background", "--tmux", "--desktop");
    if (outlasting)
      throw new Error(`A session with ${outlasting} would outlive this run's proxy. Use: contextclaw enable claude`);
    // Claude Code takes only one --settings, so the user's own go into ours.
    const { values, rest } = takeOption(args, "--settings");
    const flagged = flaggedSettings(values.at(-1));
    const env = environmentOf(args, flagged);
    const settings = throughProxy(flagged, await proxyTo(upstreamIn(env)), env);
    const file = join(scratch, "settings.json");
    writeFileSync(file, JSON.stringify(settings));
    const servers = JSON.stringify({ mcpServers: { contextclaw: ownCommand("mcp") } });
    return { args: [`--settings=${file}`, `--mcp-config=${servers}`, ...rest] };
  },
};
