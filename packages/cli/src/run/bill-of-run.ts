import { costOf, openJournals, readLedgers } from "@contextclaw/insight";
import type { StoreAddress } from "@contextclaw/store";
import { money, plural, tokens } from "../print/format.ts";

export interface FinishedRun extends StoreAddress {
  transcripts: string[];
  since: number;
  onSubscription: boolean;
}

/** What the run's calls cost and what was saved, in a sentence. The figures are those that `analyze` gives. */
export async function billOfRun({ transcripts: paths, since, onSubscription, store, storeDir }: FinishedRun) {
  const sum = { calls: 0, unpriced: 0, cost: 0, saved: 0, fewerTokens: 0 };
  const unpriced = new Set<string>();
  const journals = openJournals({ store: store === "level" ? undefined : store, storeDir });
  try {
    for await (const { ledger } of paths.length > 0 ? readLedgers({ paths, since }, { journals, whole: true }) : []) {
      const calls = ledger.calls.flatMap((call) => [call, ...(call.sideCalls ?? [])]);
      sum.calls += calls.length;
      onSubscription ||= ledger.session.subscription === true;
      sum.cost += costOf(ledger.sums) ?? 0;
      sum.saved += ledger.engine?.savings.money?.net ?? 0;
      sum.fewerTokens += ledger.engine?.savings.tokens ?? 0;
      for (const { cost, model = "an unnamed model" } of calls.filter((call) => !call.cost || !call.recorded)) {
        sum.unpriced++;
        unpriced.add(cost ? `${model}, which reported no usage` : model);
      }
    }
  } finally {
    await journals.close();
  }
  if (sum.calls === 0) return "no model calls.";
  const sent = `${tokens(Math.abs(sum.fewerTokens))} ${sum.fewerTokens < 0 ? "more" : "fewer"} tokens`;
  const noPrice = `No cost is known for ${[...unpriced].join(" and ")}.`;
  if (sum.unpriced === sum.calls) return `${plural(sum.calls, "call")}, and about ${sent} sent. ${noPrice}`;
  const cost = `${money(sum.cost)}${onSubscription ? " at list prices" : ""}`;
  const saved =
    sum.saved < 0 ? `saved nothing, and added about ${money(-sum.saved)}` : `saved about ${money(sum.saved)}`;
  return `${plural(sum.calls, "call")} cost ${cost}; ${saved} (${sent}).${sum.unpriced > 0 ? ` ${noPrice}` : ""}`;
}
