/** Ties a replay to the recorded usage, so that it comes to the real bill. */
import {
  findProfile,
  hasExpired,
  type Message,
  type ModelOverrides,
  priceOf,
  type Tariff,
  withLifetime,
  withPrices,
} from "@contextclaw/core";
import { type Buckets, totalOf } from "../ledger/buckets.ts";
import type { LedgerCall } from "../ledger/ledger.ts";
import type { PlannedCall, PreparedStretch } from "./stretch.ts";

interface Calibration {
  /** The ledger's call for each reply. */
  calls: ReadonlyMap<Message, LedgerCall>;
  /** The cache's lifetime in the record. */
  ttlMs: number;
  /** Without it, the replay is not in dollars. */
  pricing?: { models?: ModelOverrides };
  /** An engine made the recorded requests smaller, and they are wanted as they would have been without it. */
  undoEngine?: boolean;
}

/** Tokenizers differ from the estimate by no more than this. */
const SCALES = { least: 0.7, most: 1.8 };

/** Keeps a few small steps, in which the framing outweighs the text, from deciding the scale. */
const PRIOR = { weight: 1000, scale: 1 };

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

interface Request {
  reply: Message;
  call: LedgerCall;
  /** The counted tokens of the messages before the reply. */
  shown: number;
}

/** The median over all growth, so that large results decide it, and hidden text or pruning in a few steps does not. */
function fitScale(requests: readonly Request[]): number {
  const steps = requests
    .slice(1)
    .map(({ call, shown }, at) => {
      const before = requests[at] as Request;
      const weight = shown - before.shown;
      return { weight, scale: (call.promptTokens - before.call.promptTokens) / weight };
    })
    .concat(PRIOR)
    .filter(({ weight, scale }) => weight > 0 && scale > 0)
    .sort((a, b) => a.scale - b.scale);
  let left = steps.reduce((sum, { weight }) => sum + weight, 0) / 2;
  for (const { weight, scale } of steps) {
    left -= weight;
    if (left <= 0) return clamp(scale, SCALES.least, SCALES.most);
  }
  return 1;
}

/** A call that wrote any of its tokens for the long lifetime is taken to have written all so. */
export function costAt(tokens: Buckets, tariff: Tariff): number {
  const { cacheWrite, cacheWrite1h } = tokens;
  const own = cacheWrite1h > 0 && tariff.longCache ? withLifetime(tariff, tariff.longCache.ttlMs) : tariff;
  return priceOf({ ...tokens, cacheWrite: cacheWrite + cacheWrite1h }, own);
}

/** The model's list prices of that day, raised or lowered to the cost that was recorded. */
function tariffOf({ model, provider, at, tokens, cost }: LedgerCall, models?: ModelOverrides): Tariff {
  const { tariff } = findProfile({ model, provider, at }, models);
  const listed = costAt(tokens, tariff);
  return withPrices(tariff, { input: cost && listed > 0 ? (tariff.input * totalOf(cost)) / listed : 0 });
}

function requestsIn({ messages, gauge }: PreparedStretch, calls: Calibration["calls"]): Request[] {
  let shown = 0;
  return messages.flatMap((reply) => {
    const call = calls.get(reply);
    const request = call?.recorded ? [{ reply, call, shown }] : [];
    shown += gauge(reply).tokens;
    return request;
  });
}

export const sideCostOf = ({ sideCalls = [] }: LedgerCall): number =>
  sideCalls.reduce((sum, { cost }) => sum + (cost ? totalOf(cost) : 0), 0);

/** The stretch with each call tied to its record. */
export function calibrate(stretch: PreparedStretch, calibration: Calibration): PreparedStretch {
  const { ttlMs, pricing, undoEngine } = calibration;
  const calls = new Map(stretch.calls);
  const requests = requestsIn(stretch, calibration.calls);
  const [first] = requests;
  if (!first) return stretch;

  const fitted = fitScale(requests);
  const beyond = Math.round(first.call.promptTokens - fitted * first.shown);
  const isStart = stretch.messages.find(({ role }) => role === "assistant") === first.reply;
  // Behind a history, what is beyond the messages is not all fixed. The ledger saw the session start.
  const most = isStart ? Math.max(0, beyond) : (first.call.context["system-prompt"] ?? 0);
  const fixedTokens = beyond > 0 ? Math.min(beyond, most) : most;
  const writes = requests.some(({ call }) => call.tokens.cacheWrite + call.tokens.cacheWrite1h > 0);
  let apart = false;

  for (const [at, { reply, call, shown }] of requests.entries()) {
    const { promptTokens, tokens, miss } = call;
    const room = promptTokens - fixedTokens;
    // Less room than the messages need means that the host had pruned them.
    const scale = undoEngine || shown === 0 ? fitted : clamp(room / shown, 0, fitted);
    const sentBefore = Math.min(promptTokens, requests[at - 1]?.call.promptTokens ?? 0);
    const idleMs = (call.at ?? 0) - (requests[at - 1]?.call.at ?? call.at ?? 0);
    const history = Math.max(0, tokens.cacheRead - fixedTokens);
    const lostAll = history === 0 && sentBefore > fixedTokens;
    if (call.opensTurn) apart = call.timed === true && miss?.cause === "expired";
    calls.set(reply, {
      ...(calls.get(reply) as PlannedCall),
      recorded: {
        at: call.at,
        tariff: pricing && tariffOf(call, pricing.models),
        scale,
        unseen: undoEngine ? 0 : room - scale * shown,
        read: { fixed: Math.min(1, tokens.cacheRead / Math.max(1, Math.min(fixedTokens, promptTokens))), history },
        lost: lostAll ? Number.POSITIVE_INFINITY : Math.max(0, sentBefore - tokens.cacheRead),
        cause: miss?.cause,
        writes,
        outlivedMs: miss?.cause !== "expired" && hasExpired({ ttlMs }, idleMs) ? idleMs : 0,
        apart,
        sideCost: pricing ? sideCostOf(call) : 0,
      },
    });
  }
  return { ...stretch, calls, fixedTokens };
}
