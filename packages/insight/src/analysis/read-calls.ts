import { findProfile, type ModelOverrides } from "@contextclaw/core";
import { bucketsOf } from "../ledger/buckets.ts";
import type { BilledCall, Ledger } from "../ledger/ledger.ts";
import { ledgerOptionsOf } from "../ledger/open-journals.ts";
import { isWithin } from "../ledger/period.ts";
import { priceUsage, sideCallsOf } from "../ledger/price-usage.ts";
import { readUsage, type UsageOptions } from "../read/read-usage.ts";
import { isCall, type RecordedMessage } from "../session.ts";
import { findSources } from "../sources/find-sources.ts";
import { createSubscriptionTest } from "../sources/subscriptions.ts";
import type { LedgerReading } from "./read-ledgers.ts";
import { maySelect, type Selection, selects } from "./selection.ts";

export type CallReading = UsageOptions & Pick<LedgerReading, "journals" | "models">;

/** A reply's own call, and those that were billed beside it. */
function billedCallsOf(reply: RecordedMessage, models?: ModelOverrides): BilledCall[] {
  const { usage, model, provider, timestamp: at } = reply;
  if (!usage) return [];
  const query = { model, provider, at };
  const price = priceUsage(usage, findProfile(query, models));
  const own = { model, at, recorded: true, tokens: bucketsOf(usage), cost: price?.cost, priced: price?.priced };
  return [own, ...sideCallsOf(usage, query, models)];
}

/** The recorded calls of the selected sessions, with their prices. Much faster than ledgers, as no text is looked at. */
export async function* readCalls(
  selection: Selection,
  options: CallReading,
): AsyncGenerator<{ session: Ledger["session"]; calls: BilledCall[] }> {
  const { since, until } = selection;
  const sources = findSources(selection.paths, options).filter((source) => maySelect(selection, source));
  const isOnPlan = createSubscriptionTest();
  for await (const whole of readUsage(sources, options)) {
    if (!selects(selection, whole)) continue;
    const { stretches, ...session } = whole;
    session.subscription = isOnPlan(session);
    const record = session.part ? undefined : await options.journals?.read(session.id);
    const { models } = ledgerOptionsOf(record, options.models);
    const replies = stretches.flatMap(({ messages }) => messages.filter(isCall));
    const isWanted = ({ timestamp }: RecordedMessage) => isWithin(selection, timestamp);
    const calls = replies
      .filter((reply) => isWanted(reply) || reply.usage?.sideCalls)
      .flatMap((reply) => billedCallsOf(reply, models))
      .filter(({ at }) => isWithin(selection, at));
    if (calls.length > 0 || replies.some(isWanted) || (since ?? until) === undefined) yield { session, calls };
  }
}
