import { statSync } from "node:fs";
import { join } from "node:path";

const PROMPT_FILES = ["AGENTS.md", "SOUL.md", "IDENTITY.md", "USER.md", "TOOLS.md", "BOOTSTRAP.md", "MEMORY.md"];

/** The host puts these files into the system prompt, so an edit of one loses the cache. This changes when they do. */
export function promptFilesStamp(workspace: string): string {
  const stats = PROMPT_FILES.map((name) => statSync(join(workspace, name), { throwIfNoEntry: false }));
  return stats.map((stat) => stat && `${stat.size} ${stat.mtimeMs}`).join();
}
