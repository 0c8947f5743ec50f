import {
  createIdleTest,
  DEFAULT_TARIFF,
  type Evictions,
  evictionsIn,
  findProfile,
  HOUR,
  isRecallTool,
  type JournalEntry,
  type ModelOverrides,
  type ModelProfile,
  opensTimedTurn,
  promptTokensOf,
  splitTurns,
} from "@contextclaw/core";
import { isCall, type RecordedMessage, type Session, type Stretch } from "../session.ts";
import { bucketsOf, emptyBuckets, freshOf } from "./buckets.ts";
import { ContextWindow } from "./context-window.ts";
import { type CountTokens, describeItems, type ScanMemory } from "./describe-items.ts";
import { EngineAccount } from "./engine-account.ts";
import { findMiss } from "./find-miss.ts";
import { type Fixed, FixedPart, LARGEST_SCALE } from "./fixed-part.ts";
import type { ContextType, ItemStep, Ledger, LedgerCall, LedgerItem } from "./ledger.ts";
import { isWithin } from "./period.ts";
import { freshRateOf, inputCostOf, priceUsage, sideCallsOf } from "./price-usage.ts";
import { addCall, emptySums } from "./sums.ts";

export interface LedgerOptions {
  journal?: readonly JournalEntry[];
  /** The window that the host allowed, if the engine was told. */
  tokenBudget?: number;
  /** False if the model had no recall tool, whose definition is then not charged. */
  canRecall?: boolean;
  /** The engine left the timed turns that found nothing out of the history. */
  skipsIdle?: boolean;
  /** The engine's `models` setting. */
  models?: ModelOverrides;
  /** By default an estimate. */
  count?: CountTokens;
  /** For a session that is read again and again as it grows: the same map each time. */
  memory?: ScanMemory;
  /** Only the calls from `since` and before `until` are entered. Epoch ms. */
  since?: number;
  until?: number;
}

class LedgerBuilder {
  readonly #ledger: Ledger;
  readonly #options: LedgerOptions;
  readonly #engine: EngineAccount | undefined;
  readonly #evictions: Evictions;
  readonly #caches: boolean;
  readonly #fixed: FixedPart;
  #window = new ContextWindow();
  #waiting: { item: LedgerItem; step: ItemStep }[] = [];
  #boundary: Stretch["cause"] | undefined;
  /** The last call that was sent the history, and the last that was sent a brief. They share no cache. */
  readonly #previous: { history?: LedgerCall; brief?: LedgerCall } = {};
  #isTimed = false;
  #turn: "ended" | "opened" | "running" = "ended";

