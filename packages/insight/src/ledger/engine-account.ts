import {
  estimateTokens,
  type Fold,
  HOUR,
  hasExpired,
  isRecallTool,
  type JournalEntry,
  RECALL_TOOL,
  type SweepReason,
  SYSTEM_ADDITION,
  sizeOfSweep,
} from "@contextclaw/core";
import { totalOf } from "./buckets.ts";
import type { ContextWindow } from "./context-window.ts";
import { coldCauseOf, type Interval } from "./find-miss.ts";
import type { EngineLedger, LedgerCall, LedgerItem } from "./ledger.ts";
import { freshRateOf } from "./price-usage.ts";

/** Hosts cut a result to about this themselves, so more than this would never have been sent. */
const LONGEST_RESULT_TOKENS = 16_000;

/** Pulls the scale towards 1 in a small window, where text that the host adds would distort it. */
const PRIOR_TOKENS = 2000;

/** What a host's compaction writes, and how much of the latest history it keeps beside that. */
const SUMMARY_TOKENS = 3000;
const KEPT_TOKENS = 20_000;

/** A request that reads less than this from the cache may have found only its system prompt. */
const CACHED_SHARE = 0.8;

interface Room {
  limit: number;
  fixed: number;
}

const writtenAs = (ttlMs: number) => (ttlMs === 0 ? "input" : ttlMs >= HOUR ? "cacheWrite1h" : "cacheWrite");

export const OWN_TOKENS = estimateTokens(SYSTEM_ADDITION + JSON.stringify(RECALL_TOOL));

const isRecall = ({ tool }: LedgerItem): boolean => tool !== undefined && isRecallTool(tool);

/** Follows a journal beside the calls, and prices each call a second time as it would have been without the engine. */
export class EngineAccount {
  readonly #entries: JournalEntry[];
  readonly #ownTokens: number;
  readonly #sweeps: EngineLedger["sweeps"] = [];
  readonly #recalls: EngineLedger["recalls"] = [];
  #next = 0;
  /** What was taken out on arrival, less what the engine brought in. */
  #kept = 0;
  /** What the compactions that the host would have made without the engine have taken out. */
  #summarised = 0;
  readonly #folds = new Map<string | undefined, Fold>();
  /** What the latest brief left out, and whether a turn has begun with it yet. */
  #brief: { removed: number; isNew: boolean } | undefined;
  /** The provider's tokens for each estimated one, as the largest window showed it. */
  #scale = 1;
  #largest = 0;

  constructor(journal: readonly JournalEntry[], canRecall = true) {
    this.#ownTokens = canRecall ? OWN_TOKENS : 0;
    this.#entries = journal.toSorted((a, b) => a.at - b.at);
  }

  /** The history starts again, without what the engine had changed in it. */
  restart(): void {
    this.#kept = this.#summarised = 0;
  }

  add(item: LedgerItem): void {
    if (isRecall(item)) this.#kept -= item.tokens;
  }

  /** Takes in the entries up to `at`, and returns the reason of a sweep among them. They are listed if `call` is given. */
  advance(at: number, call: number | undefined): SweepReason | undefined {
    let reason: SweepReason | undefined;
    for (let entry = this.#entries[this.#next]; entry && entry.at <= at; entry = this.#entries[++this.#next]) {
      if (call !== undefined) this.#list(entry, call);
      if (entry.kind === "sweep" && entry.fold) this.#folds.set(entry.fold.id, entry.fold);
      if ("observed" in entry && entry.observed) continue;
      if (entry.kind === "sweep") reason = entry.reason;
      if (entry.kind === "admit")
        this.#kept += Math.max(0, Math.min(entry.originalTokens, LONGEST_RESULT_TOKENS) - entry.tokens);
      if (entry.kind === "brief") this.#brief = { removed: entry.originalTokens - entry.tokens, isNew: true };
      if (entry.kind === "rehydrate") this.#kept -= entry.tokens;
    }
    return reason;
  }

