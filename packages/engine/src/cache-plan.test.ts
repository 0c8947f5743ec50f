import { DEFAULT_TARIFF, HOUR, MINUTE } from "@contextclaw/core";
import { describe, expect, it } from "vitest";
import { setUp } from "./testing/set-up.ts";

/** Resolves to the plan after each pause. Each turn reads a file of `lines`. */
async function plansAfter(pauses, { lines = 1, request = {}, settings = {} } = {}) {
  const { chat, assemble } = await setUp(settings);
  chat.user("A long brief. ".repeat(2000));
  const plans = [];
  for (const minutes of [0, ...pauses]) {
    chat.wait(minutes * MINUTE);
    chat.user();
    const { cache } = await assemble({ tariff: DEFAULT_TARIFF, can: { setLifetime: true }, ...request });
    const { markers: _, ...plan } = cache ?? {};
    plans.push(plan);
    chat.read(`file${plans.length}`, lines);
    chat.reply();
  }
  return plans.slice(1);
}

const [SYSTEM, BOTH] = [{ systemTtlMs: HOUR }, { systemTtlMs: HOUR, ttlMs: HOUR }];

describe("lifetimes", () => {
  it.each([
    ["without pauses", [1, 2, 1], [{}, {}, {}]],
    ["with pauses that no lifetime outlives", [90, 200, 90], [{}, {}, {}]],
    ["with one short pause among long ones", [90, 200, 30], [{}, {}, {}]],
    ["with half-hourly turns", [30, 30, 30], [SYSTEM, BOTH, BOTH]],
    ["once the habit changes", [30, 30, 90, 90, 90], [SYSTEM, BOTH, SYSTEM, SYSTEM, {}]],
  ])("%s", async (_, pauses, plans) => expect(await plansAfter(pauses)).toEqual(plans));

  it("keep the messages short-lived where much is written between pauses", async () =>
    expect(await plansAfter([30, 30, 30], { lines: 1000 })).toEqual([SYSTEM, SYSTEM, SYSTEM]));

  it("are left alone where the client chose the long one, or the user turned planning off", async () => {
    expect(await plansAfter([30, 30], { request: { cacheTtlMs: HOUR } })).toEqual([{}, {}]);
    expect(await plansAfter([30, 30], { settings: { cachePlan: "off" } })).toEqual([{}, {}]);
  });

  it("make a pause that the cache outlives no chance for a free sweep", async () => {
    const { chat, assemble } = await setUp();
    chat.user("A long brief. ".repeat(20_000));
    const request = { tariff: DEFAULT_TARIFF, can: { setLifetime: true } };
    for (const _ of [1, 2, 3]) {
      await assemble(request);
      chat.nextTurn();
      chat.wait(30 * MINUTE);
    }
    await assemble(request);
    chat.read("cart");
    chat.idle(30);
    chat.nextTurn();
    chat.wait(30 * MINUTE);
    expect((await assemble(request)).report.waiting.reason).toBe("does-not-pay");
    chat.wait(2 * HOUR);
    expect((await assemble(request)).report.sweep.reason).toBe("cache-expired");
  });
});

it("plans as many keep-alives as the session's pauses have needed, and none for long ones", async () => {
  const request = { can: { keepWarm: true } };
  expect((await plansAfter([10, 10], { request })).at(-1)).toEqual({ keepWarm: { everyMs: 4 * MINUTE, times: 2 } });
  expect((await plansAfter([300, 300], { request })).at(-1)).toEqual({});
});

describe("a miss that the host causes", () => {
  async function withDueRead(first) {
    const { chat, assemble } = await setUp();
    chat.read("cart");
    chat.user("A long paste. ".repeat(20_000));
    await assemble(first);
    chat.idle(30);
    expect((await assemble(first)).report.sweep).toBeUndefined();
    chat.idle(1);
    return { chat, assemble };
  }

  it("is a free sweep, whether the prefix is given or stands in the messages", async () => {
    const given = await withDueRead({ prefix: "tools: read" });
    expect((await given.assemble({ prefix: "tools: read, write" })).report.sweep.reason).toBe("prefix-changed");
    const { chat, assemble } = await withDueRead({});
    const messages = [{ role: "system", content: "It is Tuesday." }, ...chat.messages];
    expect((await assemble({ messages })).report.sweep.reason).toBe("prefix-changed");
  });

  it("is none where the host goes back to a prefix that is still cached", async () => {
    const { chat, assemble } = await setUp();
    await assemble({ prefix: "chat" });
    await assemble({ prefix: "heartbeat" });
    chat.read("cart");
    chat.user("A long paste. ".repeat(20_000));
    chat.idle(30);
    expect((await assemble({ prefix: "chat" })).report.waiting.reason).toBe("does-not-pay");
  });
});
