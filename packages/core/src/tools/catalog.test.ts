import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readHistory } from "../history/history.ts";
import { visitLeaves } from "../history/leaves.ts";
import { scanMessage } from "../history/scan.ts";
import { createRuleBook } from "../retain/rule-book.ts";
import { Conversation } from "../testing/conversation.ts";
import { CATALOG } from "./catalog.ts";
import { USUAL_FIELDS } from "./conventions.ts";
import { asksForRange, describeCall, isReplacedText } from "./describe-call.ts";
import { filesOf } from "./files.ts";

/** By host: sample calls, each with what the engine must make of it. */
const FIXTURES = JSON.parse(readFileSync(new URL("fixtures/calls.json", import.meta.url), "utf8"));
const book = createRuleBook({ preset: "balanced", rules: [], pins: { ids: [], tools: [], paths: [] } });

function understand(name, args) {
  const chat = new Conversation();
  chat.tool(name, args, "some text");
  const scans = chat.messages.map((message) => scanMessage(message));
  const result = readHistory(chat.messages, scans).items.at(-1);
  const { call, what } = result;
  const replaced = [];
  visitLeaves(args, (leaf, path) => isReplacedText(call, path.at(-1)) && replaced.push(leaf));
  return {
    type: what.type,
    label: call.label,
    files: filesOf(call),
    folder: call.folder,
    ranged: asksForRange(call),
    replaced,
    holds: ["report", "look-up"].find((each) => each === what.holds),
    kept: book.ruleFor(result).digestAfter.calls === undefined,
  };
}

describe.each(Object.entries(CATALOG))("%s", (host, tools) => {
  const fixtures = FIXTURES[host] ?? [];

  test("every row has a fixture, and every fixture a row", () => {
    expect(new Set(fixtures.map(({ name }) => name))).toEqual(new Set(Object.keys(tools)));
  });

  test.each(Object.entries(tools))("the fixtures of %s use every argument that its row names", (name, row) => {
    const used = [];
    for (const fixture of fixtures.filter((each) => each.name === name))
      visitLeaves(fixture.arguments, (_, path) => used.push(...path));
    expect(used).toEqual(expect.arrayContaining(Object.keys(USUAL_FIELDS).flatMap((field) => row[field] ?? [])));
  });

  test.each(fixtures)("$name is understood as $label", ({ name, arguments: args, ...expected }) => {
    expect(understand(name, args)).toEqual({ files: [], ranged: false, replaced: [], kept: false, ...expected });
  });
});

test("rows that share a name agree on what the tool is", () => {
  const seen = new Map();
  for (const [name, row] of Object.values(CATALOG).flatMap(Object.entries)) {
    const { kind, shows, holds, keepsFolder, batch, wraps } = row;
    const traits = { kind, shows, holds, keepsFolder, batch, wraps };
    expect(traits, name).toEqual(seen.get(name) ?? traits);
    seen.set(name, traits);
  }
});

test("one row is enough for a tool that follows no convention", async () => {
  const call = { name: "peek", arguments: { doc: "a.ts", path: "/chapter/1", from: 5 } };
  expect(describeCall(call)).toMatchObject({ kind: "other", path: "/chapter/1" });

  vi.resetModules();
  vi.doMock("./catalog.ts", () => ({ CATALOG: { host: { peek: { kind: "read", path: "doc", range: "from" } } } }));
  onTestFinished(() => vi.doUnmock("./catalog.ts"));
  const withRow = await import("./describe-call.ts");
  const info = withRow.describeCall(call);
  expect(info).toMatchObject({ kind: "read", path: "a.ts", label: "peek a.ts" });
  expect([withRow.asksForRange(info), withRow.readsWholeFile(info)]).toEqual([true, false]);
});

test.each([
  ["an MCP server's tool", "mcp__files__read_text_file", { path: "a.ts" }, { kind: "read", path: "a.ts" }],
  ["another host's name for an argument", "Read", { filePath: "a.ts" }, { kind: "read", path: "a.ts" }],
  ["an editor that only views", "str_replace_editor", { command: "view", path: "a.ts" }, { kind: "read" }],
  ["a name that every object has", "constructor", {}, { kind: "other" }],
])("conventions cover %s", (_, name, args, expected) => {
  expect(describeCall({ name, arguments: args })).toMatchObject(expected);
});
