import type { SweepReason } from "@contextclaw/core";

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
