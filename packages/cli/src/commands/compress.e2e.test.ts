import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";

const CLI = join(import.meta.dirname, "../../../../dist/cli.js");
const home = mkdtempSync(join(tmpdir(), "contextclaw-compress-"));
afterAll(() => rmSync(home, { recursive: true }));

const LISTING = Array.from({ length: 500 }, (_, n) => `café ${n}\r\n`).join("");
const ECO = ["compress", "--command", "ls -R", "--level", "eco"];

const cli = (args, input = LISTING) =>
  spawnSync(process.execPath, [CLI, ...args], { input, env: { PATH: process.env.PATH, HOME: home } });

test("ceremony goes by default, and needs no store", () => {
  const { stdout } = cli(["compress", "--command", "./run"], `\x1b[32m${LISTING}\x1b[0m`);
  expect(String(stdout)).toBe(LISTING);
  expect(existsSync(join(home, ".contextclaw"))).toBe(false);
});

test("the marker's command brings the original back, and the same input gives the same output", () => {
  const text = String(cli(ECO).stdout);
  const [, id] = /440 of 500 lines omitted .* contextclaw recall (cc_\w+)\]\n$/.exec(text);
  expect(String(cli(["recall", id]).stdout)).toBe(LISTING);
  expect(String(cli(ECO).stdout)).toBe(text);
});

test("the marker's command also works for a store in another folder", () => {
  const text = String(cli([...ECO, "--store-dir", join(home, "Ada's store")], `${LISTING}end\n`).stdout);
  const [, args] = /Full output: contextclaw (.*)\]\n$/.exec(text);
  const recalled = spawnSync("sh", ["-c", `"$0" "$1" ${args}`, process.execPath, CLI], { env: { HOME: home } });
  expect(String(recalled.stdout)).toBe(`${LISTING}end\n`);
});

test("a failed command is not capped, and its exit code is not ours", () => {
  const { stdout, status } = cli([...ECO, "--exit-code", "2"]);
  expect([String(stdout), status]).toEqual([LISTING, 0]);
});

test("bytes that are not UTF-8 pass through", () => {
  const latin1 = Buffer.from(LISTING, "latin1");
  expect(cli(ECO, latin1).stdout.equals(latin1)).toBe(true);
});

test("without a usable store the raw output is printed, with the cause", () => {
  writeFileSync(join(home, "file"), "");
  const { stdout, stderr, status } = cli([...ECO, "--store-dir", join(home, "file", "store")]);
  expect([String(stdout), status]).toEqual([LISTING, 0]);
  expect(String(stderr)).toContain("not compressed");
});

test.each([
  [["compress"], "--command"],
  [[...ECO, "--level", "max"], "off, safe, eco"],
  [[...ECO, "--exit-code", "x"], "whole number"],
])("%j is a usage error", (args, cause) => {
  const { stderr, status } = cli(args, "");
  expect([status, String(stderr)]).toEqual([2, expect.stringContaining(cause)]);
});
