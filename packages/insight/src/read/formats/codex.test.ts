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
    meta(1),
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
  expect(session.stretches[0].messages.slice(1, 3)).toMatchObject([{ model: "gpt-5.4" }, { toolName: "apply_patch" }]);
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
