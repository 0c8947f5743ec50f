/** What the server, or a report, hands to the page. Calls are numbered from 0 here, and from 1 on the page. */
import type { CachePlan, DueReason } from "@contextclaw/core";
import type { Buckets, ByType, ContextType, Review, Session } from "@contextclaw/insight";

export type { ContextType };
export type Bucket = keyof Buckets;
export type PrefixPart = NonNullable<Session["prefix"]>[number];

export const MARK_KINDS = ["sweep", "fold", "miss", "plan", "recall", "compaction"] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

export interface SessionRow {
  /** Names the session in URLs. It gives no path away. */
  key: string;
  id: string;
  /** The user's first words. */
  title?: string;
  /** The host's own name for it, such as OpenClaw's session key. */
  alias?: string;
  /** The client that wrote it, and its agent or project. */
  origin: string[];
  models: string[];
  lastAt?: number;
  calls: number;
  /** Dollars. Absent where no call has a price. */
  cost?: number;
  /** "listed": recorded usage at list prices. "subscription": the same, of usage that a plan paid for. */
  costBasis: "recorded" | "listed" | "subscription";
  unpricedCalls: number;
  /** Input tokens over all calls, and the part of them that the cache served. Absent without recorded usage. */
  cache?: { sent: number; read: number };
  /** "unknown": a store could not be read. */
  engine: "none" | "active" | "observing" | "unknown";
  /** Dollars, net of cache rewrites and recalls. Negative for a loss. */
  netSavings?: number;
  /** Context size at up to 48 evenly spaced calls. */
  trend: number[];
}

export interface SessionList {
  sessions: SessionRow[];
  /** Sessions that were found and are still being read. */
  pending: number;
  /** What could not be read, and why. */
  problems: string[];
}

/** How long what a call sent stays in the provider's cache. */
export interface CacheUse {
  ttlMs: number;
  /** For the system prompt and the tools. */
  systemTtlMs: number;
  /** The model's lifetime where none is asked for. */
  defaultTtlMs: number;
  /** Where the engine planned the cache: what the client alone would have had. 0 is no cache. */
  clientTtlMs?: number;
}

/** Requests that were billed with a call, in all. */
export interface SideCalls {
  count: number;
  tokens: number;
  cost?: number;
}

export interface Call {
  at?: number;
  model?: string;
  tokens: Buckets;
  cost?: Buckets;
  context: number;
  /** Sums to `context`. */
  byType: ByType;
  /** Tokens that the provider counted for each one that an item is estimated at. */
  scale: number;
  /** The context had no engine run. Absent where none did. */
  withoutEngine?: number;
  /** Absent where it neither read nor wrote a cache. */
  cache?: CacheUse;
  /** Its repeats in the pause after it. */
  keepAlives?: SideCalls;
  /** An advisor, a title, or a compaction on the server. */
  otherCalls?: SideCalls;
}

export interface Mark {
  call: number;
  kind: MarkKind;
  detail: string;
}

/** From the call `from` on, a stub of `tokens` stood for the item. */
export interface Step {
  from: number;
  state: "compressed" | "digest" | "pointer" | "folded";
  reason: DueReason | "arrival";
  /** Of a fold, one item bears the whole index, and the others nothing. */
  tokens: number;
  /** The pointer of the fold that it went into. */
  fold?: string;
  /** On the item that bears the index: how many steps the fold stands for. */
  foldedSteps?: number;
}

/** A block of the history. The calls from `from` up to, but not including, `until` carried it. */
export interface Item {
  type: ContextType;
  /** What kind of block it is, in words: "read result", "thinking". */
  kind: string;
  /** Its path, command or first words. */
  label?: string;
  tokens: number;
  from: number;
  until: number;
  steps?: Step[];
}

export interface SessionView extends SessionRow {
  series: Call[];
  marks: Mark[];
  items: Item[];
  /** What every request starts with, as far as the transcript shows it. */
  prefix: PrefixPart[];
  /** The engine keeps only its latest cache plan. */
  latestPlan?: Omit<CachePlan, "markers"> & { at: number };
  warnings: string[];
}

export interface ItemText {
  original: string;
  /** Characters left off the end of `original`. */
  omitted: number;
  pointer?: string;
  /** One for each of the item's steps. */
  stubs: string[];
}

/** What a replay of one session, or of the latest calls of all, has found so far. */
export interface ReviewState {
  review?: Review;
  /** From 0 to 1, until the first replay has ended. */
  progress?: number;
  error?: string;
}

export interface Report {
  createdAt: number;
  list: SessionList;
  views: Record<string, SessionView>;
  review?: Review;
  /** By session key and item index. Absent unless text was asked for. */
  texts?: Record<string, ItemText[]>;
}

export interface LiveBoot {
  mode: "live";
  api: string;
  token: string;
  /** In a host's frame: who is looking, and the fragment of the address that they last had. */
  viewer?: { id: string; place?: string };
}

export type Boot = LiveBoot | { mode: "report"; report: Report };

/** An answer to a poll. Asked again with this `version`, the server sends nothing until it changes. */
export interface Versioned<T> {
  version: string;
  value: T;
}
