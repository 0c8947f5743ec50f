import { gzipSync, zstdCompressSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Analyzer } from "../analysis/analyzer.ts";
import { buildLedger } from "../ledger/build-ledger.ts";
import {
  fileText,
  jsonl,
  openClaw,
  readAll,
  readText,
  reply,
  START,
  step,
  tempHome,
  usage,
  usagesOf,
  user,
} from "../testing/transcripts.ts";
import { MAX_LINE_BYTES } from "./json-splitter.ts";
import { readTranscripts } from "./read-sessions.ts";

const messages = [
  user("Grüße 🦀"),
  ...step("read", { path: "a.ts" }, 'a "{" \\', usage(5, 0, 90, 7)),
  reply(usage(1, 95, 20, 3), START + 1),
];
const clean = openClaw(messages);
const lines = clean.trimEnd().split("\n");
const entries = lines.map((line) => JSON.parse(line));
const utf16 = (text: string) => Buffer.from(text, "utf16le");

describe("the same transcript", () => {
  test.each([
    ["with a BOM", `\ufeff${clean}`],
    ["with CRLF", clean.replaceAll("\n", "\r\n")],
    ["with CR alone", clean.replaceAll("\n", "\r")],
    ["with blank lines", `\n \n${lines.join("\n\n")}`],
    ["in UTF-16LE", utf16(`\ufeff${clean}`)],
    ["in UTF-16BE", utf16(`\ufeff${clean}`).swap16()],
    ["pretty-printed", entries.map((each) => JSON.stringify(each, null, 2)).join("\n")],
    ["as an array", JSON.stringify(entries, null, "\t")],
    ["as an array with an entry on each line", `[\n${lines.join(",\n")}\n]`],
    ["gzipped", gzipSync(utf16(`\ufeff${clean}`))],
    ["in zstd", zstdCompressSync(clean)],
    ["twice", clean + clean],
  ])("%s reads alike", async (_, content) => {
    const { sessions, warnings } = await readText(content);
    expect(warnings).toEqual([]);
    expect(sessions).toMatchObject([{ id: "s1", stretches: [{ messages }] }]);
  });
});

test("UTF-16 without a byte-order mark is refused by name", async () => {
  await expect(readText(utf16(clean))).rejects.toThrow("UTF-16 without a byte-order mark");
});

test("a character that straddles two chunks survives", async () => {
  const text = "🦀é".repeat(200_000);
  for (const content of [openClaw([user(text)]), utf16(`\ufeff${openClaw([user(text)])}`)])
    expect((await readText(content)).sessions[0].stretches[0].messages[0].content === text).toBe(true);
});

test("wherever a line is cut, it alone is skipped, and the warning gives its number", async () => {
  const { write } = tempHome();
  for (const [at, line] of lines.entries())
    for (let length = 1; length < line.length; length += 7) {
      const { sessions, warnings } = await readAll(write("t.jsonl", lines.with(at, line.slice(0, length)).join("\n")));
      expect(warnings).toEqual([expect.stringContaining(`line ${at + 1} is not valid JSON`)]);
      expect(sessions[0].stretches[0].messages).toHaveLength(at === 0 ? 4 : 3);
    }
});

test("a gzip file that is cut short gives what it has, with a warning", async () => {
  const packed = gzipSync(openClaw([...messages, user(fileText(2000))]));
  const { sessions, warnings } = await readText(packed.subarray(0, -500));
  expect(usagesOf(sessions[0])).toHaveLength(2);
  expect(warnings).toEqual([expect.stringContaining("line 6")]);
});

test.each([
  ["", "it is empty"],
  ["Dear diary,\nnothing.", "line 1 is not valid JSON"],
  ['{"name": "shop", "version": "1.0.0"}', "holds no messages"],
  [Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), "a binary file"],
  [Buffer.concat([gzipSync(clean).subarray(0, 10), Buffer.alloc(50, 255)]), "gzip data is damaged"],
  [gzipSync("SQLite format 3\0"), "only as a plain file"],
])("what is no transcript is refused with its cause (%#)", async (content, cause) => {
  await expect(readText(content)).rejects.toMatchObject({
    code: "INVALID_INPUT",
    message: expect.stringContaining(cause),
  });
});

test("a line past the limit is refused, and the message states the limit", async () => {
  const content = Buffer.concat([Buffer.from(clean), Buffer.alloc(MAX_LINE_BYTES + 1, "x")]);
  await expect(readText(content)).rejects.toThrow(/line 6 is too long.*64 MB/);
});

test("in a folder, other files are passed over, and a damaged one gets a warning", async () => {
  const { home, write } = tempHome();
  write("a/b/t.jsonl", clean);
  write("package.json", "{}");
  write("bad.jsonl.gz", Buffer.concat([gzipSync(clean).subarray(0, 10), Buffer.alloc(50, 255)]));
  const { sessions, warnings } = await readAll(home);
  expect(sessions).toHaveLength(1);
  expect(warnings).toEqual([expect.stringContaining("bad.jsonl.gz")]);
});

