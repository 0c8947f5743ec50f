/**
 * Runs real tools on small projects, and saves what they print as the compression fixtures:
 * `node eval/compression/capture.ts [NAME...]`. It needs Debian with python3, pytest, go, cargo, rg, make, script, and
 * the packages maven, gradle, junit4, libsurefire-java, libmaven-compiler-plugin-java and libmaven-resources-plugin-java.
 */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { CASES, type Case } from "./cases.ts";
import { FIXTURES } from "./samples.ts";

const INDEX = join(FIXTURES, "index.json");
const scratch = mkdtempSync(join(tmpdir(), "capture-"));
const project = join(scratch, "shop");

const env = {
  ...process.env,
  PATH: `${join(scratch, "node_modules/.bin")}:${process.env.PATH}`,
  NO_COLOR: undefined,
  TERM: "xterm",
  GIT_AUTHOR_NAME: "shop",
  GIT_COMMITTER_NAME: "shop",
  EMAIL: "shop@example.com",
  GRADLE_USER_HOME: join(scratch, "gradle"),
  PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1",
  PIP_NO_CACHE_DIR: "1",
  PIP_CONFIG_FILE: "/dev/null",
  YARN_REGISTRY: spawnSync("npm", ["config", "get", "registry"], { encoding: "utf8" }).stdout.trim(),
};

function shell(script: string, cwd = project): { output: string; exitCode: number } {
  const { stdout, status } = spawnSync("bash", ["-c", `exec 2>&1 </dev/null; ${script}`], {
    cwd,
    env,
    encoding: "utf8",
  });
  if (status === null || status === 127) throw new Error(`Could not run ${script}\n${stdout}`);
  return { output: stdout, exitCode: status };
}

function prepare(script: string, cwd = project): void {
  const { output, exitCode } = shell(script, cwd);
  if (exitCode !== 0) throw new Error(`${script} failed\n${output}`);
}

/** The only edit: folders and hosts of the capturing machine get neutral names. */
const anonymous = (output: string): string =>
  output
    .replaceAll(scratch, "/srv")
    .replaceAll(homedir(), "/home/user")
    .replace(/\/tmp\/[\w.-]+/g, "/opt")
    .replace(/(https?:\/\/)(?!127\.0\.0\.1)[^/\s]+/g, "$1example.com");

function capture({ name, group, command, files = {}, setup, around = "{}", evidence = [] }: Case) {
  rmSync(project, { recursive: true, force: true });
  mkdirSync(project);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  }
  if (setup) prepare(setup);
  const { output, exitCode } = shell(around.replace("{}", () => command));
  writeFileSync(join(FIXTURES, `${name}.txt`), anonymous(output));
  console.log(`${name}: exit ${exitCode}, ${output.length} characters`);
  return { name, group, command, exitCode, evidence };
}

try {
  prepare("npm install --prefix . jest@29 mocha@10 vitest@3 yarn@1 pnpm@10", scratch);
  const wanted = process.argv.slice(2);
  const earlier: { name: string }[] = existsSync(INDEX) ? JSON.parse(readFileSync(INDEX, "utf8")) : [];
  const index = CASES.flatMap((each) =>
    wanted.length === 0 || wanted.includes(each.name)
      ? [capture(each)]
      : earlier.filter(({ name }) => name === each.name),
  );
  writeFileSync(INDEX, `[\n${index.map((entry) => `  ${JSON.stringify(entry)}`).join(",\n")}\n]\n`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
