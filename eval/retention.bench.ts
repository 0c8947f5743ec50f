/** How much of a transcript's detail the model can still see, or get back. The method is in docs/benchmarks.md. */
import { CONTENDERS, type ContenderName, NAMES } from "./bill/contenders.ts";
import { loadTranscripts } from "./bill/transcripts.ts";
import { printTable, share } from "./lib/markdown.ts";
import { KINDS, type Kind } from "./retention/facts.ts";
import { measureRetention, type Retention } from "./retention/measure-retention.ts";

const COMPARED = NAMES.filter((name) => !/No engine|fixed lifetime|(aggressive|classic)`, turn/.test(name));
const PER_TRANSCRIPT: ContenderName[] = [
  "Anthropic's server-side clearing",
  "`balanced`, step",
  "`balanced`, turn",
  "`aggressive`, step",
];

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** A loss never rounds to nothing. */
function keptCell(runs: readonly Retention[], kinds: readonly Kind[]): string {
  const counts = runs.flatMap(({ kept }) => kinds.map((kind) => kept[kind]));
  const [all = 0, shown = 0, recallable = 0] = (["all", "shown", "recallable"] as const).map((key) =>
    total(counts.map((count) => count[key])),
  );
  const lost = all - shown - recallable;
  return `${share(shown, all)} / ${share(recallable, all)} / ${lost > 0 && lost < all / 200 ? "<1%" : share(lost, all)}`;
}

function searchCell(runs: readonly Retention[], query: keyof Retention["searches"]): string {
  const asked = total(runs.map(({ searches }) => searches[query].asked));
  return `${share(total(runs.map(({ searches }) => searches[query].found)), asked)} of ${asked}`;
}

const transcripts = await loadTranscripts(process.argv[2]);
const results = new Map<ContenderName, Retention[]>();
for (const name of transcripts.length > 0 ? COMPARED : []) {
  const runs: Retention[] = [];
  for (const { stretches } of transcripts) runs.push(await measureRetention(stretches, CONTENDERS[name]));
  results.set(name, runs);
}

if (results.size > 0) {
  console.log("### Shown / at most two recalls away / neither\n");
  printTable(
    ["Engine", ...KINDS],
    [...results].map(([name, runs]) => [name, ...KINDS.map((kind) => keptCell(runs, [kind]))]),
  );

  console.log("### The same per transcript, all kinds together\n");
  const cellsOf = (index: number) =>
    PER_TRANSCRIPT.map((name) => keptCell(results.get(name)?.slice(index, index + 1) ?? [], KINDS));
  printTable(
    ["Transcript", ...PER_TRANSCRIPT],
    transcripts.map(({ name }, index) => [name, ...cellsOf(index)]),
  );

  console.log("### The right item among the top three of a search\n");
  const engines = [...results].filter(([name]) => "settings" in CONTENDERS[name]);
  printTable(
    ["Engine", "text that a reply went on to copy", "four words from the middle of an item"],
    engines.map(([name, runs]) => [name, searchCell(runs, "needed"), searchCell(runs, "sampled")]),
  );
}