test("a damaged transcript is known by its start or by its place, and its warning names the fault", async () => {
  const { home, write } = tempHome();
  const pretty = JSON.stringify({ sessionId: "g", projectHash: "h", messages: [{ id: "a", type: "user" }] }, null, 2);
  write("any/cut.json", pretty.slice(0, -12));
  write("any/edited.json", pretty.replace('"a"', "a"));
  write("any/wide.jsonl", utf16(clean));
  write("any/tsconfig.json", '{\n  // Strict\n  "strict": true\n}');
  expect((await readAll(`${home}/any`)).warnings).toEqual([
    `${home}/any/cut.json: the JSON that starts on line 1 is cut short`,
    `${home}/any/edited.json: the JSON that starts on line 1 has a fault on line 6`,
    expect.stringMatching(/wide.jsonl: .*UTF-16 without/),
  ]);
  const zeroed = write(".claude/projects/p/zeroed.jsonl", Buffer.alloc(99));
  write(".claude/projects/p/new.jsonl", "");
  write(".claude/projects/p/title.jsonl", '{"type":"summary"}\n');
  write(".claude/projects/p/notes.json", "Notes");
  for (const paths of [[], [`${home}/.claude`]])
    expect((await readAll(...paths)).warnings).toEqual([expect.stringContaining(zeroed)]);
});

test("a token count that is no number gets a warning, but for null", async () => {
  const { warnings } = await readText(openClaw([reply({ input: "n/a", output: "7", cacheRead: null })]));
  expect(warnings).toEqual([expect.stringContaining('count "input" is not a number')]);
});

test("a fork's copied calls count for its parent, in whichever order they are named", async () => {
  const { write } = tempHome();
  const parent = write("parent.jsonl", clean);
  const fork = write("fork.jsonl", openClaw([...messages, user("More"), reply(usage(2, 116, 9, 4), START + 2)], "s2"));
  const { sessions } = await readAll(fork, parent);
  expect(sessions.map((session) => [session.id, usagesOf(session).length])).toEqual([
    ["s1", 2],
    ["s2", 1],
  ]);
});

test("a call that the proxy and its client both recorded counts once", async () => {
  const { write } = tempHome();
  write(".pi/agent/sessions/p/client.jsonl", openClaw([...messages, reply(usage(9, 9, 9, 9), START + 5)]));
  write(
    ".contextclaw/proxy/p1.jsonl",
    openClaw(
      messages.map((message) => ({ ...message, timestamp: message.timestamp + 40 })),
      "p1",
    ),
  );
  const { sessions } = await readAll();
  expect(sessions.map((session) => [session.agent, usagesOf(session).length])).toEqual([
    ["proxy", 2],
    ["pi", 1],
  ]);
});

test("a session that is read in parts has each call once, with its last usage", async () => {
  const line = (id: number, output_tokens: number) => ({
    type: "assistant",
    message: { id: `m${id}`, content: "x".repeat(30_000), usage: { input_tokens: 1, output_tokens } },
  });
  const ids = Array.from({ length: 40 }, (_, id) => id);
  const { write } = tempHome();
  const claude = write("c.jsonl", jsonl(ids.flatMap((id) => [line(id, 0), line(id, id)])));
  const pi = write("p.jsonl", openClaw(ids.flatMap((id) => [user("x".repeat(30_000)), reply(usage(1, 0, 0, id))])));
  for (const path of [claude, pi]) {
    const parts = await Array.fromAsync(readTranscripts([path], { mostMessages: 2 }));
    expect(parts.slice(0, 3).map(({ part }) => part)).toEqual([1, 2, 3]);
    expect(parts.flatMap(usagesOf).map(({ output }) => output)).toEqual(ids);
  }
});

test("no value of any field makes a reader or the accounts fail", async () => {
  const { write } = tempHome();
  const anthropic = {
    id: "m",
    model: "m",
    usage: { input_tokens: 1, output_tokens: 1 },
    content: [{ type: "tool_use", id: "c", name: "Read", input: { file_path: "a" } }],
  };
  const samples = [
    ...entries,
    { type: "compaction", summary: "s", firstKeptEntryIndex: 1 },
    { type: "assistant", sessionId: "c", parentUuid: null, uuid: "u", cwd: "/", message: anthropic },
    {
      type: "user",
      sessionId: "c",
      parentUuid: "u",
      message: { content: [{ type: "tool_result", tool_use_id: "c", content: "x" }] },
    },
    { type: "session_meta", payload: { id: "x", cwd: "/" } },
    { type: "response_item", payload: { type: "function_call", name: "shell", arguments: "{}", call_id: "c" } },
    {
      type: "event_msg",
      payload: { type: "token_count", info: { last_token_usage: { input_tokens: 1, cached_input_tokens: 0 } } },
    },
    {
      model: "m",
      messages: [
        { role: "assistant", content: "a", tool_calls: [{ id: "c", function: { name: "f", arguments: "{}" } }] },
      ],
    },
  ];
  const odd = fc.constantFrom(null, -1, 1e300, "", "__proto__", true, [], [null], {}, { toString: 1 });
  let fields = 0;
  JSON.stringify(samples, (_, value) => ++fields && value);
  const property = fc.asyncProperty(fc.integer({ min: 3, max: fields }), odd, async (place, oddValue) => {
    let seen = 0;
    const text = JSON.stringify(samples, (_, value) => (++seen === place ? oddValue : value));
    const analyzer = new Analyzer({ top: 3, lines: 1 });
    for (const session of (await readAll(write("t.json", text))).sessions) analyzer.add(buildLedger(session));
    expect(Object.values(analyzer.finish().totals).every(Number.isSafeInteger)).toBe(true);
  });
  await fc.assert(property, { seed: 4, numRuns: 500 });
});
