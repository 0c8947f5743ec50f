import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { judgeRead } from "./judge-read.ts";

const folder = mkdtempSync(join(tmpdir(), "contextclaw-gate-"));
afterAll(() => rmSync(folder, { recursive: true }));

const lines = (count, end = "\n") => `line${end}`.repeat(count);
const files = {
  "limit.txt": lines(350),
  "over.txt": `${lines(350)}unfinished`,
  "windows.txt": `\ufeff${lines(400, "\r\n")}`,
  "empty.txt": "",
  "picture.png": `\x89PNG\0${lines(400)}`,
  "paper.pdf": `%PDF-1.7\n${lines(400)}`,
  "cells.ipynb": lines(400),
  "huge.log": lines(4_000_000),
};
for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
execFileSync("mkfifo", [join(folder, "pipe")]);

const judge = (args, mode = "enforce") => judgeRead(args, folder, { mode, lines: 350 });

test.each([
  "limit.txt",
  "empty.txt",
  "picture.png",
  "paper.pdf",
  "cells.ipynb",
  "missing.txt",
  ".",
  "pipe",
  "nul\0",
  7,
])("%j passes", async (path) => expect(await judge({ path })).toEqual({ action: "pass" }));

test.each([{ offset: 0 }, { limit: 50 }, { cursor: "next" }])("a read with %j passes", async (range) => {
  expect(await judge({ path: "over.txt", ...range })).toEqual({ action: "pass" });
});

test.each([
  [{ path: "over.txt" }, "has 351 lines"],
  [{ path: "over.txt", offset: null, limit: null }, "has 351 lines"],
  [{ file_path: join(folder, "windows.txt") }, "has 400 lines"],
  [{ path: "huge.log" }, "has at least"],
])("%j is denied with a ranged read to try", async (args, size) => {
  const { action, message } = await judge(args);
  expect(action).toBe("deny");
  expect(message).toContain(size);
  expect(message).toContain("limit=350");
});

test("observe only reports, and off does nothing", async () => {
  expect((await judge({ path: "over.txt" }, "observe")).action).toBe("report");
  expect((await judge({ path: "over.txt" }, "off")).action).toBe("pass");
});

test("a confined model is told nothing about a file outside its folder", async () => {
  const workspace = join(folder, "workspace");
  mkdirSync(workspace);
  writeFileSync(join(workspace, "own.txt"), lines(400));
  symlinkSync(join(folder, "over.txt"), join(workspace, "link.txt"));
  const action = async (path) =>
    (await judgeRead({ path }, workspace, { mode: "enforce", lines: 350, confined: true })).action;
  expect(await Promise.all(["own.txt", "../over.txt", "link.txt"].map(action))).toEqual(["deny", "pass", "pass"]);
});
