import { expect, test } from "vitest";
import { buildLedger } from "../../ledger/build-ledger.ts";
import { jsonl, outline, readAll, readText, START, tempHome, usagesOf } from "../../testing/transcripts.ts";
import { readTranscripts } from "../read-sessions.ts";
import { skimClaudeCode } from "./claude-code-skim.ts";

const line = (uuid, parentUuid, fields) => ({
  parentUuid,
  isSidechain: false,
  sessionId: "c1",
  cwd: "/shop",
  uuid,
  timestamp: new Date(START).toISOString(),
  ...fields,
});
const prompt = (uuid, parent, content, more = {}) =>
  line(uuid, parent, { type: "user", message: { role: "user", content }, ...more });
const result = (uuid, parent, id) => prompt(uuid, parent, [{ type: "tool_result", tool_use_id: id, content: "text" }]);
const usage = {
  input_tokens: 3,
  cache_read_input_tokens: 100,
  cache_creation_input_tokens: 50,
  cache_creation: { ephemeral_1h_input_tokens: 20 },
};
const block = (uuid, parent, id, output_tokens, more = {}, model = "claude-opus-4-6") =>
  line(uuid, parent, {
    type: "assistant",
    message: {
      id,
      model,
      role: "assistant",
      usage: { ...usage, output_tokens },
      content: [{ type: "tool_use", id: `t${uuid}`, name: "Read", input: {} }],
    },
    ...more,
  });
const read = async (...entries) => (await readText(jsonl(entries))).sessions;

test("the lines of one call count once, with the largest output, though results stand between them", async () => {
  const [session] = await read(
    { type: "summary", summary: "x" },
    prompt("1", null, "Go"),
    block("2", "1", "m1", 1),
    result("3", "2", "t2"),
    block("4", "2", "m1", 90, { timestamp: new Date(START + 9000).toISOString() }),
    block("5", "4", "m1", 2),
    result("6", "4", "t4"),
    block("7", "6", "m2", 5, {}, "<synthetic>"),
  );
  expect(usagesOf(session)).toEqual([{ input: 3, cacheRead: 100, cacheWrite: 50, cacheWrite1h: 20, output: 90 }]);
  expect(outline(session)).toEqual(["start UATT"]);
  expect(session.stretches[0].messages[3]).toMatchObject({ toolName: "Read", toolCallId: "t4" });
});

test("a compaction and a rewind each begin a stretch", async () => {
  const [session] = await read(
    prompt("1", null, "Go"),
    block("2", "1", "m1", 1),
    line("3", null, { type: "system", subtype: "compact_boundary" }),
    prompt("4", "3", "So far", { isCompactSummary: true }),
    prompt("5", "4", "This way"),
    block("6", "5", "m2", 1),
    prompt("7", "4", "No, that way"),
  );
  expect(outline(session)).toEqual(["start UA", "compaction CUA", "branch cU"]);
});

test("inline sub-agents that run side by side are sessions of their own", async () => {
  const side = { isSidechain: true };
  const sessions = await read(
    prompt("1", null, "Go"),
    prompt("a", null, "A", side),
    prompt("b", null, "B", side),
    block("a2", "a", "ma", 7, side),
    block("b2", "b", "mb", 8, side),
  );
  expect(sessions.map((each) => [each.id, each.parentId, usagesOf(each)[0]?.output])).toEqual([
    ["c1", undefined, undefined],
    ["c1/a", "c1", 7],
    ["c1/b", "c1", 8],
  ]);
});

test("a sub-agent shown in progress entries counts, but its own file wins", async () => {
  const { write } = tempHome();
  const side = { isSidechain: true, agentId: "x" };
  const progress = line("p", "1", {
    type: "progress",
    data: { type: "agent_progress", agentId: "x", message: block("s2", "s1", "ms", 1) },
  });
  const parent = write("parent.jsonl", jsonl([prompt("1", null, "Go"), progress, progress]));
  const own = write("own.jsonl", jsonl([prompt("s1", null, "A", side), block("s2", "s1", "ms", 60, side)]));
  const outputs = async (...paths) => (await readAll(...paths)).sessions.flatMap(usagesOf).map(({ output }) => output);
  expect(await outputs(parent)).toEqual([1]);
  expect(await outputs(parent, own)).toEqual([60]);
});

const later = (seconds) => ({ timestamp: new Date(START + seconds * 1000).toISOString() });
const said = (uuid, parent, id, input_tokens, output_tokens, more = {}) =>
  line(uuid, parent, {
    type: "assistant",
    message: { id, content: "Ok", usage: { input_tokens, output_tokens } },
    ...more,
  });