  /** Whether this call, the next in turn, was sent a brief. A compaction writes one too, which no call is sent. */
  sawBrief({ timed, opensTurn }: LedgerCall): boolean {
    if (!timed || (opensTurn && !this.#brief?.isNew)) this.#brief = undefined;
    if (this.#brief) this.#brief.isNew = false;
    return this.#brief !== undefined;
  }

  /** `limit` is the window, beyond which the host would have compacted. `fixed` is the system prompt with the tools. */
  compare(call: LedgerCall, window: ContextWindow, { limit, fixed }: Room, interval: Interval | undefined): void {
    if (window.tokens >= this.#largest && !call.briefed) {
      this.#largest = window.tokens;
      this.#scale = (window.tokens * call.scale + PRIOR_TOKENS) / (window.tokens + PRIOR_TOKENS);
    }
    const { rates, cost, clientTtlMs, restoredTokens = 0 } = call;
    const removed = (this.#brief?.removed ?? window.evicted) + this.#kept - this.#ownTokens - restoredTokens;
    const grown = call.promptTokens + removed * this.#scale - this.#summarised;
    const compacts = grown > Math.max(limit, call.promptTokens);
    const left = Math.min(fixed + SUMMARY_TOKENS + KEPT_TOKENS, Math.max(fixed, limit / 2));
    const promptTokens = Math.round(Math.max(0, compacts ? left : grown));
    if (compacts) this.#summarised += grown - left;

    // A fork or a request for a summary that found the view in the cache would have found the whole history there.
    const branches = !call.briefed && (!interval || interval.boundary === "branch");
    const foundView = call.tokens.cacheRead >= CACHED_SHARE * (call.promptTokens - restoredTokens);
    const wholeHistory = call.tokens.cacheRead + (removed + restoredTokens) * this.#scale - this.#summarised;
    const warm = Math.max(0, branches && foundView ? wholeHistory : this.#cachedWithout(call, interval));
    const cached = Math.min(warm, compacts ? fixed : promptTokens);
    const [readRate, freshRate] = [
      rates?.cacheRead ?? 0,
      clientTtlMs === undefined ? freshRateOf(call) : (rates?.[writtenAs(clientTtlMs)] ?? 0),
    ];
    const summary = warm * readRate + Math.max(0, grown - warm) * freshRate + SUMMARY_TOKENS * (rates?.output ?? 0);
    const fresh = (promptTokens - cached) * freshRate + (compacts ? summary : 0);
    const rest = cached * readRate + (cost?.output ?? 0);
    // Without the engine there is no request for a recall, but the next one would have paid for what was new in it.
    call.withoutEngine = { promptTokens, cost: cost && (call.recallOnly ? fresh : fresh + rest) };
  }

  finish(calls: readonly LedgerCall[], items: readonly LedgerItem[]): EngineLedger {
    const money = { net: 0, gross: 0, rewrites: 0, recalls: 0 };
    let tokens = 0;
    for (const { promptTokens, cost, withoutEngine, recallOnly, miss, sideCalls = [] } of calls) {
      tokens += (recallOnly ? 0 : (withoutEngine?.promptTokens ?? 0)) - promptTokens;
      if (!cost) continue;
      money.net += (withoutEngine?.cost ?? 0) - totalOf(cost);
      for (const { cost: paid, keepAlive } of sideCalls) if (paid && keepAlive) money.net -= totalOf(paid);
      if (miss?.cause === "sweep") money.rewrites += miss.extraCost ?? 0;
      if (recallOnly) money.recalls += cost.cacheRead + cost.output;
    }
    for (const item of items) if (isRecall(item)) money.recalls += item.cost;
    money.gross = money.net + money.rewrites + money.recalls;
    const savings = { tokens, money: calls.some(({ cost }) => cost) ? money : undefined };
    return { sweeps: this.#sweeps, recalls: this.#recalls, savings };
  }

  #cachedWithout(call: LedgerCall, interval: Interval | undefined): number {
    const idleMs = (call.at ?? 0) - (interval?.previous.at ?? 0);
    if (call.clientTtlMs !== undefined && hasExpired({ ttlMs: call.clientTtlMs }, idleMs)) return 0;
    const { cacheRead } = call.tokens;
    const lost = interval?.sweep ? coldCauseOf(call, interval) : call.miss || (cacheRead === 0 && call.recorded);
    // The host's heartbeats never find the history in the cache.
    if (!interval || lost || interval.boundary || (call.briefed && call.opensTurn)) return cacheRead;
    const { promptTokens, withoutEngine } = interval.previous;
    const previousPrompt = withoutEngine?.promptTokens ?? 0;
    return interval.sweep ? previousPrompt : cacheRead + previousPrompt - promptTokens;
  }

  #list(entry: JournalEntry, call: number): void {
    if (entry.kind === "recall") this.#recalls.push({ at: entry.at, call, ids: entry.ids, tokens: entry.tokens });
    if (entry.kind !== "sweep") return;
    const { at, reason, fold, tokensBefore, tokensAfter, observed = false } = entry;
    const items = sizeOfSweep(entry, this.#folds.get(fold?.parent));
    this.#sweeps.push({ at, call, reason, items, tokensSaved: tokensBefore - tokensAfter, observed });
  }
}

const SWEEP_REASONS: Record<SweepReason, string> = {
  "cache-expired": "the cache had expired anyway",
  "prefix-changed": "the prefix had changed anyway",
  budget: "the window was nearly full",
  "price-step": "a long-context price step was near",
  pays: "it was expected to pay for its rewrite",
  due: "they were due",
  thinking: "earlier thinking was no longer valid",
};

/** In words. A newer engine may have recorded a reason that is not known here. */
export const whySwept = (reason: SweepReason): string => SWEEP_REASONS[reason] ?? reason;
