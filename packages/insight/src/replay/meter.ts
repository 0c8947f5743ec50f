import {
  type CachePlan,
  type CacheUse,
  costOfUse,
  type Message,
  PromptCache,
  promptTokensOf,
  type Tariff,
  type Usage,
} from "@contextclaw/core";
import type { MissCause } from "../ledger/ledger.ts";
import type { Gauge } from "./gauge.ts";
import type { RecordedCall } from "./stretch.ts";

export interface Metering {
  tariff: Tariff;
  /** `tariff` has the long lifetime, so a call with prices of its own pays its model's premium for that. */
  writesLong?: boolean;
  /** Tokens added to the start of every request. */
  addedTokens?: number;
  /** Recorded misses that are taken not to happen. */
  mended?: readonly MissCause[];
}

export interface Request {
  view: readonly Message[];
  now: number;
  output: number;
  plan?: CachePlan;
  recorded?: RecordedCall;
  /** It is the request that was recorded, and not a recall or a summary beside it. */
  isRecorded?: boolean;
  /** It is the first, and holds the whole history. */
  isWhole?: boolean;
}

/** Whether these happen depends on the lifetime and on the view, so the cache model decides it anew. */
const SIMULATED: readonly (MissCause | undefined)[] = ["expired", "compaction"];

/**
 * Prices the requests that share one prompt cache. The cache model says how much of each is read. Where there is a
 * record, it gives the sizes in the provider's tokens, and the misses that no model predicts.
 */
export class Meter {
  readonly #setup: Metering;
  readonly #cache: PromptCache;
  /** The previous request's history, as it was counted and as it was billed. */
  #previous: { now: number; counted: number; billed: number } | undefined;
  /** Pauses that the real cache outlived are taken off the simulated one's clock. */
  #forgivenMs = 0;

  constructor(setup: Metering, gauge: Gauge, fixedTokens: number) {
    this.#setup = setup;
    this.#cache = new PromptCache(setup.tariff, gauge, fixedTokens + (setup.addedTokens ?? 0));
  }

  get fixedTokens(): number {
    return this.#cache.fixedTokens - (this.#setup.addedTokens ?? 0);
  }

  set fixedTokens(tokens: number) {
    this.#cache.fixedTokens = tokens + (this.#setup.addedTokens ?? 0);
  }

  charge(request: Request): { usage: Usage; cost: number; rewrote: boolean } {
    const { view, now, output, plan, recorded } = request;
    const idleMs = now - (this.#previous?.now ?? now);
    this.#forgivenMs += Math.min(idleMs, recorded?.outlivedMs ?? 0);
    const counted = this.#cache.send(view, now - this.#forgivenMs, plan);
    const sent = recorded ? this.#asBilled(counted, request, recorded) : counted;
    const fixed = this.#cache.fixedTokens;
    this.#previous = {
      now,
      counted: promptTokensOf(counted.usage) - fixed,
      billed: promptTokensOf(sent.usage) - fixed,
    };
    const own = recorded?.tariff;
    const longWrite = own && this.#setup.writesLong ? sent.usage.cacheWrite : sent.longWrite;
    const cost = costOfUse({ ...sent, longWrite }, output, own ?? this.#setup.tariff);
    return { usage: { ...sent.usage, output }, cost, rewrote: sent.rewrote };
  }

  #asBilled({ usage, longWrite, rewrote }: CacheUse, request: Request, recorded: RecordedCall): CacheUse {
    const fixed = this.#cache.fixedTokens;
    const total = Math.max(0, Math.round(fixed + recorded.scale * (promptTokensOf(usage) - fixed) + recorded.unseen));
    const cacheRead = Math.min(total, Math.round(this.#read(usage.cacheRead, total, request, recorded)));
    const fresh = total - cacheRead;
    const isMended = recorded.cause === "no-cache" && this.#setup.mended?.includes("no-cache");
    const isWritten = recorded.writes || isMended || this.#setup.writesLong || longWrite !== undefined;
    const cacheWrite = isWritten && usage.input === 0 ? fresh : 0;
    return {
      usage: { input: fresh - cacheWrite, cacheRead, cacheWrite },
      longWrite: longWrite && (longWrite === usage.cacheWrite ? cacheWrite : Math.min(longWrite, cacheWrite)),
      rewrote,
    };
  }

  #read(counted: number, total: number, { isRecorded, isWhole }: Request, recorded: RecordedCall): number {
    const fixed = this.#cache.fixedTokens;
    const previous = this.#previous;
    const { read, lost, cause } = recorded;
    // Sessions share the system prompt's entry, and a fork finds its parent's history.
    const readFixed = read.fixed * fixed;
    if (!previous) return readFixed + (isWhole ? read.history : 0);
    const share = previous.counted > 0 ? Math.min(1, (counted - fixed) / previous.counted) : 1;
    const predicted = Math.max(readFixed, counted < fixed || counted === 0 ? 0 : fixed + share * previous.billed);
    if (recorded.apart && cause === "expired") return Math.min(predicted, fixed);
    if (!isRecorded || SIMULATED.includes(cause) || this.#setup.mended?.some((each) => each === cause))
      return predicted;
    return Math.min(predicted, Math.max(readFixed, Math.min(total, fixed + previous.billed) - lost));
  }
}
