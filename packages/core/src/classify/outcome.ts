import { endOf, startOf } from "../text.ts";

const EDGE_CHARS = 300;
/** How OpenClaw and pi (last), and Claude Code and Codex (first), report an exit code. */
const TRAILING = /Command exited with code (-?\d+)\)?\s*$|"exit_?[cC]ode":\s*(-?\d+)/;
const LEADING = /^(?:Error: )?(?:Exit code:?|Process exited with code) (-?\d+)$/m;

export function exitCodeOf(text: string): number | undefined {
  const match = LEADING.exec(startOf(text, EDGE_CHARS)) ?? TRAILING.exec(endOf(text, EDGE_CHARS));
  return match ? Number(match[1] ?? match[2]) : undefined;
}

const UNFINISHED = /^\(?(?:Command (?:still running|running in background|timed out|aborted)|Process running)\b/m;

export const isUnfinished = (text: string): boolean =>
  UNFINISHED.test(startOf(text, EDGE_CHARS)) || UNFINISHED.test(endOf(text, EDGE_CHARS));
