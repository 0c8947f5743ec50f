import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { get_encoding } from "tiktoken";
import { expect, test } from "vitest";
import { estimateTokens } from "./tokens.ts";

const encoding = get_encoding("o200k_base");
const lines = (line: (index: number) => string) => Array.from({ length: 200 }, (_, index) => line(index)).join("\n");

test.each([
  ["source code", readFileSync(new URL("./errors.ts", import.meta.url), "utf8")],
  ["prose", lines(() => "The ferry left the harbour before dawn, and nobody on board had slept.")],
  ["hashes", lines((index) => hash("sha1", String(index)))],
  ["a table of numbers", lines((index) => `${index * 37},${(index / 7).toFixed(4)},2026-05-${10 + (index % 20)}`)],
  ["JSON", JSON.stringify(Array.from({ length: 200 }, (_, id) => ({ id, userName: `user${id}`, active: true })))],
  ["Russian", lines(() => "Паром вышел из гавани до рассвета, и никто на борту не спал.")],
  ["Chinese", lines(() => "渡轮在黎明前离开了港口，船上的人都没有睡觉。")],
])("is within a third of the real count of %s", (_, text) => {
  expect(Math.abs(estimateTokens(text) / encoding.encode_ordinary(text).length - 1)).toBeLessThan(1 / 3);
});

test("only empty text is free, and a long run is not nearly so", () => {
  expect(["", " ", "\ud800", "x".repeat(10_000)].map(estimateTokens)).toEqual([0, 1, 2, 2000]);
});
