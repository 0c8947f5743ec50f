/** The bytes that reach the model. A change in them costs every running conversation its prompt cache. */
import { createEngine, type EngineOptions } from "contextclaw";
import { describe, expect, it, onTestFinished } from "vitest";
import { tempHome } from "./testing/command.ts";
import {
  chat,
  claudeCode,
  cline,
  codeMode,
  codex,
  longTurn,
  openClaw,
  reading,
  recall,
  survey,
  thinking,
  toolSearch,
  workday,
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
const REHYDRATED = "[contextclaw: earlier snapshot of ";
const INDEX = "[contextclaw: index of what the agent that started you has read";
const OPENING = "[contextclaw: before your task, look up";

/** Folds and the cache plan came later, and are pinned apart. With both off, every byte is the first release's. */
const AS_RELEASED = { fold: false, cachePlan: "off" } as const;

async function stage(settings: EngineOptions = {}, clock = createClock()): Promise<Stage> {
  const engine = await createEngine({ store: "memory", clock: clock.now, ...AS_RELEASED, ...settings });
  onTestFinished(() => engine.close());
  return { engine, clock, sessionId: "main" };
}

describe("the library", () => {
  it("before every call", async () => {
    const sent = await playLibrary(workday(openClaw), await stage(), { tariff });
    expectRequests("library-step", sent, ["sweep: cache-expired", RECALLED, ...OBSOLETE]);
    expect(Object.keys(sent.at(-1).report.cold).sort()).toEqual([
      "assistant-reply",
      "config-dump",
      "error-trace",
      "image-media",
      "json-schema",
      "tool-cmd-output",
      "tool-file-read",
      "tool-generic",
      "tool-search-result",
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
    expect(
      sweeps.some(({ due }) => due.items > 0),
      "a sweep of the end alone",
    ).toBe(true);
  });

  it("across a restart with other settings", async () => {
    const [onDisk, history] = [{ store: "level", storeDir: tempHome() } as const, []];
    const day = workday(openClaw);
    const before = await stage({ ...onDisk, preset: "classic" });
    const sent = await playLibrary(day.slice(0, 1), before, { tariff, history });
    await before.engine.close();
    const after = await playLibrary(day.slice(1, 4), await stage(onDisk, before.clock), { tariff, history });
    expectRequests("library-restart", [...sent, ...after], ["sweep: due", "sweep: cache-expired", RECALLED]);
  });

  it("below a price step, and after a change of model", async () => {
    const [main, history] = [await stage(), []];
    const stepped = { ...tariff, longContext: { tokens: 1500, multiplier: 2 } };
    const sent = [
      ...(await playLibrary(survey(openClaw, [0, 0, 0, 0]), main, { tariff: stepped, history })),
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
  const eager = { ...AS_RELEASED, preset: "classic", compression: "eco", rehydrate: true };

  // The proxy takes no tariff. Parallel calls and thinking come under classic, where no provider's facts time a sweep.
  it.each([
    ["anthropic", anthropic, "claude-sonnet-4-6", claudeCode],
    ["chat", chatCompletions, "gpt-5.1", openClaw],
    ["responses", responses, "gpt-5.1", codex],
  ])("over %s", async (name, wire, model, tools) => {
    const [balanced, classic] = await Promise.all([
      playProxy(workday(tools, { parallel: false }), wire, model, AS_RELEASED),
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

describe("folds and the cache plan", () => {
  const FOLD = "[contextclaw: the fold ";

  it("through the proxy", async () => {
    const turns = [...workday(claudeCode, { parallel: false }), ...longTurn(claudeCode), ...chat(1)];
    expectRequests("folds-proxy", await playProxy(turns, anthropic, "claude-sonnet-4-6"), [FOLD]);
  });

  it("over a working day in LangChain", async () => {
    const sent = await playLangChain(workday(openClaw), await stage({ fold: true, cachePlan: "auto" }), {});
    expectRequests("folds-langchain", sent, [FOLD, RECALLED]);
  });
});

// Each of these rests on one fact about a provider, so that correcting it changes that fixture alone.
describe("a provider's facts", () => {
  it("which thinking an edit costs a Claude model that binds it", async () => {
    const turns = thinking([...chat(1), ...survey(openClaw, [0, 90, 90])]);
    const sent = await playLibrary(turns, await stage(), { tariff, model: "claude-opus-5-5" });
    expectRequests("fact-thinking-before-an-edit", sent, ['"type":"thinking"']);
  });

  it("what thinking weighs that is only a signature", async () => {
    const turns = thinking(longTurn(openClaw, { days: 3 }), { text: "", signatureChars: 8000 });
    const sent = await playLibrary([...turns, ...chat(1, 90)], await stage(), { tariff, tokenBudget: 24_000 });
    expectRequests("fact-signature-weight", sent);
  });

  it("whether GPT-6.2 binds its reasoning", async () => {
    const turns = thinking([...longTurn(codex), ...chat(1)]);
    const sent = await playProxy(turns, responses, "gpt-6.2-sol", { ...AS_RELEASED, preset: "classic" });
    expectRequests("fact-gpt-6.2-binds-reasoning", sent, ['"type":"reasoning"']);
  });

  it("how parallel calls count in the cache's lookback", async () => {
    const turns = [...longTurn(openClaw, { days: 3, callsAtOnce: 12 }), ...chat(1, 90)];
    expectRequests("fact-lookback", await playLibrary(turns, await stage(), { model: "claude-sonnet-4-6" }));
  });

  it("where GPT-5.6 reads its cache", async () => {
    const turns = [...longTurn(openClaw), ...chat(1, 90)];
    expectRequests("fact-gpt-5.6-breakpoints", await playLibrary(turns, await stage(), { model: "gpt-5.6" }));
  });

  // With one assembly for each turn, it makes no difference whether the model binds its thinking.
  it.each(["gpt-6.2-sol", "claude-opus-5-6"])("the prices and cache lifetime of %s", async (model) => {
    const turns = survey(openClaw, [0, 0, 0, 0, 0, 0, 0, 0, 7, 40]);
    expectRequests(`fact-${model}-prices`, await playLibrary(turns, await stage(), { model, cadence: "turn" }));
  });
});
