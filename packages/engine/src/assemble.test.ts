import { blocksOf } from "@contextclaw/core";
import { isStub, pointerIn, TARIFF, text } from "@contextclaw/core/testing/conversation";
import { describe, expect, it } from "vitest";
import { flakyStore, setUp } from "./testing/set-up.ts";

async function withExpiredRead(options) {
  const world = await setUp(options);
  const read = world.chat.read("cart");
  world.chat.idle(12);
  world.chat.nextTurn();
  world.chat.wait();
  return { ...world, read };
}

describe("stored decisions", () => {
  it("are replayed as they were written, under other settings too", async () => {
    const { assemble, restart, read } = await withExpiredRead();
    const { messages } = await assemble();
    expect(isStub(messages[read])).toBe(true);
    expect((await assemble({}, await restart({ preset: "classic", pins: { tools: ["read"] } }))).messages).toEqual(
      messages,
    );
  });

  it("follow their item when the host trims the start of the history", async () => {
    const { assemble, chat, read } = await withExpiredRead();
    const { messages } = await assemble();
    expect((await assemble({ messages: chat.messages.slice(1) })).messages[read - 1]).toEqual(messages[read]);
  });

  it("do not catch the same file when it is read anew after a compaction", async () => {
    const { assemble, chat } = await withExpiredRead();
    await assemble();
    chat.messages = [{ role: "compactionSummary", summary: "Earlier work." }];
    chat.read("cart");
    chat.idle(1);
    expect((await assemble()).messages).toEqual(chat.messages);
  });

  it("do not catch a new read when the model takes the same steps again after a rewind", async () => {
    const { assemble, chat, read, restart } = await withExpiredRead();
    const steps = chat.messages;
    await assemble();
    for (let length = 1; length <= read + 5; length += 2) {
      const messages = steps.slice(0, length);
      expect((await assemble({ messages }, await restart())).messages).toEqual(messages);
    }
  });

  it("hold when the host rewinds and then returns to where it was", async () => {
    const { assemble, chat, read } = await withExpiredRead();
    const { messages } = await assemble();
    await assemble({ messages: chat.messages.slice(0, read + 1) });
    expect((await assemble()).messages).toEqual(messages);
  });

  it("are not made for a result that only a failed request has carried", async () => {
    const { assemble, chat } = await setUp({ preset: "classic" });
    chat.tool("browser", {}, [{ type: "image", data: "AAAA", mimeType: "image/png" }]);
    chat.reply("", { stopReason: "error" });
    expect((await assemble()).messages).toEqual(chat.messages);
  });

  it("are made once when two engines assemble at the same time", async () => {
    const { assemble, restart, engine } = await withExpiredRead();
    const other = await restart({ preset: "classic" });
    const [first, second] = await Promise.all([assemble(), assemble({}, other)]);
    expect(second.messages).toEqual(first.messages);
    expect((await engine.inspect({ sessionId: "s" })).sweeps).toBe(1);
  });

  it("are forgotten by every engine after a purge", async () => {
    const { assemble, restart, engine } = await withExpiredRead();
    await assemble();
    await (await restart()).purge({ sessionId: "s" });
    expect((await engine.inspect({ sessionId: "s" })).sweeps).toBe(0);
  });
});

describe("observe", () => {
  it("reports and records a sweep, changes nothing, and is not replayed once it is off", async () => {
    const { assemble, chat, store, restart } = await withExpiredRead({ observe: true });
    const { messages, report, estimatedTokens } = await assemble();
    expect(messages).toEqual(chat.messages);
    expect(report).toMatchObject({ observed: true, sweep: { items: 1 }, originalTokens: estimatedTokens });
    expect(report.viewTokens).toBeLessThan(estimatedTokens / 2);
    expect((await store.readJournal("s")).entries).toMatchObject([{ kind: "sweep", observed: true }]);
    expect((await assemble({}, await restart({ observe: false, pins: { tools: ["read"] } }))).messages).toEqual(
      chat.messages,
    );
  });
});

