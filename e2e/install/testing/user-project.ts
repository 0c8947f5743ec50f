import { execFile } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { ROOT } from "../../../scripts/lib/run.mjs";

/** The Node that `npm test` was started with, which may be older than the one that runs the tests. */
export const USER_NODE = process.env.CONTEXTCLAW_USER_NODE ?? process.execPath;

/** A user's shell: their Node, none of the checkout's tools, and nothing that an outer `npm test` has set for itself. */
function userEnv() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle)_|npm_config_local_prefix$|NODE_(PATH|ENV)$|INIT_CWD$)/.test(name),
  );
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.includes("node_modules"));
  return { ...Object.fromEntries(inherited), PATH: [dirname(USER_NODE), ...folders].join(delimiter) };
}

/** Resolves to stdout, and rejects with all output. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd, env: userEnv() })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Commits the checkout as it stands to a new repository, so that uncommitted work is tested too. */
export async function publishToGit(repository: string): Promise<string> {
  const files = await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"].flatMap((one) => [
    "-c",
    one,
  ]);
  await run(repository, "git", "init", "--quiet");
  await run(repository, "git", "add", "--all");
  await run(repository, "git", ...settings, "commit", "--quiet", "--no-verify", "--message", "Snapshot");
  return `git+${pathToFileURL(repository)}`;
}

/** A new project, outside the checkout, that has run `npm install SPEC`. */
export async function installInto(project: string, spec: string): Promise<void> {
  cpSync(join(import.meta.dirname, "../fixtures/project"), project, { recursive: true });
  await run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", spec);
}
