import type { ContentType } from "./content-type.ts";
import type { SweepReason } from "./journal.ts";
import type { CachePlan, ModelOverrides } from "./models/profile.ts";

export type WaitReason =
  "nothing-due" | "does-not-pay" | "thinking-bound" | "no-recall-tool" | "store-unavailable" | "engine-fault";

export interface Tally {
  items: number;
  tokens: number;
}

/** What one `assemble` did. All token figures are estimates. */
export interface Report {
  /** The sweep that this call made. */
  sweep?: { reason: SweepReason; items: number; tokensSaved: number };
  /** The fold in view: its pointer, and how many steps it stands for. */
  fold?: { id: string; steps: number };
  /** Why there was no sweep. `detail` is a sentence for people. */
  waiting?: { reason: WaitReason; detail: string };
  /** The messages as they came, and as they go out (under `observe`: as they would). */
  originalTokens: number;
  viewTokens: number;
  /** Tokens of the view by type. */
  byType: Partial<Record<ContentType, number>>;
  /** What is behind pointers, by type, at its original size. */
  cold: Partial<Record<ContentType, Tally>>;
  /** What the next sweep would take out. */
  due: Tally;
  /** Pointers whose excerpts this call brought back unasked. */
  rehydrated: string[];
  /** The view is still over the token budget, so the host must compact. */
  overBudget: boolean;
  /** So much of the old history cannot be folded that the host's own compaction would lower the bill. */
  shouldCompact?: boolean;
  observed: boolean;
  /** The model is in no price list, and was given the rules of this one. */
  guessedFrom?: string;
  warnings: string[];
}

/** What Anthropic's `clear_tool_uses` is to be asked for in this request: all but the newest `keep` tool uses. */
export interface ClearingPlan {
  keep: number;
  excludeTools: string[];
}

/** What the cache plan is learnt from. */
export interface CacheMemory {
  /** The latest times that the default cache lapsed: after how long, and how many tokens were added since the time before. */
  pauses: { ms?: number; written: number }[];
  /** Tokens added since the last of them. */
  written: number;
  /** The latest system prompts with their tools, and when each was last sent. */
  prefixes: { cadence: "step" | "turn"; signature: string; at: number }[];
  plan?: Omit<CachePlan, "markers">;
}

/** The latest `assemble` of a session, as the store keeps it. */
export interface SessionStatus {
  at: number;
  model?: string;
  /** The `models` setting, so that `status` prices the calls as the engine does. */
  models?: ModelOverrides;
  preset: string;
  cadence: "step" | "turn";
  tokenBudget?: number;
  /** User turns in the history that was assembled. */
  turns: number;
  /** Signatures of the history's start and end, to tell whether the next request continues this one. */
  head?: string;
  tail?: string;
  /** The fold that held for that history, and whether the provider was asked to clear results. */
  fold?: string;
  clearing?: boolean;
  /** Whether the request was without idle turns, so that the thinking made over it is bound to a history without them. */
  skipsIdle?: boolean;
  cache?: CacheMemory;
  /** Stored decisions that the request did not apply. */
  withheld?: "all" | "arguments";
  report: Report;
}
