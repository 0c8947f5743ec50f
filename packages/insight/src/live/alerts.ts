import { isRecallTool } from "@contextclaw/core";
import type { Ledger, LedgerItem, Miss } from "../ledger/ledger.ts";
import type { Status } from "./status.ts";

export interface Thresholds {
  /** The size of the window: in tokens, or as a share of its limit. */
  bloat: { tokens: number } | { share: number };
  hugeTokens: number;
}

export type Alert =
  | { kind: "bloat"; tokens: number; threshold: number }
  | { kind: "huge-result"; label: string; tokens: number }
  | ({ kind: "cache-miss" } & Miss)
  | { kind: "re-read-loop"; label: string; reads: number }
  | { kind: "engine-bypassed"; lastAssembledAt: number };

const LOOP_READS = 3;
const LOOP_CALLS = 20;
/** The window must fall this far below the threshold to cross it again, since its newest part is only estimated. */
const REARM_SHARE = 0.95;

interface Event {
  key: string;
  /** The index of the call that it belongs to. */
  call: number;
  alert: Alert;
}

const placeOf = ({ stretch, message, block }: LedgerItem): string => `${stretch} ${message} ${block}`;

/** The same file, or the same part of it, read again and again with no other call on it between. */
function* loopsIn(items: readonly LedgerItem[]): Generator<Event> {
  const runs = new Map<string, { reads: number; call: number }>();
  for (const item of items) {
    const { part, read, tool = "", path = "", id, firstCall: call, label } = item;
    if (part !== "result" || item.inherited) continue;
    if (!read && !isRecallTool(tool)) {
      runs.delete(path);
      continue;
    }
    const subject = read && !read.ranged ? path : id;
    const run = runs.get(subject);
    const reads = run && call - run.call <= LOOP_CALLS ? run.reads + 1 : 1;
    runs.set(subject, { reads, call });
    if (reads === LOOP_READS)
      yield { key: `loop ${placeOf(item)}`, call: call - 1, alert: { kind: "re-read-loop", label, reads } };
  }
}

function* eventsIn({ calls, items }: Ledger, hugeTokens: number): Generator<Event> {
  for (const item of items) {
    const { part, inherited, tokens, label, firstCall } = item;
    if (part === "result" && !inherited && tokens >= hugeTokens)
      yield { key: `huge ${placeOf(item)}`, call: firstCall - 1, alert: { kind: "huge-result", label, tokens } };
  }
  // Consecutive misses with one cause, as when there is no cache, raise one alert.
  for (const [call, { miss }] of calls.entries())
    if (miss && miss.cause !== calls[call - 1]?.miss?.cause)
      yield { key: `miss ${call}`, call, alert: { kind: "cache-miss", ...miss } };
  yield* loopsIn(items);
}

/** One session's alerts. Each comes once, and a threshold's again only after it was left and crossed anew. */
export class Alerts {
  readonly #thresholds: Thresholds;
  readonly #told = new Set<string>();
  #pastUntil: number | undefined;
  #bloated = false;
  #bypassed = false;

  /** What the first look shows of calls up to `pastUntil` is history, and raises no alert. */
  constructor(thresholds: Thresholds, pastUntil?: number) {
    this.#thresholds = thresholds;
    this.#pastUntil = pastUntil;
  }

  check(ledger: Ledger, status: Status): Alert[] {
    const past = this.#pastUntil;
    this.#pastUntil = undefined;
    const events = [...eventsIn(ledger, this.#thresholds.hugeTokens)].filter(({ key }) => !this.#told.has(key));
    for (const { key } of events) this.#told.add(key);
    const fresh = events.filter(({ call }) => past === undefined || (ledger.calls[call]?.at ?? 0) > past);
    return [...fresh.map(({ alert }) => alert), ...this.#checkBloat(status), ...this.#checkEngine(status)];
  }

  #checkBloat({ window }: Status): Alert[] {
    const { bloat } = this.#thresholds;
    const threshold = "tokens" in bloat ? bloat.tokens : Math.round(bloat.share * (window.limit ?? Number.NaN));
    const tokens = window.tokens + window.added;
    const crossed = !this.#bloated && tokens >= threshold;
    this.#bloated = tokens >= threshold * (this.#bloated ? REARM_SHARE : 1);
    return crossed ? [{ kind: "bloat", tokens, threshold }] : [];
  }

  #checkEngine({ engine }: Status): Alert[] {
    const crossed = !this.#bypassed;
    this.#bypassed = Boolean(engine?.bypassed);
    return engine?.bypassed && crossed ? [{ kind: "engine-bypassed", lastAssembledAt: engine.lastAssembledAt }] : [];
  }
}
