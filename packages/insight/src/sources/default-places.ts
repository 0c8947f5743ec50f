import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { contextClawHome, expandPath, pathFromEnv } from "@contextclaw/store";

/** A file or a folder where a program keeps its transcripts. It need not exist. */
export interface Place {
  path: string;
  agent?: string;
  /** Of each folder in it, only the one of this name holds transcripts. */
  inEach?: string;
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** An agent's folder also holds its settings and credentials, which are none of our business. */
export function openClawPlaces(stateDir: string): Place[] {
  const agents = join(stateDir, "agents");
  return namesIn(agents).flatMap((agent) => [
    { path: join(agents, agent, "agent/openclaw-agent.sqlite"), agent },
    { path: join(agents, agent, "sessions"), agent },
  ]);
}

function folders(variable: string, ...usual: string[]): string[] {
  const chosen = process.env[variable];
  return chosen ? [expandPath(chosen)] : usual.map((path) => join(homedir(), path));
}

export const proxyPlace = (): Place => ({ path: join(contextClawHome(), "proxy"), agent: "proxy" });

/** For a file that was named, or found outside the usual places. */
export function agentOfPath(path: string): string | undefined {
  if (/^proxy-[\da-f]{12}\.jsonl/.test(basename(path))) return "proxy";
  return /[\\/]agents[\\/]([^\\/]+)[\\/](?:sessions|agent)[\\/]/.exec(path)?.[1];
}

const openCodeData = (): string => join(pathFromEnv("XDG_DATA_HOME") ?? join(homedir(), ".local/share"), "opencode");

export const geminiHome = (within = ""): string => join(pathFromEnv("GEMINI_CLI_HOME") ?? homedir(), within, ".gemini");

/** In its sandbox on macOS, Gemini CLI may write only under `.cache`. */
const geminiPlaces = (): Place[] =>
  [geminiHome(), geminiHome(".cache")].map((home) => ({ path: join(home, "tmp"), inEach: "chats" }));

/** Each of OpenCode's release channels has a database of its own. */
export function openCodePlaces(): Place[] {
  const data = openCodeData();
  const { OPENCODE_DB: chosen } = process.env;
  const names = chosen ? [chosen] : ["opencode.db", ...namesIn(data).filter((name) => /^opencode-.*\.db$/.test(name))];
  return names.map((name) => ({ path: resolve(data, name), agent: "opencode" }));
}

export function otherPlaces(): Place[] {
  return [
    ...folders("PI_CODING_AGENT_DIR", ".pi/agent").map((home) => ({ path: join(home, "sessions"), agent: "pi" })),
    ...folders("CLAUDE_CONFIG_DIR", ".claude", ".config/claude").map((home) => ({ path: join(home, "projects") })),
    ...folders("CODEX_HOME", ".codex").flatMap((home) => [
      { path: join(home, "sessions") },
      { path: join(home, "archived_sessions") },
    ]),
    ...openCodePlaces(),
    { path: join(openCodeData(), "storage") },
    ...geminiPlaces(),
    proxyPlace(),
  ];
}

export function openClawStateDir(): string {
  const profile = process.env.OPENCLAW_PROFILE?.trim();
  const name = profile && profile.toLowerCase() !== "default" ? `.openclaw-${profile}` : ".openclaw";
  return pathFromEnv("OPENCLAW_STATE_DIR") ?? join(pathFromEnv("OPENCLAW_HOME") ?? homedir(), name);
}

export const openClawConfigPath = (stateDir = openClawStateDir()): string =>
  pathFromEnv("OPENCLAW_CONFIG_PATH") ?? join(stateDir, "openclaw.json");

export const openClawStoreDir = (stateDir = openClawStateDir()): string => join(stateDir, "contextclaw", "store");
