import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeCall } from "@contextclaw/core";
import { expect, test } from "vitest";
import { checkFile } from "./check-file.ts";
import { scratchFolder } from "./testing/family.ts";

const FILE = "one\ntwo\nthree\n";

function check(cwd, { path = "a.txt", text = FILE, command = undefined, args = {} }) {
  const call = describeCall({ name: command ? "exec" : "read", arguments: { command, ...args } });
  const read = { path, call, original: { kind: "text", text } };
  return checkFile(read, cwd, (content) => content.replace("sk-123", "***"));
}

test.each([
  ["a plain read", {}, FILE, `${FILE}four\n`],
  ["numbered lines", { text: "     1\tone\n     2\ttwo\n     3\tthree" }, FILE, "one\n2\nthree\n"],
  ["Windows line ends", {}, "\uFEFFone\r\ntwo\r\nthree\r\n", "one\r\n"],
  ["a range", { text: "two", args: { offset: 2 } }, `${FILE}four\n`, "one\n2\n"],
  ["a read that stopped early", { text: "one\n\n[2 more lines in file. Use offset=2 to continue.]" }, FILE, "1\n"],
  ["Code Mode", { text: JSON.stringify({ value: FILE.repeat(9) }) }, FILE.repeat(9), FILE],
  ["a masked secret", { text: "KEY=***" }, "KEY=sk-123", "TOKEN=sk-123"],
  ["cat", { command: "cat a.txt" }, FILE, `zero\n${FILE}`],
  ["head", { command: "head -1 a.txt", text: "one\n" }, FILE, ""],
  ["an empty file", { text: "" }, "", FILE],
])("%s is compared with the file", async (_, read, same, different) => {
  const cwd = scratchFolder();
  expect(await check(cwd, read)).toBe("gone");
  writeFileSync(join(cwd, "a.txt"), same);
  expect(await check(cwd, read)).toBe("unchanged");
  writeFileSync(join(cwd, "a.txt"), different);
  expect(await check(cwd, read)).toBe("changed");
});

test.each([
  { path: "../outside.txt" },
  { path: "../missing.txt" },
  { path: "link.txt" },
  { path: "folder" },
  { path: "large.txt" },
  { path: "a\0.txt" },
  { path: "~/a.txt" },
  { command: "cd folder && cat a.txt" },
  { command: "cat a.txt", args: { workdir: "folder" } },
])("%j is not checked", async (read) => {
  const root = scratchFolder();
  const cwd = join(root, "work");
  mkdirSync(join(cwd, "folder"), { recursive: true });
  for (const file of ["outside.txt", "work/a.txt"]) writeFileSync(join(root, file), FILE);
  writeFileSync(join(cwd, "large.txt"), "x".repeat(5 * 2 ** 20));
  symlinkSync(join(root, "outside.txt"), join(cwd, "link.txt"));
  expect(await check(cwd, read)).toBe("unchecked");
});
