import { chmodSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");

const installed = (name: string): string => realpathSync(join(import.meta.dirname, "../node_modules", name));

/** The makers' build for this machine, which their install script would have linked. */
function nativeBuild(name: string, prefix: string, file: string): string {
  const siblings = dirname(installed(name));
  const build = readdirSync(siblings).find((each) => each.startsWith(`${prefix}-${process.platform}-${process.arch}`));
  return join(siblings, build, file);
}

/** Puts the five agents and the built command in a folder, for a PATH. */
export function linkPrograms(folder: string): void {
  const programs = {
    claude: nativeBuild("@anthropic-ai/claude-code", "claude-code", "claude"),
    codex: join(installed("@openai/codex"), "bin/codex.js"),
    gemini: join(installed("@google/gemini-cli"), "bundle/gemini.js"),
    opencode: nativeBuild("opencode-ai", "opencode", "bin/opencode"),
    pi: join(installed("@earendil-works/pi-coding-agent"), "dist/bundle/cli.js"),
    contextclaw: join(ROOT, "dist/cli.js"),
  };
  // As npm does on an install.
  chmodSync(programs.contextclaw, 0o755);
  mkdirSync(folder, { recursive: true });
  for (const [name, file] of Object.entries(programs)) symlinkSync(file, join(folder, name));
}