test("replies to different prompts are different calls, though a gateway gave them one id", async () => {
  const turns = (id, sizes, output = 9, more = (_at) => ({})) =>
    sizes.flatMap((size, at) => [
      prompt(`u${at}`, null, "Go", later(at)),
      said(`a${at}`, `u${at}`, id, size, output, { ...later(at), ...more(at) }),
    ]);
  const inputs = async (entries) => usagesOf((await read(...entries))[0]).map(({ input }) => input);
  expect(await inputs(turns("relay", [10, 10, 30]))).toEqual([10, 10, 30]);
  expect(await inputs(turns("chatcmpl-0000000000000000", [10, 20, 10]))).toEqual([10, 20, 10]);
  for (const id of ["one-id-for-every-reply", "msg_0123456789abcdefghijklmn"]) {
    expect(await inputs(turns(id, [10, 10, 10]))).toEqual([10, 10, 10]);
    expect(await inputs(turns(id, [10, 20, 30], 1))).toEqual([10, 20, 30]);
  }
  expect(await inputs(turns("relay", [10, 10], 9, (at) => ({ requestId: `r${at}` })))).toEqual([10, 10]);
  const skill = [block("2", "1", "relay", 9), result("3", "2", "t2"), prompt("4", "3", "Skill", { isMeta: true })];
  expect(await inputs([...skill, block("5", "4", "relay", 9)])).toEqual([3]);
  const corrected = [prompt("1", null, "Go"), block("2", "1", "relay", 1), result("3", "2", "t2")];
  expect(await inputs([...corrected, said("4", "3", "relay", 70, 9)])).toEqual([70]);
  expect(await inputs([...corrected, said("4", "3", "relay", 200, 9)])).toEqual([3, 200]);
});

test("a gateway's id on another day is another call, but in a copy it is not", async () => {
  const { write } = tempHome();
  const paths = [0, 86_400, 0].map((seconds, at) =>
    write(`${at}.jsonl`, jsonl([said("1", null, "one-id-for-every-reply", 10, at + 1, later(seconds))])),
  );
  expect((await readAll(...paths)).sessions.flatMap(usagesOf).map(({ output }) => output)).toEqual([1, 2]);
});

test.each([
  { type: "file-history-snapshot" },
  { parentUuid: "1", type: "progress", data: { type: "hook_progress" } },
  {
    parentUuid: "1",
    sessionId: "c1",
    type: "user",
    message: result("2", "1", "t").message,
    uuid: "2",
    toolUseResult: {},
  },
])("skimming keeps a reply that shares its line with a $type entry", async (first) => {
  const text = jsonl([prompt("1", null, "Go")]) + JSON.stringify(first) + jsonl([said("3", "1", "m", 10, 9)]);
  const sessions = readTranscripts([tempHome().write("t.jsonl", text)], { skim: skimClaudeCode });
  expect((await Array.fromAsync(sessions)).flatMap(usagesOf)).toHaveLength(1);
});

test("a recorded cost is kept, once for a call", async () => {
  const cost = { costUSD: 0.25 };
  const [session] = await read(prompt("1", null, "Go"), block("2", "1", "m1", 1, cost), block("3", "2", "m1", 9, cost));
  expect(usagesOf(session)).toMatchObject([{ output: 9, charged: 0.25 }]);
});

const attach = (uuid, parent, attachment, more = {}) => line(uuid, parent, { type: "attachment", attachment, ...more });

test("attachments that were sent are named items, and change neither turns, times nor rewinds", async () => {
  const hook = (hookEvent) => ({ type: "hook_success", hookEvent, hookName: hookEvent, content: "Windy." });
  const [session] = await read(
    prompt("1", null, "Go"),
    attach("2", "1", { type: "novel_note" }, { rendered: [{ content: "Mind the reef." }], ...later(3) }),
    block("3", "2", "m1", 1, later(9)),
    attach("4", "3", hook("PostToolUse")),
    attach("5", "4", { type: "edited_text_file", filename: "/shop/a.ts", snippet: "1\tlet a;" }),
    prompt("6", "5", "This way"),
    said("7", "6", "m2", 5, 5),
    prompt("8", "3", "No, that way"),
    attach("9", "8", hook("UserPromptSubmit")),
  );
  expect(outline(session)).toEqual(["start UCACUA", "branch ucaUC"]);
  const { items, calls } = buildLedger(session);
  expect(calls[0]).toMatchObject({ at: START, opensTurn: true });
  expect([items[1], items[3], items.at(-1)]).toMatchObject([
    { label: "novel note", type: "system-prompt" },
    { label: "changed file: /shop/a.ts", type: "tool-file-read", path: "/shop/a.ts" },
    { label: "hook output: UserPromptSubmit" },
  ]);
});

test("a server's instructions and tool names are one part of the prefix, however often they are stated", async () => {
  const names = ["WebFetch", "mcp__tide_s__high", "mcp__tide_s__low"];
  const opening = (id) => [
    attach(`${id}1`, null, { type: "deferred_tools_delta", addedNames: names, addedLines: names }),
    attach(`${id}2`, null, {
      type: "mcp_instructions_delta",
      addedNames: ["tide.s"],
      addedBlocks: ["## tide.s\nAsk."],
    }),
  ];
  const [once] = await read(...opening("a"));
  expect(once.prefix).toMatchObject([{ kind: "tools" }, { kind: "mcp", name: "tide.s", tools: names.slice(1) }]);
  expect((await read(...opening("a"), ...opening("b")))[0].prefix).toEqual(once.prefix);
});

test("a file whose first entry has a parent goes on from messages that it lacks", async () => {
  const resumed = async (parent) => (await read(prompt("1", parent, "Go"), prompt("2", "gone", "On")))[0].resumed;
  expect([await resumed("elsewhere"), await resumed(null)]).toEqual([true, undefined]);
});
