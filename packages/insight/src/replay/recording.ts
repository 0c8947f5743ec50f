import {
  estimateTokens,
  findProfile,
  type Message,
  type ModelOverrides,
  type ModelQuery,
  type Preset,
  type Tariff,
  withLifetime,
  withPrices,
} from "@contextclaw/core";
import { sumOf } from "../analysis/session-summary.ts";
import { totalOf } from "../ledger/buckets.ts";
import { OWN_TOKENS } from "../ledger/engine-account.ts";
import type { Ledger, LedgerCall } from "../ledger/ledger.ts";
import type { RecordedMessage } from "../session.ts";
import { calibrate, sideCostOf } from "./calibrate.ts";
import type { Excerpt } from "./latest-calls.ts";
import { type ReplayOptions, replay } from "./replay.ts";
import type { Bill, Cadence } from "./simulate.ts";
import { type PreparedStretch, prepareStretch } from "./stretch.ts";
import { TARIFFS } from "./tariffs.ts";

interface RecordingOptions {
  /** Otherwise costs are multiples of one uncached input token, at the standard ratios. */
  inDollars: boolean;
  /** The `models` setting. */
  models?: ModelOverrides;
  /** Awaited before each call. It may hold the replay up, or end it by throwing. */
  giveWay?(): Promise<void>;
}

/** One thing that is done otherwise than in the record. */
export interface Change extends Partial<Pick<ReplayOptions, "contender" | "host" | "mended" | "addedTokens">> {
  /** By default the lifetime that the record shows. */
  longCache?: boolean;
  /** In place of that: any lifetime, also one that the provider does not offer. */
  ttlMs?: number;
  /** Starts from the requests as they would have been, had no engine run. */
  undoEngine?: boolean;
  /** The messages that would not have been there. */
  without?: ReadonlySet<Message>;
}

interface Replayed extends Bill {
  /** What each of the recording's calls cost, with its recalls and the compaction after it. */
  costs: number[];
}

