import { estimateTokens } from "@contextclaw/core";
import { expect, test } from "vitest";
import { jsonl, outline, readText, START, usage, usagesOf } from "../../testing/transcripts.ts";

const line = (type, payload) => ({ timestamp: new Date(START).toISOString(), type, payload });
const item = (payload) => line("response_item", payload);
const say = (role, text) => item({ type: "message", role, content: [{ type: "input_text", text }] });
const tokens = (input_tokens) => ({ input_tokens, cached_input_tokens: 60, output_tokens: 5 });
const count = (total, last = 100) =>
  line("event_msg", {
    type: "token_count",
    info: { total_token_usage: tokens(total), last_token_usage: tokens(last), model_context_window: 9000 },
  });
const patch = item({ type: "custom_tool_call", call_id: "c", name: "apply_patch", input: "*** Begin Patch" });
const output = item({ type: "custom_tool_call_output", call_id: "c", output: "Done" });
const id = (time) => `019d000${time}-0000-7000-8000-000000000000`;
const meta = (time, more = {}) => line("session_meta", { id: id(time), cwd: "/shop", ...more });
const read = async (...entries) => (await readText(jsonl(entries))).sessions[0];

test("repeated and empty counts are no calls, two equal calls are two, and cached tokens leave the input", async () => {
  const empty = line("event_msg", { type: "token_count", info: null });
  const session = await read(
    meta(1, { model_provider: "azure" }),
    line("turn_context", { model: "gpt-5.4" }),
    say("user", "Go"),
    empty,
    patch,
    count(100),
    output,
    count(100),
    say("assistant", "Ok"),
    count(200),
  );
  expect(usagesOf(session)).toEqual([usage(40, 60, 0, 5), usage(40, 60, 0, 5)]);
  expect(session).toMatchObject({ project: "/shop", contextWindow: 9000 });
  expect(session.stretches[0].messages.slice(1, 3)).toMatchObject([
    { model: "gpt-5.4", provider: "azure" },
    { toolName: "apply_patch" },
  ]);
});

test("a count that comes after the tool's output belongs to the reply before it", async () => {
  const session = await read(
    meta(1),
    say("user", "Go"),
    patch,
    output,
    count(100),
    say("assistant", "Ok"),
    count(300, 200),
  );
  expect(outline(session)).toEqual(["start UATA"]);
  expect(usagesOf(session).map(({ input }) => input)).toEqual([40, 140]);
});

test("a fork inherits its parent's history, and pays only for its own turns", async () => {
  const turn = (time, total, last) => [
    line("event_msg", { type: "task_started", turn_id: id(time) }),
    say("user", "Go"),
    say("assistant", "Ok"),
    count(total, last),
  ];
  const session = await read(meta(5, { forked_from_id: id(1) }), meta(1), ...turn(2, 100, 100), ...turn(6, 300, 200));
  expect([session.id, session.parentId, ...outline(session)]).toEqual([id(5), id(1), "start uaUA"]);
  expect(usagesOf(session)).toEqual([usage(140, 60, 0, 5)]);
  const spawned = meta(5, { source: { subagent: { thread_spawn: { parent_thread_id: id(1) } } } });
  expect(outline(await read(spawned, ...turn(2, 100, 100), ...turn(6, 300, 200)))).toEqual(["start uaUA"]);
  expect(outline(await read(spawned, ...turn(6, 100, 100).slice(1)))).toEqual(["start UA"]);
});

test("a compaction replaces the history", async () => {
  const compacted = line("compacted", {
    message: "",
    replacement_history: [say("user", "Go").payload, say("assistant", "Ok").payload],
  });
  const session = await read(
    meta(1),
    say("user", "Go"),
    patch,
    count(100),
    compacted,
    count(100, 7),
    say("assistant", "On"),
    count(200),
  );
  expect(outline(session)).toEqual(["start UA", "compaction uaA"]);
});

const at = (seconds, entries) =>
  entries.map((entry) => ({ ...entry, timestamp: new Date(START + seconds * 1000).toISOString() }));
const created = (seconds) => ({ timestamp: new Date(START + seconds * 1000).toISOString() });
const exchange = (total) => [say("user", "Go"), say("assistant", "Ok"), count(total)];

test("a fork without its parent's header and without turn ids pays only for what follows the copy", async () => {
  const session = await read(meta(5, { forked_from_id: id(1) }), ...exchange(100), ...at(9, exchange(200)));
  expect(outline(session)).toEqual(["start uaUA"]);
});

test("a header that is written again starts no session, but that of a joined file does", async () => {
  const first = meta(1, created(0));
  const entries = [first, ...at(5, exchange(100)), ...at(9, [first, ...exchange(200)])];
  const { sessions } = await readText(jsonl([...entries, ...at(2, [meta(2, created(2)), ...exchange(100)])]));
  expect(sessions.map(outline)).toEqual([["start UAUA"], ["start UA"]]);
});

test("a usage record and its count are one call in either order, and a compaction's record is a call too", async () => {
  const record = (response_id, size) => line("token_usage_record", { response_id, usage: tokens(size) });
  const session = await read(
    meta(1),
    ...exchange(100).toSpliced(2, 0, record("a", 100)),
    record("b", 160),
    line("compacted", { message: "So far" }),
    count(100, 0),
    ...exchange(200),
    record("c", 100),
    ...exchange(300),
  );
  expect(usagesOf(session).map(({ input }) => input)).toEqual([40, 100, 40, 40]);
});

test("a fork that only points to its parent lacks that history", async () => {
  const session = await read(
    meta(5, { forked_from_id: id(1), history_base: { thread_id: id(1) } }),
    ...at(9, exchange(100)),
  );
  expect([session.resumed, ...outline(session)]).toEqual([true, "start UA"]);
});

test("a plan's rate limits mark a subscription", async () => {
  const limits = (plan_type) => line("event_msg", { type: "token_count", info: null, rate_limits: { plan_type } });
  expect((await read(meta(1), limits("team"), ...exchange(100))).subscription).toBe(true);
  expect((await read(meta(1), limits(null), ...exchange(100))).subscription).toBeUndefined();
});

test("its instructions are named items and parts of the prefix, once, and outlast a compaction", async () => {
  const files = say("user", "# AGENTS.md instructions for /shop\n\n<INSTRUCTIONS>\nBe brief.\n</INSTRUCTIONS>");
  const session = await read(
    meta(1, { base_instructions: { text: "You are Codex." }, dynamic_tools: [{ name: "look" }] }),
    say("developer", "You are Codex."),
    files,
    ...exchange(100),
    say("developer", "<model_switch>Later.</model_switch>"),
    line("compacted", { replacement_history: [files.payload] }),
    ...exchange(200),
  );
  expect(outline(session)).toEqual(["start SSUAS", "compaction ssUA"]);
  const labels = session.stretches[0].messages.flatMap(({ added }) => added?.label ?? []);
  expect(labels).toEqual(["base instructions", "/shop/AGENTS.md", "model switch"]);
  expect(session.prefix).toEqual([
    { kind: "tools", name: "built-in tools", tokens: expect.any(Number) },
    { kind: "system", name: "base instructions", tokens: estimateTokens("You are Codex."), inHistory: true },
    { kind: "memory", name: "/shop/AGENTS.md", tokens: estimateTokens(files.payload.content[0].text), inHistory: true },
  ]);
});
