/** A session of 10,000 turns that is never compacted: what its view, its journal and one `assemble` come to. */
import { estimateTokens, type Message } from "@contextclaw/core";
import { createGauge, openEnginePolicy, TARIFFS } from "@contextclaw/insight";
import { alwaysOn } from "./always-on/workload.ts";
import { printTable } from "./lib/markdown.ts";
import { quantile } from "./lib/quantile.ts";

const MARKS = [500, 2000, 10_000];
/** Each row is of this many turns before its mark. */
const SPAN = 200;

const history = alwaysOn(160, 1);
const gauge = createGauge(estimateTokens);
const policy = await openEnginePolicy({}, TARIFFS.today, "turn");
const starts = history.flatMap(({ role }, index) => (role === "user" ? index : []));
const tokensOf = (messages: readonly Message[]) => messages.reduce((sum, message) => sum + gauge(message).tokens, 0);

const rows = [];
let [sizes, times, ratios]: [number[], number[], number[]] = [[], [], []];
for (const [index, start] of starts.slice(0, MARKS.at(-1)).entries()) {
  const isMeasured = MARKS.some((mark) => index >= mark - SPAN && index < mark);
  // Between the marks, one turn in five is enough to keep the folds coming.
  if (!isMeasured && index % 5 > 0) continue;
  const messages = history.slice(0, start);
  const began = performance.now();
  const view = await policy.assemble({ messages, now: history[start]?.timestamp ?? 0 });
  const took = performance.now() - began;
  if (!isMeasured) continue;
  JSON.stringify(messages);
  ratios.push(took / (performance.now() - began - took));
  times.push((1000 * took) / messages.length);
  sizes.push(tokensOf(view.filter(({ role }) => role !== "user")));
  if (!MARKS.includes(index + 1)) continue;
  const { entries } = await policy.store.readJournal(policy.sessionId);
  rows.push([
    index + 1,
    quantile(sizes, 0.5),
    Math.max(...sizes),
    tokensOf(view.filter(({ role }) => role === "user")),
    quantile(times, 0.5).toFixed(2),
    quantile(ratios, 0.5).toFixed(2),
    Math.round(JSON.stringify(entries).length / 1000),
  ]);
  [sizes, times, ratios] = [[], [], []];
}
await policy.close();
printTable(
  ["turns", "view, median", "largest", "user's words", "µs per message", "over `JSON.stringify`", "journal, kB"],
  rows,
);
