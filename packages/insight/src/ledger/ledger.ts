/** The accounts of one session. Money is in dollars, and absent where the model has no known price. */
import type { ContentType, EvictionStep, SweepReason } from "@contextclaw/core";
import type { Session, Stretch } from "../session.ts";
import type { Buckets } from "./buckets.ts";

/** "unrecorded" is what the provider counted and the transcript does not show, such as hidden reasoning. */
export type ContextType = ContentType | "unrecorded";

export type ByType = Partial<Record<ContextType, number>>;

export type MissCause =
  | "expired"
  | "model-changed"
  | "compaction"
  | "branch"
  | "sweep"
  | "history-edited"
  | "prefix-changed"
  | "provider"
  | "no-cache";

export interface Miss {
  cause: MissCause;
  /** Sent before, and yet not read from the cache. */
  tokens: number;
  /** What they cost beyond a cache read. */
  extraCost?: number;
  idleMs?: number;
}

export interface LedgerCall {
  /** The reply is `session.stretches[stretch].messages[message]`. */
  stretch: number;
  message: number;
  at?: number;
  model?: string;
  provider?: string;
  /** False where the transcript has no usage, so that `tokens` is an estimate. */
  recorded: boolean;
  tokens: Buckets;
  promptTokens: number;
  /** Where `promptTokens` is the sum of several requests, as around an advisor: the size of the last. */
  lastPromptTokens?: number;
  cost?: Buckets;
  /** Dollars per token. */
  rates?: Buckets;
  /** Whether `cost` stands in the transcript, or is `tokens` at list prices. */
  priced?: "recorded" | "list";
  /** An estimated split of `promptTokens`. */
  context: ByType;
  /** Tokens that the provider counted for each one estimated: multiply an item's `tokens` by it. */
  scale: number;
  miss?: Miss;
  /** Where the engine planned the cache: how long it would have lived otherwise. 0 is no cache. */
  clientTtlMs?: number;
  /** Estimated: omitted text that was put back for a summary. */
  restoredTokens?: number;
  /** It answers the user, and not a tool. */
  opensTurn: boolean;
  /** It is part of a turn that a timer started, such as a heartbeat. */
  timed?: boolean;
  /** It was sent a brief, and not the history. */
  briefed?: boolean;
  /** How often the reply called the recall tool. */
  recalls: number;
  /** The reply did nothing but recall. */
  recallOnly?: boolean;
  /** An estimate, where the session has a journal. */
  withoutEngine?: { promptTokens: number; cost?: number };
  /** An advisor, a compaction on the server, or a keep-alive. They count in the sums, and say nothing of this call's window. */
  sideCalls?: BilledCall[];
}

export type BilledCall = Pick<LedgerCall, "at" | "model" | "recorded" | "tokens" | "cost" | "priced"> & {
  keepAlive?: boolean;
};

export interface ItemStep extends EvictionStep {
  /** The index of the first call after it. */
  call: number;
}

/** A stretch has one for each of `describeHistory`'s items, in the same order. */
export interface LedgerItem {
  stretch: number;
  message: number;
  block: number;
  type: ContentType;
  /** What the block is to its tool. */
  part: "arguments" | "result" | "other";
  tool?: string;
  label: string;
  /** Its pointer, which is equal for equal content. Empty for what is never evicted. */
  id: string;
  path?: string;
  /** Estimated, when whole. */
  tokens: number;
  /** The requests that held it, and the estimated tokens that it took in all of them. */
  sends: number;
  carriedTokens: number;
  /** Its share of those requests' recorded tokens, and of their cost. */
  billedTokens: number;
  cost: number;
  /** The part of `cost` that its first request made. */
  firstCost: number;
  /** The index of that request. */
  firstCall: number;
  inherited: boolean;
  steps?: ItemStep[];
  /** Set on the result of a file read. */
  read?: { lines: number; ranged: boolean };
}

export interface Savings {
  /** Tokens not sent, over all calls. */
  tokens: number;
  /** `net` is `gross` less `rewrites` and `recalls`, and may be negative. */
  money?: { net: number; gross: number; rewrites: number; recalls: number };
}

export interface EngineLedger {
  /** `call` is the index of the first call after the event. It is `calls.length` until there is one. */
  sweeps: { at: number; call: number; reason: SweepReason; items: number; tokensSaved: number; observed: boolean }[];
  recalls: { at: number; call: number; ids: string[]; tokens: number }[];
  savings: Savings;
}

/** Sums over calls. `tokens` holds recorded usage only, and `cost` what of it could be priced. */
export interface Sums {
  calls: number;
  tokens: Buckets;
  cost: Buckets;
  unpricedCalls: number;
  /** Calls without recorded usage, which are in none of the above. */
  estimated: { calls: number; tokens: number };
}

/** It holds no message text, bar the items' labels and stubs. */
export interface Ledger {
  session: Omit<Session, "stretches">;
  /** `call` is the index of the stretch's first call. */
  stretches: { cause: Stretch["cause"]; call: number }[];
  calls: LedgerCall[];
  /** Side calls within the ledger's period whose replies lie outside it. They count in the sums. */
  strayCalls: BilledCall[];
  items: LedgerItem[];
  sums: Sums;
  /** The input side of all calls, by what filled it. */
  byType: Partial<Record<ContextType, { tokens: number; cost: number }>>;
  /** How long the cache lives after the last call. */
  ttlMs: number;
  engine?: EngineLedger;
}
