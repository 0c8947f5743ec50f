import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

export type Environment = Record<string, string | undefined>;

/** A file or a folder where a program keeps its transcripts. It need not exist. */
export interface Place {
  path: string;
  agent?: string;
}

function namesIn(folder: string): string[] {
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

export function defaultFolders(env: Environment) {
  const home = env.HOME || homedir();
  const folder = (chosen: string | undefined, usual: string) => chosen?.replace(/^~(?=$|[\\/])/, () => home) || usual;
  const codex = folder(env.CODEX_HOME, join(home, ".codex"));
  const claude = env.CLAUDE_CONFIG_DIR
    ? [folder(env.CLAUDE_CONFIG_DIR, "")]
    : [join(home, ".claude"), join(home, ".config/claude")];
  return {
    openClaw: folder(env.OPENCLAW_STATE_DIR, join(folder(env.OPENCLAW_HOME, home), ".openclaw")),
    others: [
      { path: join(folder(env.PI_CODING_AGENT_DIR, join(home, ".pi/agent")), "sessions"), agent: "pi" },
      ...claude.map((path) => ({ path: join(path, "projects") })),
      { path: join(codex, "sessions") },
      { path: join(codex, "archived_sessions") },
      { path: join(folder(env.CONTEXTCLAW_HOME, join(home, ".contextclaw")), "proxy"), agent: "proxy" },
    ] satisfies Place[],
  };
}

export function defaultPlaces(env: Environment): Place[] {
  const { openClaw, others } = defaultFolders(env);
  return [...openClawPlaces(openClaw), ...others];
}
