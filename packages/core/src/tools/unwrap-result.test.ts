import { expect, test } from "vitest";
import { source } from "../testing/conversation.ts";
import {
  codexRun,
  codexScript,
  externalJson,
  openClawRun,
  openClawScript,
  throughToolSearch,
} from "../testing/wrappers.ts";
import { contentOf, unwrapText } from "./unwrap-result.ts";

const FILE = source("cart", 12);

test.each([
  ["a returned file", openClawScript("", { kind: "text", content: FILE })],
  ["a returned run", openClawScript("", openClawRun(FILE))],
  ["a printed text", openClawScript("", null, { output: [{ type: "text", text: FILE }] })],
  [
    "a run that was printed as JSON",
    openClawScript("", null, { output: [{ type: "text", text: JSON.stringify(openClawRun(FILE)) }] }),
  ],
  ["an MCP result", openClawScript("", { content: [{ type: "text", text: FILE }] })],
  ["Codex's text", codexScript("", FILE)],
  ["Codex's run", codexScript("", codexRun(FILE))],
  ["Tool Search's two copies", throughToolSearch("memory_get", {}, { text: FILE })],
])("%s is unwrapped", (_, [, , result]) => {
  expect(unwrapText(result)).toBe(FILE);
});

test("a result that no one text makes up stays as it is", () => {
  const [, , result] = openClawScript("", [FILE, FILE, FILE]);
  expect(unwrapText(result)).toBe(result);
  expect(contentOf(result)).toEqual([FILE, FILE, FILE]);
});

test("a page is read as far as it goes, wherever the host cut its JSON", () => {
  for (let padding = 0; padding < 12; padding += 1) {
    const page = { title: "x".repeat(padding), text: '"a"\n\u0001'.repeat(9000) };
    for (const [, , result] of [throughToolSearch("web_fetch", {}, page), openClawScript("", page)]) {
      const { title, text } = contentOf(externalJson(result));
      expect([title, page.text.startsWith(text), text.length > 3000]).toEqual([page.title, true, true]);
    }
  }
});
