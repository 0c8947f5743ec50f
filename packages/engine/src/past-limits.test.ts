import { LIMITS, pointersIn } from "@contextclaw/core";
import { isStub, source, text } from "@contextclaw/core/testing/conversation";
import { describe, expect, it } from "vitest";
import { setUp } from "./testing/set-up.ts";

const nested = (depth) => JSON.parse(`${"[".repeat(depth)}"ls"${"]".repeat(depth)}`);
const long = (chars) => "a line\n".repeat(chars / 7 + 1).slice(0, chars);
const callOf = (name, args) => ({ type: "toolCall", id: "1", name, arguments: args });

function cyclic() {
  const value = [];
  for (let at = 0; at < 20; at++) value.push(value);
  return value;
}

const ARGUMENTS = [
  ["nested too deep", /200 levels/, () => nested(20_000)],
  ["cyclic", /200 levels/, cyclic],
  ["of too many values", /500,000 values/, () => Array(LIMITS.values).fill(0)],
  ["too long", /32,000,000 characters/, () => long(LIMITS.resultChars + 1)],
];

/** Each adds a step, and returns the index of its message that is past a limit. */
const STEPS = [
  ...ARGUMENTS.flatMap(([what, cause, make]) =>
    ["exec", "mcp__db__query"].map((tool) => [
      `a call of ${tool} that is ${what}`,
      cause,
      (chat) => chat.tool(tool, { command: make(), rows: make() }, "Error: bad arguments.", { isError: true }) - 1,
    ]),
  ),
  ["too long a result", /characters/, (chat) => chat.tool("read", { path: "a" }, long(LIMITS.resultChars + 1))],
  [
    "a result whose blocks together are longer than a history may be",
    /characters/,
    (chat) => chat.tool("read", { path: "a" }, Array(20).fill(text(long(LIMITS.resultChars / 2)))),
  ],
  [
    "a provider's block that is nested too deep",
    /levels/,
    (chat) => chat.add({ role: "assistant", content: [{ type: "server_tool_use", input: nested(20_000) }] }),
  ],
];

describe.each(STEPS)("%s", (_, cause, addTo) => {
  it("goes out as it came, with one warning, while the rest is evicted, folded, briefed and shared", async () => {
    const { engine, chat, assemble, warnings } = await setUp();
    const read = chat.read("cart");
    const past = chat.messages[addTo(chat)];
    for (let turn = 0; turn < 12; turn++) {
      chat.read(`part${turn}`);
      chat.idle(8);
      chat.nextTurn();
    }
    chat.wait();
    expect(isStub((await assemble()).messages[read])).toBe(true);
    chat.nextTurn();
    const { messages, report } = await assemble({ can: { fold: true }, squeeze: true });
    expect([messages.includes(past), report.fold?.steps > 50]).toEqual([true, true]);

    const { ids } = await engine.handOff({ parentSessionId: "s", childSessionId: "child", mode: "fork" });
    expect(ids.length).toBeGreaterThan(12);
    const brief = await engine.brief({ sessionId: "s", messages: chat.messages, tokens: 2000 });
    expect(brief.messages.length).toBeGreaterThan(1);
    expect(warnings).toEqual([expect.stringMatching(cause)]);
  });
});

it.each(ARGUMENTS)("refuses a call that is %s, and leaves its result alone", async (_, cause, make) => {
  const { engine, warnings } = await setUp();
  const call = callOf("exec", { command: "npm install", env: make() });
  const verdict = await engine.guardWrite({ sessionId: "s", call });
  expect(verdict).toEqual({ allowed: false, message: expect.stringMatching(cause) });
  const result = { role: "toolResult", content: [text(long(7000))] };
  expect(await engine.admit({ sessionId: "s", call, result })).toBe(result);
  expect(warnings).toEqual([expect.stringMatching(cause)]);
});

it("does not compress too long a result", async () => {
  const { engine, warnings } = await setUp();
  const result = { role: "toolResult", content: long(LIMITS.resultChars + 1) };
  const admitted = await engine.admit({ sessionId: "s", call: callOf("exec", { command: "make" }), result });
  expect([admitted === result, warnings]).toEqual([true, [expect.stringContaining("32,000,000 characters")]]);
});

it("allows a call that is nested to the limit, and keeps all of it in a fold", async () => {
  const { engine, chat, assemble, warnings } = await setUp();
  const args = { rows: nested(LIMITS.nesting - 1) };
  expect(await engine.guardWrite({ sessionId: "s", call: callOf("query", args) })).toEqual({ allowed: true });
  chat.tool("query", args, "No rows.");
  for (let turn = 0; turn < 12; turn++) {
    chat.idle(30);
    chat.nextTurn();
  }
  const { report } = await assemble({ can: { fold: true }, squeeze: true });
  const record = await engine.recall({ sessionId: "s", id: report.fold.id });
  expect([record.text.includes(`"ls"${"]".repeat(180)}`), warnings]).toEqual([true, []]);
});

describe.each([
  ["messages", () => Array(LIMITS.historyMessages).fill({ role: "user", content: "Go on." })],
  ["characters", () => Array(300).fill({ role: "user", content: long(LIMITS.historyChars / 299) })],
])("a history of too many %s", (unit, makeMore) => {
  it("keeps its stubs and its fold, also after a restart, and asks once to be compacted", async () => {
    const { chat, assemble, restart, warnings } = await setUp();
    for (let turn = 0; turn < 12; turn++) {
      chat.tool("read", { path: `${turn}.ts` }, source(`part${turn}`));
      chat.idle(30);
      chat.nextTurn();
    }
    const before = await assemble({ can: { fold: true }, squeeze: true });
    expect([before.report.fold, pointersIn(JSON.stringify(before.messages)).length > 0]).toEqual([
      expect.any(Object),
      true,
    ]);
    const more = makeMore();
    chat.messages = chat.messages.concat(more);
    for (const engine of [undefined, await restart()]) {
      const { messages, report } = await assemble({ can: { fold: true }, tokenBudget: 100_000 }, engine);
      expect(messages.slice(0, before.messages.length)).toEqual(before.messages);
      expect(messages.length).toBe(before.messages.length + more.length);
      expect([report.sweep, report.shouldCompact, report.overBudget]).toEqual([undefined, true, true]);
    }
    expect(warnings).toEqual([expect.stringMatching(`more than [\\d,]+ ${unit}.*compact`)]);
  });

  it("goes out as it came where nothing was decided, and is neither briefed nor shared", async () => {
    const { engine, chat, assemble } = await setUp();
    const messages = chat.messages.concat(makeMore());
    const sent = await assemble({ messages });
    expect(sent.messages.length).toBe(messages.length);
    expect(sent.messages.every((message, at) => message === messages[at])).toBe(true);
    const refusal = { code: "INVALID_INPUT", message: expect.stringContaining(unit) };
    const sharing = { parentSessionId: "s", childSessionId: "child", mode: "fork", messages };
    await expect(engine.brief({ sessionId: "s", messages, tokens: 2000 })).rejects.toMatchObject(refusal);
    await expect(engine.handOff(sharing)).rejects.toMatchObject(refusal);
    await expect(engine.handBack(sharing)).rejects.toMatchObject(refusal);
  });
});
