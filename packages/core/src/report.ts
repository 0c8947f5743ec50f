import type { ContentType } from "./content-type.ts";
import type { SweepReason } from "./journal.ts";
import type { ModelOverrides } from "./models/profile.ts";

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
  observed: boolean;
  /** The model is in no price list, and was given the rules of this one. */
  guessedFrom?: string;
  warnings: string[];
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
  /** Stored decisions that the request did not apply. */
  withheld?: "all" | "arguments";
  report: Report;
}