/** The one that made most of the calls. Its cache rules are taken for the whole session. */
export function mainModel(calls: readonly LedgerCall[]): ModelQuery & { model: string } {
  const counts = new Map<string, number>();
  for (const { model = "unnamed" } of calls) counts.set(model, (counts.get(model) ?? 0) + 1);
  const model = [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "unnamed";
  const { provider, at } = calls.findLast((call) => call.model === model) ?? {};
  return { model, provider, at };
}

export const recordedCostOf = (call: LedgerCall): number => (call.cost ? totalOf(call.cost) : 0) + sideCostOf(call);

/** One session's calls, ready to be played again with a change. Every what-if figure comes from here. */
export class Recording {
  readonly ledger: Ledger;
  readonly calls: readonly LedgerCall[];
  /** With the default lifetime. */
  readonly tariff: Tariff;
  readonly hadLongCache: boolean;
  /** The same, had no engine planned the cache. */
  readonly clientHadLongCache: boolean;
  /** The provider has a cache for those who ask, and the client did not. */
  readonly hadNoCache: boolean;
  /** An engine changed its requests. */
  readonly hadEngine: boolean;
  readonly #options: RecordingOptions;
  readonly #callOf = new Map<Message, LedgerCall>();
  readonly #prepared: PreparedStretch[];
  readonly #calibrated = new Map<boolean, PreparedStretch[]>();
  readonly #played = new Map<string, Promise<Replayed>>();

  constructor({ session, ledger, calls }: Excerpt, options: RecordingOptions) {
    this.ledger = ledger;
    this.calls = calls;
    this.#options = options;
    const { tariff } = findProfile(mainModel(calls), options.models);
    this.tariff = options.inDollars ? withPrices(tariff, { input: tariff.input / 1e6 }) : TARIFFS["cache-5m"];
    this.hadLongCache = sumOf(calls, ({ tokens }) => tokens.cacheWrite1h - tokens.cacheWrite) > 0;
    const wasRaised = calls.some(({ clientTtlMs = Number.POSITIVE_INFINITY }) => clientTtlMs <= tariff.ttlMs);
    this.clientHadLongCache = this.hadLongCache && !wasRaised;
    this.hadNoCache = tariff.cacheWrite > tariff.input && calls.some(({ miss }) => miss?.cause === "no-cache");
    const sweeps = ledger.engine?.sweeps;
    const onlyObserved = sweeps?.some(({ observed }) => observed) && sweeps.every(({ observed }) => observed);
    this.hadEngine = (sweeps !== undefined || session.agent === "proxy") && !onlyObserved;
    for (const call of calls)
      this.#callOf.set(session.stretches[call.stretch]?.messages[call.message] as RecordedMessage, call);
    this.#prepared = session.stretches.flatMap(({ cause, messages }) => {
      if (!messages.some((message) => this.#callOf.has(message))) return [];
      // Any other reply is only history. The record says how warm it left the cache.
      const played = messages.map((message) =>
        message.role !== "assistant" || this.#callOf.has(message) ? message : { ...message, inherited: true },
      );
      return prepareStretch({ cause: cause === "branch" ? "start" : cause, messages: played }, estimateTokens);
    });
  }

  /** As the recorded requests were. */
  get stretches(): readonly PreparedStretch[] {
    return this.#stretches(false);
  }

  get recordedCost(): number {
    return sumOf(this.calls, recordedCostOf);
  }

  get inDollars(): boolean {
    return this.#options.inDollars;
  }

  get isOpenClaw(): boolean {
    const { format, agent } = this.ledger.session;
    return format === "openclaw" && agent !== "pi" && agent !== "proxy";
  }

  /** The engine as this session's host would run it. Only the proxy carries out its cache plan. */
  withEngine(preset: Preset, cadence: Cadence = this.isOpenClaw ? "turn" : "step"): Change {
    const { agent, subscription } = this.ledger.session;
    const plansCache = cadence === "step" && !subscription && agent !== "pi" && agent !== "opencode";
    return { contender: { settings: { preset }, cadence, plansCache }, undoEngine: true };
  }

  /** With no change, it is the baseline, which should come close to the recorded cost. */
  play(change: Change = {}): Promise<Replayed> {
    const hadLongCache = change.undoEngine ? this.clientHadLongCache : this.hadLongCache;
    const { contender = { baseline: "none" }, longCache = hadLongCache, ...rest } = change;
    const settled = { ...rest, contender, longCache, undoEngine: this.hadEngine && change.undoEngine === true };
    if ("policy" in contender || change.without) return this.#play(settled);
    const key = JSON.stringify(settled);
    const played = this.#played.get(key) ?? this.#play(settled);
    this.#played.set(key, played);
    return played;
  }

  #tariffWith(longCache: boolean): Tariff {
    const { tariff } = this;
    return longCache && tariff.longCache ? withLifetime(tariff, tariff.longCache.ttlMs) : tariff;
  }

  #stretches(undoEngine: boolean): PreparedStretch[] {
    const known = this.#calibrated.get(undoEngine);
    if (known) return known;
    const { inDollars, models } = this.#options;
    const { ttlMs } = this.#tariffWith(this.hadLongCache);
    const pricing = inDollars ? { models } : undefined;
    const calibration = { calls: this.#callOf, ttlMs, pricing, undoEngine };
    const stretches = this.#prepared.map((stretch) => calibrate(stretch, calibration));
    this.#calibrated.set(undoEngine, stretches);
    return stretches;
  }

  async #play(change: Change & Required<Pick<Change, "contender" | "longCache" | "undoEngine">>): Promise<Replayed> {
    const { longCache, ttlMs, undoEngine, without, contender, mended = [], ...options } = change;
    const stretches = this.#stretches(undoEngine).map((stretch) => ({
      ...stretch,
      messages: without ? stretch.messages.filter((message) => !without.has(message)) : stretch.messages,
    }));
    const costs = new Map<LedgerCall | undefined, number>();
    const isEngine = "settings" in contender;
    const tariff = ttlMs ? withLifetime(this.tariff, ttlMs) : this.#tariffWith(longCache);
    const asksForCache = this.hadNoCache && (longCache || ttlMs || (isEngine && contender.plansCache));
    // A transcript may hold pointers into the real store, which the replayed engine would report as lost.
    const own = { models: this.#options.models, onWarning() {} };
    const bill = await replay(stretches, {
      ...(isEngine && { addedTokens: OWN_TOKENS }),
      mended: mended.concat(undoEngine ? "sweep" : [], asksForCache ? "no-cache" : []),
      ...options,
      contender: isEngine ? { ...contender, settings: { ...contender.settings, ...own } } : contender,
      tariff,
      writesLong: tariff.ttlMs === this.tariff.longCache?.ttlMs,
      watch: () => this.#options.giveWay,
      onCharge: (cost, _now, reply) => {
        const call = reply && this.#callOf.get(reply);
        costs.set(call, (costs.get(call) ?? 0) + cost);
      },
    });
    return { ...bill, costs: this.calls.map((call) => costs.get(call) ?? 0) };
  }
}
