import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@contextclaw/proxy/testing/rig";
import { expect, it } from "vitest";
import { readTasks } from "./read-inputs.ts";

const TASK = { prompt: "Fix the café.", folder: ".", check: "true" };

function read(content: unknown) {
  const file = join(temporaryFolder(), "tasks.json");
  writeFileSync(file, Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return readTasks(file);
}

it.each(["utf8", "utf16le"] as const)("reads %s with a byte-order mark", (encoding) => {
  const tasks = read(Buffer.from(`\ufeff${JSON.stringify([TASK])}\r\n`, encoding));
  expect(tasks).toMatchObject([{ name: "task 1", prompt: TASK.prompt }]);
});

it.each([
  [Buffer.from("[{"), "as JSON"],
  [[], "has no task"],
  [TASK, "must be a list"],
  [[TASK, { ...TASK, check: " " }], 'task 2, "check": must not be empty'],
  [[{ ...TASK, chek: "true" }], 'task 1, "chek": a task has'],
  [[{ ...TASK, folder: "nowhere" }], "nowhere is not a folder"],
  [[TASK, { ...TASK, name: "task 1" }], "two tasks are named"],
])("names what is wrong with %j", (content, message) => {
  expect(() => read(content)).toThrow(message);
});
