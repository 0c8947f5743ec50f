import { expect, test } from "vitest";
import { jsonl, MINUTE, MODEL, START, tempHome } from "../testing/transcripts.ts";
import { statusLineOf } from "./status-line.ts";

let lines = 0;
const line = (minute: number, fields: object) => ({
  parentUuid: "earlier",
  isSidechain: false,
  ...fields,
  uuid: `u${++lines}`,
  timestamp: new Date(START + minute * MINUTE).toISOString(),
});
const asked = (minute: number, content = "Go") => line(minute, { type: "user", message: { role: "user", content } });

function answered(minute: number, { read = 0, short = 0, long = 0, model = MODEL, ...reported }, more = {}) {
  const usage = {
    ...reported,
    input_tokens: 0,
    output_tokens: 1000,
    cache_read_input_tokens: read,
    cache_creation_input_tokens: short + long,
    cache_creation: { ephemeral_5m_input_tokens: short, ephemeral_1h_input_tokens: long },
  };
  return line(minute, { ...more, type: "assistant", message: { id: `m${lines}`, model, content: [], usage } });
}

function lineAt(minute: number, transcript: string | Buffer, input = {}, models = {}) {
  const { write } = tempHome();
  write(".contextclaw/settings.json", JSON.stringify({ models }));
  const path = write("t.jsonl", transcript);
  return statusLineOf({ transcript_path: path, ...input }, START + minute * MINUTE, expect.unreachable);
}

const minutesOf = ({ cache }) => (cache.expiresAt - START) / MINUTE;

test.each([
  ["five minutes", { short: 99_000 }, 5, 0.375],
  ["an hour", { long: 99_000 }, 60, 0.6],
  ["five minutes, where only the front has an hour", { long: 90_000, short: 9000 }, 5, 0.375],
])("the cache lives %s from the request's start, and then has a price", async (_, written, minutes, cost) => {
  const transcript = jsonl([asked(0), answered(2, written)]);
  expect((await lineAt(minutes - 1, transcript)).cache).toEqual({
    ttlMs: minutes * MINUTE,
    expiresAt: START + minutes * MINUTE,
  });
  expect((await lineAt(minutes, transcript)).cache.rewrite).toEqual({ tokens: 100_000, cost: expect.closeTo(cost, 9) });
});

test("a call that only reads renews the lifetime of the last write", async () => {
  const transcript = jsonl([asked(0), answered(0, { long: 9000 }), asked(30), answered(31, { read: 9000 })]);
  expect(minutesOf(await lineAt(32, transcript))).toBe(90);
});

test("sub-agents, a huge result, an error and a half-written line after the last call change nothing", async () => {
  const aside = answered(3, { short: 7 }, { isSidechain: true, agentId: "a" });
  const progress = line(3, { type: "progress", data: { type: "agent_progress", agentId: "b", message: aside } });
  const error = answered(4, { model: "<synthetic>" });
  const transcript = jsonl([
    asked(0),
    answered(1, { long: 9000 }),
    aside,
    progress,
    asked(4, "é".repeat(400_000)),
    error,
  ]);
  const found = await lineAt(5, `\ufeff${transcript}{"parentUuid":"u`.replaceAll("\n", "\r\n"));
  expect([found.context.tokens, found.model, minutesOf(found)]).toEqual([9000, MODEL, 60]);
});

test("after a compaction the old size and cache are not shown, until the next call", async () => {
  const before = [asked(0), answered(0, { short: 9000 })];
  const compaction = [line(1, { type: "system", subtype: "compact_boundary" }), asked(1, "Summary")];
  const stale = { context_window: { current_usage: { input_tokens: 9000, output_tokens: 1 } } };
  expect(await lineAt(2, jsonl([...before, ...compaction]), stale)).toEqual({ model: MODEL, compacted: true });
  expect((await lineAt(2, jsonl([...before, ...compaction, answered(1, { short: 50 })]))).context.tokens).toBe(50);
});

test("Claude Code's own expiry tells of a later request, and the transcript of the lifetime", async () => {
  const stated = { prompt_cache: { ttl: "5m", expires_at: (START + 15 * MINUTE) / 1000 } };
  expect(minutesOf(await lineAt(11, jsonl([asked(0), answered(0, { long: 9000 })]), stated))).toBe(70);
  expect(minutesOf(await lineAt(11, "", stated))).toBe(15);
});

test("a model without a price has none, until the user gives it one", async () => {
  const transcript = jsonl([asked(0), answered(0, { short: 999_000, model: "home-made" })]);
  expect((await lineAt(9, transcript)).cache.rewrite.cost).toBeNull();
  const models = { "home-made": { input: 1, output: 1, cacheWrite: 2 } };
  expect((await lineAt(9, transcript, {}, models)).cache.rewrite.cost).toBeCloseTo(2, 9);
});

test("Claude Code's own share of the window wins", async () => {
  const context_window = { context_window_size: 1e6, used_percentage: 4, current_usage: { input_tokens: 14_000 } };
  expect((await lineAt(0, "", { context_window })).context).toEqual({ tokens: 14_000, share: 0.04 });
});

test.each([
  ["claude-haiku-4-5-20251001", "claude-opus-4-6", expect.closeTo(0.625, 9)],
  ["claude-opus-4-5", "claude-opus-4-6[1m]", expect.closeTo(0.625, 9)],
  ["claude-sonnet-4-20250514", "claude-sonnet-4-0[1m]", undefined],
  ["anthropic/claude-4.6-opus", "us.anthropic.claude-opus-4-6-v1", undefined],
  ["glm-4.6", "claude-opus-4-6", undefined],
])("after a reply of %s, the cache is cold for %s only if that is another model", async (model, id, cost) => {
  const { cache } = await lineAt(1, jsonl([asked(0), answered(0, { short: 99_000, model })]), { model: { id } });
  expect([cache.rewrite?.cost, minutesOf({ cache })]).toEqual([cost, cost ? 1 : 5]);
});

test("a rewrite in fast mode has its price, until that is switched off", async () => {
  const transcript = jsonl([asked(0), answered(0, { short: 99_000, model: "claude-opus-4-6", speed: "fast" })]);
  expect((await lineAt(9, transcript)).cache.rewrite.cost).toBeCloseTo(3.75, 9);
  expect((await lineAt(9, transcript, { fast_mode: false })).cache.rewrite.cost).toBeCloseTo(0.625, 9);
});

test("of a reply that took two requests, the context is the last", async () => {
  const iterations = [90_000, 110_000].map((read) => ({ type: "message", cache_read_input_tokens: read }));
  const transcript = jsonl([asked(0), answered(0, { read: 200_000, iterations })]);
  const summed = { used_percentage: 100, current_usage: { cache_read_input_tokens: 200_000 } };
  for (const context_window of [summed, { context_window_size: 200_000 }])
    expect((await lineAt(1, transcript, { context_window })).context).toEqual({ tokens: 110_000, share: 0.55 });
});

test("a transcript that cannot be read is told from a new one", async () => {
  const causeOf = async (transcript: string | Buffer) => (await lineAt(1, transcript)).unreadable;
  expect(await causeOf("garbage")).toContain("no entry");
  expect(await causeOf(Buffer.from(`\ufeff${jsonl([asked(0)])}`, "utf16le"))).toContain("UTF-16");
  for (const fresh of ["", '{"type":"us', jsonl([asked(0)])]) expect(await causeOf(fresh)).toBeUndefined();
});
