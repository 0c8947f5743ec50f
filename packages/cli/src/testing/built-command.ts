import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

const CLI = join(import.meta.dirname, "../../../../dist/cli.js");

/** The built command, on the user's Node, in a home folder of its own that goes when the test file ends. */
export function builtCommand(name: string) {
  const home = mkdtempSync(join(tmpdir(), `contextclaw-${name}-`));
  afterAll(() => rmSync(home, { recursive: true }));
  const node = process.env.CONTEXTCLAW_USER_NODE ?? process.execPath;
  const run = (args: string[], input = "", encoding: BufferEncoding = "utf8") =>
    spawnSync(node, [CLI, name, ...args], { input: Buffer.from(input), encoding, cwd: home, env: { HOME: home } });
  return { home, run };
}
