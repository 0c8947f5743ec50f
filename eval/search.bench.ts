/** How well search ranks, and what it costs in a huge session. The method is in docs/benchmarks.md. */
import { loadTranscripts } from "./bill/transcripts.ts";
import { printTable, share } from "./lib/markdown.ts";
import { median } from "./lib/quantile.ts";
import { resultsOf } from "./search/items.ts";
import { measureRanks, QUERIES, type Query, type Ranks, TOP } from "./search/measure-ranks.ts";
import { measureScale, type Scale } from "./search/measure-scale.ts";

const SIZES = [16e6, 160e6];
/** A transcript with fewer queries of a kind says little alone. */
const ENOUGH_QUERIES = 10;

const within = (ranks: number[], top: number): number => ranks.filter((rank) => rank <= top).length;

function rankRow(runs: Ranks[], kind: Query): (string | number)[] {
  const all = runs.flatMap((ranks) => ranks[kind]);
  const large = runs.map((ranks) => ranks[kind]).filter(({ length }) => length >= ENOUGH_QUERIES);
  const each = large.map((ranks) => within(ranks, TOP) / ranks.length);
  const spread = each.length > 0 ? `${share(median(each), 1)} / ${share(Math.min(...each), 1)}` : "–";
  return [kind, all.length, share(within(all, 1), all.length), share(within(all, TOP), all.length), spread];
}

function scaleRow(scale: Scale): (string | number)[] {
  const { chars, items, scanMs, firstMs, medianMs, worstMs, afterAddingMs, indexBytes, found } = scale;
  const times = [firstMs, medianMs, worstMs, afterAddingMs].map((ms) => (ms / scanMs).toFixed(2));
  const size = `${Math.round(chars / 1e6)} million, ${items} items`;
  return [size, `${Math.round(scanMs)} ms`, ...times, (indexBytes / chars).toFixed(2), share(found, 1)];
}

const transcripts = await loadTranscripts(process.argv[2]);
if (transcripts.length > 0) {
  const runs: Ranks[] = [];
  for (const { stretches } of transcripts) runs.push(await measureRanks(stretches));
  console.log("### Where the wanted item ranks\n");
  printTable(
    ["The agent searches for", "queries", "first", "in the first five", "median / worst transcript"],
    QUERIES.map((kind) => rankRow(runs, kind)),
  );

  const results = transcripts.flatMap(({ stretches }) =>
    stretches.flatMap((each) => [...resultsOf(each.messages).values()]),
  );
  const samples = [...new Map(results.map((item) => [item.id, item])).values()];
  console.log("### One large session, with times relative to reading all of it once\n");
  printTable(
    ["Characters", "reading all", "first search", "median", "worst", "after a new item", "bytes a character", "first"],
    (await measureScale(samples, SIZES)).map(scaleRow),
  );
}