describe("faults", () => {
  it("a store that goes away leaves the stubs in place, warns, and is used again when it is back", async () => {
    const { store, failing } = flakyStore();
    const { assemble, chat, read, warnings, engine } = await withExpiredRead({ store });
    const before = (await assemble()).messages;
    const next = chat.read("next");
    chat.idle(12);
    chat.wait();
    failing.add("*");
    const { messages, report } = await assemble();
    expect([messages[read], messages[next]]).toEqual([before[read], chat.messages[next]]);
    expect([report.waiting.reason, warnings]).toEqual(["store-unavailable", ["The disk is full."]]);
    failing.clear();
    chat.wait();
    const id = pointerIn((await assemble()).messages[next]);
    expect((await engine.recall({ sessionId: "s", id })).text).toBe(chat.messages[next].content[0].text);
  });

  it("odd messages pass through, and do not stop the sweep of the others", async () => {
    const { assemble, chat, read } = await withExpiredRead();
    const cyclic = {};
    cyclic.self = cyclic;
    const odd = [
      null,
      { role: "bashExecution", output: "x" },
      { role: "user", content: [null, { type: "text" }] },
      {
        role: "assistant",
        content: [
          { type: "toolCall", name: "x", arguments: cyclic },
          { type: "toolCall", name: "exec", arguments: "{" },
        ],
      },
      { role: "toolResult", content: 5 },
    ];
    const { messages, report } = await assemble({ messages: [...chat.messages, ...odd] });
    expect(report.warnings).toEqual([expect.stringContaining("levels of nesting")]);
    expect(isStub(messages[read])).toBe(true);
    for (const [at, message] of odd.entries()) expect(messages[chat.messages.length + at]).toBe(message);
  });

  it("a fault in the engine sends the history as it came", async () => {
    const clock = () => {
      throw new Error("No clock.");
    };
    const { assemble, chat } = await withExpiredRead({ clock });
    const { messages, report } = await assemble({ now: undefined });
    expect(messages).toEqual(chat.messages);
    expect(report.waiting).toEqual({ reason: "engine-fault", detail: expect.stringContaining("No clock.") });
  });

  it.each([
    [{ sessionId: undefined }, /"sessionId" must be a text/],
    [{ messages: "hi" }, /"messages" must be a list/],
    [{ cadence: "hourly" }, /"cadence" must be one of "step", "turn"/],
    [{ now: Infinity }, /"now" must be a time/],
    [{ tariff: { ...TARIFF, longContext: 200_000 } }, /"tariff.longContext" must be an object/],
    [{ tariff: { input: 1 } }, /"tariff.cacheRead" is missing/],
  ])("a malformed request %j is refused by name", async (request, message) => {
    await expect((await setUp()).assemble(request)).rejects.toThrow(message);
  });
});

describe("bound thinking", () => {
  const thought = (words) => ({ type: "thinking", thinking: words, thinkingSignature: "signed" });
  const thoughtsIn = (messages) => messages.flatMap(blocksOf).flatMap((block) => block.thinking ?? []);

  it("made while the engine was bypassed is dropped, and the thinking before it stays", async () => {
    const { assemble, chat } = await withExpiredRead();
    const request = { model: "claude-opus-5-5" };
    await assemble(request);
    for (const words of ["over the stubs", "over the whole history"]) {
      chat.reply("", { content: [thought(words), text(words)] });
      chat.user();
    }
    expect(thoughtsIn((await assemble(request)).messages)).toEqual(["over the stubs"]);
  });

  it("on a branch that a sweep did not see is dropped when the host returns to it", async () => {
    const { assemble, chat } = await withExpiredRead();
    const [request, trunk] = [{ model: "claude-opus-5-5" }, [...chat.messages]];
    chat.reply("", { content: [thought("over the whole history"), text("Hi")] });
    chat.user();
    await assemble({ ...request, messages: [...trunk.slice(0, -1), { role: "user", content: "Or rather this." }] });
    expect(thoughtsIn((await assemble(request)).messages)).toEqual([]);
  });

  it("made under observe is dropped when the stubs come back", async () => {
    const { assemble, chat, restart } = await withExpiredRead();
    const request = { model: "claude-opus-5-5" };
    await assemble(request);
    chat.nextTurn();
    await assemble(request, await restart({ observe: true }));
    chat.reply("", { content: [thought("over the whole history"), text("Hi")] });
    chat.user();
    expect(thoughtsIn((await assemble(request)).messages)).toEqual([]);
  });

  it("is dropped by a sweep made under another model, while OpenAI's reasoning stays", async () => {
    const { assemble, chat } = await withExpiredRead();
    chat.reply("", { model: "claude-opus-5-5", content: [thought("bound")] });
    chat.user();
    chat.reply("", { model: "gpt-5.5", api: "openai-responses", content: [thought("paired"), text("Hi")] });
    chat.user();
    chat.wait();
    const { messages } = await assemble();
    expect(thoughtsIn(messages)).toEqual(["paired"]);
    expect(messages.at(-4).content).toEqual([text("[earlier reasoning omitted]")]);
  });
});

it("says once that a model's rules are a guess, and reports it with every request", async () => {
  const { chat, assemble, warnings } = await setUp();
  const request = { model: "claude-opus-9", tariff: undefined };
  await assemble(request);
  chat.nextTurn();
  expect((await assemble(request)).report.guessedFrom).toBe("claude-opus-5-6");
  expect(warnings).toEqual([expect.stringMatching(/claude-opus-9.*claude-opus-5-6/)]);
});

it("warns of a model that is said to be like an unknown one", async () => {
  const { warnings } = await setUp({ models: { a: { like: "gpt-6.2-sol" }, b: { like: "no-such-model" } } });
  expect(warnings).toEqual([expect.stringMatching(/models\.b\.like.*no-such-model/)]);
});
