import { isStub, MINUTE, NO_CACHE, source, TARIFF } from "@contextclaw/core/testing/conversation";
import { describe, expect, it } from "vitest";
import { setUp } from "./testing/set-up.ts";

/** One due read, deep in a history that is dear to rewrite. */
async function withDueRead(options) {
  const world = await setUp(options);
  const read = world.chat.read("cart");
  world.chat.nextTurn(source("request", 1500));
  world.chat.idle(14);
  return { ...world, read };
}

describe("the moment of a sweep", () => {
  it("waits while the rewrite would cost more than it saves, and says so", async () => {
    const { assemble, chat } = await withDueRead();
    const { messages, report } = await assemble();
    expect(messages).toEqual(chat.messages);
    expect(report).toMatchObject({ waiting: { reason: "does-not-pay" }, due: { items: 1 } });
  });

  it("comes when the cache has expired, counted from the start of the last request", async () => {
    const { assemble, chat } = await withDueRead();
    await assemble({ now: chat.now + 4 * MINUTE });
    expect((await assemble({ now: chat.now + 8 * MINUTE })).report.sweep).toBeUndefined();
    expect((await assemble({ now: chat.now + 13 * MINUTE })).report.sweep.reason).toBe("cache-expired");
  });

  it("knows the last request after a restart, though no message has a time", async () => {
    const { assemble, chat, restart } = await withDueRead();
    const messages = chat.messages.map(({ timestamp: _, ...message }) => message);
    await assemble({ messages });
    expect((await assemble({ messages, now: chat.now + 6 * MINUTE }, await restart())).report.sweep.reason).toBe(
      "cache-expired",
    );
  });

  it("is not moved by a cache miss that the provider reports", async () => {
    const { assemble, chat } = await withDueRead();
    chat.reply("Done.", { usage: { input: 0, output: 5, cacheRead: 0, cacheWrite: 30_000 } });
    chat.user();
    expect((await assemble()).report.sweep).toBeUndefined();
  });

  it("comes with a change of model, which has no cache yet", async () => {
    const { assemble, chat } = await withDueRead();
    await assemble({ model: "a" });
    chat.idle(1);
    expect((await assemble({ model: "b" })).report.sweep.reason).toBe("prefix-changed");
  });

  it("comes once the due tokens have cost as much as the rewrite, and later where reads are cheap", async () => {
    const callsUntilSweep = async (cacheRead) => {
      const { assemble, chat } = await withDueRead();
      let calls = 0;
      for (; !(await assemble({ tariff: { ...TARIFF, cacheRead } })).report.sweep; calls += 5) chat.idle(5);
      return calls;
    };
    const calls = await callsUntilSweep(0.2);
    expect(calls).toBeGreaterThan(10);
    expect(await callsUntilSweep(0.1)).toBeGreaterThan(calls * 1.5);
  });

  it("does not take a cache write for free where the price list gives it as 0", async () => {
    const { assemble, chat } = await withDueRead();
    chat.idle(1);
    expect((await assemble({ tariff: { ...TARIFF, cacheWrite: 0 } })).report.sweep).toBeUndefined();
  });

  it("takes a large item near the end without touching the cached start", async () => {
    const { assemble, chat, read } = await withDueRead();
    const log = chat.tool("exec", { command: "make" }, source("log", 400));
    chat.idle(2);
    const { messages, report } = await assemble();
    expect(report.sweep.reason).toBe("pays");
    expect([isStub(messages[read]), isStub(messages[log])]).toEqual([false, true]);
  });

  it("never counts on a cache entry that an earlier sweep has voided", async () => {
    const { assemble, chat } = await setUp();
    chat.nextTurn(source("request", 3000));
    let [ends, previous, deepRewrites] = [[], [], 0];
    for (let step = 0; step < 60; step += 1) {
      chat.read(`file${step}`, 80);
      const sent = (await assemble()).messages.map((message) => JSON.stringify(message));
      const common = previous.findIndex((message, at) => message !== sent[at]);
      if (common >= 0) ends = ends.filter((end) => end <= common);
      if (common >= Math.max(0, sent.length - 20) && !ends.some((end) => end >= sent.length - 20)) deepRewrites += 1;
      [ends, previous] = [[...ends, sent.length], sent];
    }
    expect(previous.filter((message) => message.includes("omitted")).length).toBeGreaterThan(30);
    expect(deepRewrites).toBe(0);
  });

  it("comes before a long-context price step that it can avoid", async () => {
    const { assemble, chat } = await withDueRead({ rules: [{ tool: "read", digestAfter: { calls: 14 } }] });
    chat.read("big", 700);
    chat.idle(14);
    const { estimatedTokens, report } = await assemble();
    expect(report.sweep).toBeUndefined();
    const tariff = { ...TARIFF, longContext: { tokens: estimatedTokens * 1.05, multiplier: 2 } };
    expect((await assemble({ tariff })).report.sweep.reason).toBe("price-step");
  });
});

describe("the token budget", () => {
  it("evicts what is not yet due, oldest first, until there is room to spare", async () => {
    const { assemble, chat } = await setUp({ rules: [{ tool: "read", digestAfter: { calls: 99 } }] });
    const reads = ["a", "b", "c", "d", "e", "f"].map((name) => chat.read(name));
    const tokenBudget = (await assemble()).estimatedTokens - 10;
    const { messages, estimatedTokens, report } = await assemble({ tokenBudget });
    expect(reads.map((index) => isStub(messages[index]))).toEqual([true, true, false, false, false, false]);
    expect(estimatedTokens).toBeLessThan(tokenBudget * 0.76);
    expect(report).toMatchObject({ sweep: { reason: "budget" }, overBudget: false });
  });

  it("says so when all that may go is not enough", async () => {
    const { assemble, read } = await withDueRead();
    const { messages, report } = await assemble({ tokenBudget: 1000 });
    expect([isStub(messages[read]), report.overBudget]).toEqual([true, true]);
  });

  it("costs a running turn its bound thinking only in an overflow", async () => {
    const { assemble, chat } = await withDueRead();
    const thought = { type: "thinking", thinking: "Hm.", thinkingSignature: "s" };
    chat.messages.at(-2).content.unshift(thought);
    const { messages, report, estimatedTokens } = await assemble({ tariff: NO_CACHE, model: "claude-opus-5-5" });
    expect([messages, report.waiting.reason]).toEqual([chat.messages, "thinking-bound"]);
    const squeezed = await assemble({ tokenBudget: estimatedTokens - 1, model: "claude-opus-5-5" });
    expect(squeezed.report).toMatchObject({ sweep: { reason: "budget" }, overBudget: false });
    expect(squeezed.messages.at(-2).content).not.toContain(thought);
  });

  it("counts as the provider does, once it has reported usage", async () => {
    const { assemble, chat } = await setUp({ pins: { tools: ["read"] } });
    for (let step = 0; step < 6; step += 1) {
      const input =
        5000 + 2 * (await assemble({ messages: chat.messages.map(({ usage: _, ...rest }) => rest) })).estimatedTokens;
      chat.messages[chat.read(`file${step}`) - 1].usage = { input, output: 1, cacheRead: 0, cacheWrite: 0 };
    }
    const plain = await assemble({ messages: chat.messages.map(({ usage: _, ...rest }) => rest) });
    expect((await assemble()).estimatedTokens / plain.estimatedTokens).toBeCloseTo(2, 1);
  });
});