  constructor({ stretches, ...session }: Session, options: LedgerOptions) {
    this.#ledger = {
      session,
      stretches: [],
      calls: [],
      strayCalls: [],
      items: [],
      sums: emptySums(),
      byType: {},
      ttlMs: DEFAULT_TARIFF.ttlMs,
    };
    this.#options = options;
    this.#fixed = new FixedPart({ ...session, stretches }, options.count);
    this.#engine = options.journal && new EngineAccount(options.journal, options.canRecall);
    this.#evictions = evictionsIn(options.journal ?? []);
    this.#caches = stretches.some(({ messages }) =>
      messages.some(({ usage }) => usage?.cacheRead || usage?.cacheWrite),
    );
  }

  addStretch({ cause, messages }: Stretch, stretch: number): void {
    const { calls, items, stretches } = this.#ledger;
    stretches.push({ cause, call: calls.length });
    this.#window = new ContextWindow();
    this.#boundary = cause;
    this.#fixed.begin(cause);
    if (cause !== "branch") this.#engine?.restart();
    const idle = new Set(this.#options.skipsIdle ? splitTurns(messages).filter(createIdleTest()).flat() : []);
    let index = -1;
    for (const own of describeItems(messages, { ...this.#options, evictions: this.#evictions, stretch })) {
      const message = messages[++index] as RecordedMessage;
      if (isCall(message)) {
        const { model, provider, timestamp: at } = message;
        const profile = findProfile({ model, provider, at }, this.#options.models);
        this.#enter(this.#callOf(message, profile, own, stretch, index), profile);
      }
      if (message.role === "assistant") this.#turn = own.some(({ tool }) => tool) ? "running" : "ended";
      else if (message.role === "user" && this.#turn === "ended") this.#turn = "opened";
      if (message.role === "user") this.#isTimed = opensTimedTurn(message);
      for (const item of own) {
        item.firstCall = calls.length;
        items.push(item);
        if (idle.has(message)) continue;
        this.#window.add(item);
        this.#engine?.add(item);
        for (const step of item.steps ?? []) this.#waiting.push({ item, step });
      }
    }
    this.#window.bookCharges();
    for (const { step } of this.#waiting.splice(0)) step.call = calls.length;
  }

  finish(): Ledger {
    const { calls, items } = this.#ledger;
    for (const item of items) this.#credit(item.type, item.billedTokens, item.cost);
    this.#engine?.advance(this.#options.until ?? Number.POSITIVE_INFINITY, calls.length);
    return { ...this.#ledger, engine: this.#engine?.finish(calls, items) };
  }

  #callOf(
    reply: RecordedMessage,
    profile: ModelProfile,
    own: LedgerItem[],
    stretch: number,
    message: number,
  ): LedgerCall {
    const { usage, model, provider, timestamp: at } = reply;
    const output = own.reduce((sum, item) => sum + item.tokens, 0);
    const tools = [...new Map(own.map(({ block, tool }) => [block, tool])).values()].flatMap((tool) => tool ?? []);
    const price = usage && priceUsage(usage, profile);
    return {
      stretch,
      message,
      at,
      model,
      provider,
      recorded: usage !== undefined,
      tokens: usage ? bucketsOf(usage) : { ...emptyBuckets(), input: this.#window.tokens, output },
      promptTokens: usage ? promptTokensOf(usage) : this.#window.tokens,
      lastPromptTokens: usage?.lastRequest?.promptTokens,
      cost: price?.cost,
      rates: price?.rates,
      priced: price?.priced,
      sideCalls: usage?.sideCalls && sideCallsOf(usage, { model, provider, at }, this.#options.models),
      context: {},
      scale: 1,
      clientTtlMs: reply.clientTtlMs,
      restoredTokens: reply.restoredTokens,
      opensTurn: this.#turn === "opened",
      ...(this.#isTimed && { timed: true }),
      recalls: tools.filter(isRecallTool).length,
      recallOnly: tools.length > 0 && tools.every(isRecallTool),
    };
  }

  #enter(call: LedgerCall, { tariff, contextWindow }: ModelProfile): void {
    const { calls, strayCalls, sums, session } = this.#ledger;
    const { tokenBudget } = this.#options;
    const at = call.at ?? Number.NaN;
    const wanted = isWithin(this.#options, at);
    const sweep = this.#engine?.advance(at, wanted ? calls.length : undefined);
    this.#evict(at);
    if (this.#engine?.sawBrief(call)) call.briefed = true;
    const lane = call.briefed ? "brief" : "history";
    const previous = this.#previous[lane];
    const interval = previous && {
      previous,
      sweep,
      ttlMs: this.#ledger.ttlMs,
      caches: this.#caches,
      boundary: call.briefed ? undefined : this.#boundary,
    };
    call.miss = interval && findMiss(call, interval);
    const fixed = this.#split(call);
    if (this.#engine) {
      const limit = tokenBudget ?? session.contextWindow ?? contextWindow;
      this.#engine.compare(
        call,
        this.#window,
        { limit: limit ?? Number.POSITIVE_INFINITY, fixed: fixed.system },
        interval,
      );
    }
    this.#previous[lane] = call;
    if (!call.briefed) this.#boundary = undefined;
    const { cacheWrite, cacheWrite1h } = call.tokens;
    if (cacheWrite + cacheWrite1h > 0 || call.model !== previous?.model)
      this.#ledger.ttlMs = cacheWrite1h > 0 ? HOUR : tariff.ttlMs || DEFAULT_TARIFF.ttlMs;
    call.sideCalls &&= call.sideCalls.filter((side) => isWithin(this.#options, side.at));
    if (wanted) {
      calls.push(call);
      this.#charge(call, fixed);
      addCall(sums, call);
    } else this.#window.markSent();
    for (const side of call.sideCalls ?? []) {
      if (!wanted) strayCalls.push(side);
      addCall(sums, side);
      this.#credit("unrecorded", freshOf(side.tokens) + side.tokens.cacheRead, inputCostOf(side));
    }
  }

  #evict(at: number): void {
    if (this.#waiting.length === 0) return;
    const sizes = new Map<LedgerItem, number>();
    this.#waiting = this.#waiting.filter(({ item, step }) => {
      if (!(step.at <= at)) return true;
      step.call = this.#ledger.calls.length;
      if (!step.observed) sizes.set(item, step.tokens);
      return false;
    });
    this.#window.resize(sizes);
  }

  /** Fits the estimates to the recorded size of the request. Returns its fixed part. */
  #split(call: LedgerCall): Fixed {
    const { tokens: visible, byType } = this.#window;
    const beyond = call.promptTokens - (call.briefed ? 0 : visible);
    const measured = this.#fixed.of(beyond, !call.briefed && "assistant-reply" in byType ? visible : 0);
    const system = Math.min(measured.system, call.promptTokens);
    const history = Math.min(measured.history, call.promptTokens - system);
    const room = call.promptTokens - system - history;
    call.scale = visible > 0 ? Math.min(LARGEST_SCALE, room / visible) : 1;
    const { context, scale } = call;
    for (const type of Object.keys(byType) as ContextType[]) context[type] = Math.round((byType[type] ?? 0) * scale);
    if (system > 0) context["system-prompt"] = (context["system-prompt"] ?? 0) + system;
    const unrecorded = history + Math.round(room - visible * scale);
    if (unrecorded > 0) context.unrecorded = (context.unrecorded ?? 0) + unrecorded;
    return { system, history };
  }

  /** The front of a request is read from the cache, and the rest is paid in full. */
  #charge(call: LedgerCall, { system, history }: Fixed): void {
    const [readRate, freshRate] = [call.rates?.cacheRead ?? 0, freshRateOf(call)];
    const { scale, promptTokens, tokens } = call;
    const visible = this.#window.tokens;
    const costOfFront = (size: number) => size * freshRate - Math.min(size, tokens.cacheRead) * (freshRate - readRate);
    const fixed = system + history;
    const [fixedCached, fixedCost] = [Math.min(fixed, tokens.cacheRead), costOfFront(fixed)];
    const room = promptTokens - fixed;
    const cached = room > 0 ? (visible * (tokens.cacheRead - fixedCached)) / room : 0;
    this.#window.charge({ cached, scale, readRate: readRate * scale, freshRate: freshRate * scale });
    this.#credit("system-prompt", system, costOfFront(system));
    this.#credit("unrecorded", history, fixedCost - costOfFront(system));
    const unrecorded = Math.round(room - visible * scale);
    if (unrecorded > 0) this.#credit("unrecorded", unrecorded, ((inputCostOf(call) - fixedCost) * unrecorded) / room);
  }

  #credit(type: ContextType, tokens: number, cost: number): void {
    if (tokens === 0) return;
    const sum = this.#ledger.byType[type] ?? { tokens: 0, cost: 0 };
    this.#ledger.byType[type] = sum;
    sum.tokens += tokens;
    sum.cost += cost;
  }
}

export function buildLedger(session: Session, options: LedgerOptions = {}): Ledger {
  const builder = new LedgerBuilder(session, options);
  for (const [index, stretch] of session.stretches.entries()) builder.addStretch(stretch, index);
  return builder.finish();
}
