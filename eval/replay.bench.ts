/** How near `replay` with no change comes to the recorded cost, and what the engine saves at the real prices. */
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { findSources, LatestCalls, readLedgers, review } from "@contextclaw/insight";
import { printTable } from "./lib/markdown.ts";

async function figuresOf(path: string) {
  const latest = new LatestCalls(Number.POSITIVE_INFINITY);
  for await (const { session, ledger } of readLedgers({ paths: [path] }, { whole: true })) latest.add(session, ledger);
  const { replayed, advice } = await review(latest);
  const saved = advice.reduce((sum, { kind, cost }) => sum + (kind === "old-results" ? (cost ?? 0) : 0), 0);
  return { calls: replayed.calls, recorded: replayed.recorded ?? 0, baseline: replayed.baseline ?? 0, saved };
}

const row = (name: string, { calls, recorded, baseline, saved }: Awaited<ReturnType<typeof figuresOf>>) => [
  name,
  calls,
  recorded.toFixed(2),
  (baseline / recorded).toFixed(3),
  (1 - saved / baseline).toFixed(2),
];

const corpus = process.argv[2];
if (corpus) {
  const folder = existsSync(join(corpus, "sessions")) ? join(corpus, "sessions") : corpus;
  const rows = [];
  const all = { calls: 0, recorded: 0, baseline: 0, saved: 0 };
  for (const path of new Set(findSources([folder]).map((source) => source.path))) {
    const own = await figuresOf(path);
    for (const name of ["calls", "recorded", "baseline", "saved"] as const) all[name] += own[name];
    if (own.recorded > 0) rows.push(row(basename(path), own));
  }
  printTable(
    ["", "Calls", "Recorded, $", "Replayed / recorded", "Bill with `balanced`"],
    [...rows.sort(), row("All", all)],
  );
} else console.log("This needs a corpus of transcripts with recorded usage.");
