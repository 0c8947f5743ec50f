/** What compression on arrival removes and keeps, beside tokenjuice. The method is in docs/benchmarks.md. */
import { exactCounter } from "@contextclaw/insight";
import { loadTranscripts } from "./bill/transcripts.ts";
import type { Group } from "./compression/cases.ts";
import { NAMES } from "./compression/compressors.ts";
import { printBills, shellResults } from "./compression/in-transcripts.ts";
import { capturedSamples, corpusSamples } from "./compression/samples.ts";
import { inGroups, percent, removed, type Score, scoreAll, total } from "./compression/score.ts";
import { printPauses, printThroughput } from "./compression/throughput.ts";
import { printTable } from "./lib/markdown.ts";

const GROUPS: Group[] = ["test", "install", "log", "search", "other", "untouched"];
const BULKY: Group[] = ["test", "install", "log"];

function printScores(sets: [string, Score[]][]): void {
  const row = ([name, scores]: [string, Score[]]) => [
    name,
    scores.length,
    total(scores, "raw"),
    ...NAMES.map((who) => percent(removed(scores, who))),
    ...(["raw", "eco", "tokenjuice"] as const).map((who) => total(scores, who, "failureLines")),
  ];
  const head = [
    "Output",
    "count",
    "tokens",
    ...NAMES.map((who) => `${who} removes`),
    "failure lines",
    "eco keeps",
    "tokenjuice keeps",
  ];
  printTable(head, sets.filter(([, scores]) => scores.length > 0).map(row));
}

const byGroup = (source: string, scores: Score[]): [string, Score[]][] =>
  GROUPS.map((group) => [`${source}${group}`, inGroups(scores, group)]);

const countTokens = await exactCounter();
const samples = capturedSamples();
const captured = await scoreAll(samples, countTokens);
const published = await scoreAll(corpusSamples(process.argv[2]), countTokens);
const outputs = [...captured, ...published];

console.log("### 1. Outputs\n");
if (published.length === 0) console.log("No corpus outputs were given: these are the captured ones alone.\n");
printScores([
  ...byGroup("captured: ", captured),
  ...byGroup("corpus: ", published),
  ["all test, install and log", inGroups(outputs, ...BULKY)],
]);
const evidence = NAMES.map((who) => `${who} ${total(captured, who, "evidence")}`).join(", ");
console.log(
  `Of ${total(captured, "raw", "evidence")} facts about the planted bugs, these are still shown: ${evidence}.`,
);
const beaten = inGroups(outputs, ...BULKY).filter(
  ({ eco, tokenjuice }) => eco.tokens > tokenjuice.tokens && eco.failureLines <= tokenjuice.failureLines,
);
console.log(
  `tokenjuice leaves fewer tokens and no fewer failure lines on: ${beaten.map(({ name }) => name).join(", ") || "none"}.\n`,
);

const stretches = (await loadTranscripts(process.argv[2])).flatMap((transcript) => transcript.stretches);
if (stretches.length > 0) {
  const recorded = await scoreAll(stretches.flatMap(shellResults), countTokens);
  console.log("### 2. Weighted by the shell results in transcripts\n");
  const weight = (group: Group) => total(inGroups(recorded, group), "raw") / total(recorded, "raw");
  const weighted = NAMES.map((who) =>
    GROUPS.reduce((sum, group) => sum + weight(group) * removed(inGroups(outputs, group), who), 0),
  );
  console.log(
    `The ratios above, weighted: ${NAMES.map((who, index) => `${who} ${percent(weighted[index] ?? 0)}`).join(", ")}.`,
  );
  console.log("The transcripts' own results, compressed:\n");
  printScores([...byGroup("", recorded), ["all", recorded]]);
  console.log("### 3. The whole bill, simulated\n");
  await printBills(stretches);
}

console.log("### Throughput\n");
await printThroughput(samples);
await printPauses();
