import { type Message, pointersIn } from "@contextclaw/core";
import { type Contender, type EnginePolicy, type PreparedStretch, replay, TARIFFS } from "@contextclaw/insight";
import { factsIn, KINDS, type Kind, textsOf } from "./facts.ts";
import { halfRemembered, originalOf, type Trials, trySearch } from "./search-trials.ts";

export interface Kept {
  all: number;
  shown: number;
  /** Not shown, but at most two recalls away. */
  recallable: number;
}

export interface Retention {
  kept: Record<Kind, Kept>;
  /** Searches for text that a recorded reply went on to copy, and for a line of each cold item. */
  searches: { needed: Trials; sampled: Trials };
}

interface Moment {
  stretch: PreparedStretch;
  view: readonly Message[];
  reply: Message;
  replayed?: EnginePolicy;
}

async function searchForNeeds({ searches }: Retention, { stretch, view, reply, replayed }: Moment): Promise<void> {
  const isShown = (fact: string) => view.findLast((message) => stretch.gauge(message).text.includes(fact));
  const lost = stretch.calls
    .get(reply)
    ?.needs()
    .find(({ fact }) => !isShown(fact));
  if (replayed && lost) await trySearch(searches.needed, replayed, lost.fact, lost.fact);
}

async function takeStock({ kept, searches }: Retention, { stretch, view, reply, replayed }: Moment): Promise<void> {
  const texts = view.flatMap(textsOf);
  const ids = [...new Set(texts.flatMap(pointersIn))];
  const fetch = (pointers: string[]) => (replayed ? Promise.all(pointers.map((id) => originalOf(replayed, id))) : []);
  const near = await fetch(ids);
  const originals = [
    ...near,
    ...(await fetch([...new Set(near.flatMap(pointersIn))].filter((id) => !ids.includes(id)))),
  ];
  // A view that was spared a compaction never had its summary.
  const said = stretch.messages
    .slice(0, stretch.messages.indexOf(reply))
    .filter(({ role }) => role !== "compactionSummary");
  const all = factsIn(said.flatMap(textsOf));
  const [shown, cold] = [factsIn(texts), factsIn(originals)];
  for (const kind of KINDS) {
    for (const fact of all[kind]) {
      kept[kind].all += 1;
      if (shown[kind].has(fact)) kept[kind].shown += 1;
      else if (cold[kind].has(fact)) kept[kind].recallable += 1;
    }
  }
  for (const sample of originals.map(halfRemembered)) {
    if (replayed && sample) await trySearch(searches.sampled, replayed, sample.query, sample.line);
  }
}

/** Takes stock at the last request of each stretch, where the most has been removed. */
export async function measureRetention(
  stretches: readonly PreparedStretch[],
  contender: Contender,
): Promise<Retention> {
  const retention: Retention = {
    kept: Object.fromEntries(KINDS.map((kind) => [kind, { all: 0, shown: 0, recallable: 0 }])) as Retention["kept"],
    searches: { needed: { asked: 0, found: 0 }, sampled: { asked: 0, found: 0 } },
  };
  await replay(stretches, {
    contender,
    tariff: TARIFFS.today,
    watch: (replayed) => async (call) => {
      await searchForNeeds(retention, { ...call, replayed });
      if (call.reply === [...call.stretch.calls.keys()].at(-1)) await takeStock(retention, { ...call, replayed });
    },
  });
  return retention;
}
