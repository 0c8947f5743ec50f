/** The bytes that reach the model. A change in them costs every running conversation its prompt cache. */
import { createEngine, type EngineOptions } from "contextclaw";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  chat, claudeCode, cline, codeMode, codex, longTurn, openClaw, reading, recall, survey, thinking, toolSearch, workday,
} from "./testing/conversations.ts";
import { expectRequests } from "./testing/expect-requests.ts";
import { clineSession, playAiSdk, playCline, playLangChain } from "./testing/play-adapters.ts";
import { playLibrary, type Stage } from "./testing/play-library.ts";
import { playProxy } from "./testing/play-proxy.ts";
import { source } from "./testing/samples.ts";
import { createClock, pointerTo } from "./testing/script.ts";
import { anthropic, chatCompletions, responses } from "./testing/wires.ts";

const tariff = { input: 1, cacheRead: 0.1, cacheWrite: 1.25, output: 5, ttlMs: 300_000 };

const RECALLED = /"[^"]{0,200}export function zonesStep1\(parcel[^"]{0,400}"/;
const OBSOLETE = [", outdated, ", ", repeated below, ", ", passed since, "];
const ECO = /\[contextclaw: \d+ of \d+ lines omitted/;
const ARGUMENT = /"(content|new_text)":"\[contextclaw_recall /;
const REHYDRATED = "snapshot";
const INDEX = "[contextclaw: index of what the agent that started you has read";
const OPENING = "OPENING";

async function stage(settings: EngineOptions = {}): Promise<Stage> {
  const clock = createClock();
  const engine = await createEngine({ store: "memory", clock: clock.now, ...settings });
  onTestFinished(() => engine.close());
  return { engine, clock, sessionId: "main" };
}

describe("the library", () => {
  it("before every call", async () => {
    const sent = await playLibrary(workday(openClaw), await stage(), { tariff });
    expectRequests("library-step", sent, ["sweep: cache-expired", RECALLED, ...OBSOLETE]);
    expect(Object.keys(sent.at(-1).report.cold).sort()).toEqual([
      "assistant-reply", "config-dump", "error-trace", "image-media", "json-schema", "tool-cmd-output", "tool-file-read", "tool-generic", "tool-search-result",
    ]);
  });

  it("once per turn, with Tool Search and auto-rehydration", async () => {
    const sent = await playLibrary(workday(toolSearch), await stage({ rehydrate: true }), { tariff, cadence: "turn" });
    expectRequests("library-turn", sent, ["sweep: cache-expired", REHYDRATED, ...OBSOLETE]);
  });

  it("in Code Mode, within a token budget", async () => {
    const sent = await playLibrary(workday(codeMode), await stage(), { tariff, tokenBudget: 6000 });
    expectRequests("library-budget", sent, ["sweep: budget", "cc_"]);
  });

  it("under aggressive and eco", async () => {
    const settings = { preset: "aggressive", compression: "eco" } as const;
    const sent = await playLibrary(workday(openClaw), await stage(settings), { tariff });
    expectRequests("library-aggressive", sent, [ARGUMENT, ECO]);
    expect(sent.at(-1).report.cold).toHaveProperty("user-message");
  });

  it("under classic", async () => {
    const sent = await playLibrary(workday(openClaw), await stage({ preset: "classic" }), { tariff });
    expectRequests("library-classic", sent, ["sweep: due"]);
  });

  it("in one long turn", async () => {
    const sent = await playLibrary([...longTurn(openClaw), ...chat(1, 90)], await stage(), { tariff });
    expectRequests("library-long-turn", sent, ["sweep: pays"]);
    const sweeps = sent.map(({ report }) => report).filter(({ sweep }) => sweep?.reason === "pays");
    expect(sweeps.some(({ due }) => due.items > 0), "a sweep of the end alone").toBe(true);
  });

  it("below a price step, and after a change of model", async () => {
    const [main, history] = [await stage(), []];
    const stepped = { ...tariff, longContext: { tokens: 9000, multiplier: 2 } };
    const sent = [
      ...(await playLibrary(survey(openClaw, 1).slice(0, 2), main, { tariff: stepped, history })),
      ...(await playLibrary(chat(1), main, { tariff, history, model: "gpt-5.1" })),
    ];
    expectRequests("library-price-step", sent, ["sweep: price-step", "sweep: prefix-changed"]);
  });

  it.each(["fork", "isolated"] as const)("with a hand-off (%s) and a hand-back", async (mode) => {
    const [parent, history] = [await stage({ shareWithIsolated: true }), []];
    const child = { ...parent, sessionId: "child" };
    const sent = await playLibrary([reading(openClaw, "fees", "zones"), ...chat(1, 90)], parent, { tariff, history });
    await parent.engine.handOff({ parentSessionId: "main", childSessionId: "child", mode, messages: history });
    const task = reading(openClaw, "labels");
    task.replies.unshift(recall({ id: pointerTo(source("zones")), pattern: "zonesStep1\\(" }));
    const own = mode === "fork" ? [...history] : [];
    const ofChild = await playLibrary([task, ...chat(1, 90)], child, { tariff, history: own });
    expectRequests(`library-${mode}-child`, ofChild, [INDEX, RECALLED, ...(mode === "isolated" ? [OPENING] : [])]);
    await parent.engine.handBack({ childSessionId: "child", messages: own });
    sent.push(...(await playLibrary(chat(2), parent, { tariff, history })));
    expectRequests(`library-${mode}-parent`, sent, [`${pointerTo(source("labels"))} \\"src/labels.ts\\"`]);
  });
});

describe("the proxy", () => {
  const eager = { preset: "classic", compression: "eco", rehydrate: true };

  // The proxy takes no tariff. Parallel calls and thinking come under classic, where no provider's facts time a sweep.
  it.each([
    ["anthropic", anthropic, "claude-sonnet-4-6", claudeCode],
    ["chat", chatCompletions, "gpt-5.1", openClaw],
    ["responses", responses, "gpt-5.1", codex],
  ])("over %s", async (name, wire, model, tools) => {
    const [balanced, classic] = await Promise.all([
      playProxy(workday(tools, { parallel: false }), wire, model),
      playProxy(thinking(workday(tools).slice(0, 4)), wire, model, eager),
    ]);
    expectRequests(`proxy-${name}`, balanced, [RECALLED]);
    expectRequests(`proxy-${name}-classic`, classic, [RECALLED, ECO, REHYDRATED]);
  });
});

describe.each([
  ["langchain", playLangChain, openClaw, "child"],
  ["ai-sdk", playAiSdk, claudeCode, "child"],
  ["cline", playCline, cline, clineSession("child")],
])("%s", (name, play, tools, childSessionId) => {
  it("over a working day", async () => {
    const settings = { preset: "aggressive", compression: "eco", rehydrate: true } as const;
    const sent = await play(workday(tools), await stage(settings), { tariff });
    expectRequests(name, sent, ["sweep: cache-expired", RECALLED, ARGUMENT, ECO, REHYDRATED]);
  });

  it("as an isolated child", async () => {
    const parent = await stage({ shareWithIsolated: true });
    await playLibrary([reading(openClaw, "fees")], parent, { tariff });
    await parent.engine.handOff({ parentSessionId: "main", childSessionId, mode: "isolated" });
    const sent = await play([reading(tools, "labels"), ...chat(1, 90)], { ...parent, sessionId: "child" }, { tariff });
    expectRequests(`${name}-child`, sent, [INDEX, OPENING]);
  });
});

// Each of these rests on what is known of one model, so that a corrected fact changes one fixture.
describe("what is known of a model", () => {
  it("claude-opus-5-5, with signed thinking", async () => {
    const turns = thinking([...chat(1), ...survey(openClaw, 1)]);
    expectRequests("claude-opus-5-5-thinking", await playLibrary(turns, await stage(), { model: "claude-opus-5-5" }));
  });

  it("thinking with no text and a long signature", async () => {
    const turns = thinking(survey(openClaw, 1), { text: "", signatureChars: 4000 });
    expectRequests("empty-thinking", await playLibrary(turns, await stage(), { tariff }));
  });

  it("gpt-6.2-sol, with reasoning items over Responses", async () => {
    const sent = await playProxy(thinking(survey(codex, 1), { signatureChars: 1600 }), responses, "gpt-6.2-sol");
    expectRequests("gpt-6.2-sol-reasoning", sent, ['"type":"reasoning"']);
  });

  it("claude-sonnet-4-6, with wide parallel calls", async () => {
    const sent = await playLibrary(survey(openClaw, 12).slice(1), await stage(), { model: "claude-sonnet-4-6" });
    expectRequests("claude-sonnet-4-6-parallel", sent);
  });

  it.each(["gpt-5.6", "claude-opus-5-6"])("%s, at its own prices", async (model) => {
    expectRequests(model, await playLibrary(survey(openClaw, 1), await stage(), { model }));
  });
});
