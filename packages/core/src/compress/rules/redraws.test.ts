import { expect, test } from "vitest";
import { linesOf, shown, withoutMarkers } from "../../testing/outputs.ts";

const endedByCr = (write) => linesOf(60, write).replaceAll("\n", "\r");
const left = async (output, level) =>
  withoutMarkers((await shown({ command: "./run", output, level })).replaceAll("\r", "\n"));

test.each([
  (n) => `copying ${n}%`,
  (n) => `page ${n}/60`,
  (n) => `[${"=".repeat(n).padEnd(60)}] ${n}.5% 1.${n % 7} MB/s eta ${60 - n}s`,
  (n) => `${n}%|${"█".repeat(n / 6).padEnd(10)}| ${n}/100 [00:${10 + n}<01:${70 - n}, ${n % 9}.2it/s]`,
  (n) => `Receiving objects: ${n}% (${n}/100), ${n}.20 MiB | 2.${n % 9}0 MiB/s`,
  (n) => `${"⠋⠙⠹"[n % 3]} waiting for the lock`,
  (n) => `waiting for the lock ${"-\\|/"[n % 4]}`,
])("safe leaves the last frame of display %#, and needs no store", async (frame) => {
  const text = await shown({ command: "./run", output: `${endedByCr(frame)}done\n`, level: "safe", mayOmit: false });
  expect(withoutMarkers(text)).toEqual([frame(59), "done"]);
});

test("a wiped line between frames does not hide them", async () => {
  const output = `${endedByCr((n) => `copying ${n}%\r            `)}done\n`;
  expect(await left(output, "safe")).toEqual(["copying 59%", "done"]);
});

test.each([
  (n) => ["Ada Lovelace", "Grace Hopper"][n % 2],
  (n) => `invoice ${7000 + n}`,
  (n) => `2026-05-04;parcel ${n};${n * 3} kg`,
  (n) => `${1 + (n % 12)}/4/2026 paid`,
  (n) => `region ${n}: ${n}%`,
  (n) => `[10:00:${10 + n}] battery ${n}%`,
  (n) => `cpu ${(n * 37) % 100}%`,
  (n) => `disk ${n}% memory ${(n * 37) % 100}%`,
  (n) => `${n}/60 shipped to depot ${n}`,
  (n) => `Loading plugin${n}...`,
  (n) => `week ${n} ${"█".repeat(n)} ${n}%`,
])("rows of form %# all stay", async (row) => {
  const rows = withoutMarkers(linesOf(60, row));
  for (const level of ["safe", "eco"]) expect(await left(`${endedByCr(row)}end\n`, level)).toEqual([...rows, "end"]);
});

test("identical rows are counted, even with a gauge in them", async () => {
  expect(await shown({ command: "./run", output: endedByCr(() => "VAT 19%"), level: "safe" })).toContain("60 times");
});

test("only eco drops frames whose text changes too, and it stores them", async () => {
  const frame = (n) => `${n}%|${"█".repeat(n / 6).padEnd(10)}| loss=0.${99 - n}`;
  expect(await left(endedByCr(frame), "safe")).toHaveLength(60);
  expect(await left(endedByCr(frame), "eco")).toEqual([frame(59)]);
  expect(await shown({ command: "./run", output: endedByCr(frame) })).toContain("cc_");
});
