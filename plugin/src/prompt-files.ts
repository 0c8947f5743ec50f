import { statSync } from "node:fs";
import { join } from "node:path";

const PROMPT_FILES = ["AGENTS.md", "SOUL.md", "IDENTITY.md", "USER.md", "TOOLS.md", "BOOTSTRAP.md", "MEMORY.md"];

/** The host cuts a longer file. */
const MOST_CHARS = 20_000;
const CHARS_PER_TOKEN = 4;

const statsIn = (workspace: string) =>
  PROMPT_FILES.map((name) => statSync(join(workspace, name), { throwIfNoEntry: false }));

/** What these files add to the system prompt. */
export const promptFilesTokens = (workspace: string): number =>
  statsIn(workspace).reduce((sum, stat) => sum + Math.min(stat?.size ?? 0, MOST_CHARS), 0) / CHARS_PER_TOKEN;

/** The host puts these files into the system prompt, so an edit of one loses the cache. This changes when they do. */
export function promptFilesStamp(workspace: string): string {
  return statsIn(workspace)
    .map((stat) => stat && `${stat.size} ${stat.mtimeMs}`)
    .join();
}
