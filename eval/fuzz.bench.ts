/**
 * Fuzzes the parsers, each against an oracle, and exits with 1 on a finding.
 *
 *     node eval/fuzz.bench.ts [--runs N | --seconds N] [--seed N] [--only WORD]
 *
 * `--runs` and `--seconds` count for each target. `--only` picks the targets whose name has the word.
 */
import { parseArgs } from "node:util";
import * as fc from "fast-check";
import { COMPRESSION_TARGETS } from "./fuzz/compression.ts";
import { GROWTH_TARGETS } from "./fuzz/growth.ts";
import { JSON_TARGETS } from "./fuzz/json.ts";
import { REPLY_TARGETS } from "./fuzz/replies.ts";
import { SHELL_TARGETS } from "./fuzz/shell.ts";
import { STUB_TARGETS } from "./fuzz/stubs.ts";
import { printTable } from "./lib/markdown.ts";

const DEFAULT_SECONDS = 3;
const TARGETS = {
  ...SHELL_TARGETS,
  ...JSON_TARGETS,
  ...REPLY_TARGETS,
  ...STUB_TARGETS,
  ...COMPRESSION_TARGETS,
  ...GROWTH_TARGETS,
};

const option = { type: "string" } as const;
// `npm run bench` gives every benchmark the corpus, which this one does not need.
const { values } = parseArgs({
  allowPositionals: true,
  options: { runs: option, seconds: option, seed: option, only: option },
});

function refuse(problem: string): never {
  console.error(problem);
  process.exit(2);
}

function numberOf(name: "runs" | "seconds" | "seed"): number | undefined {
  const given = values[name];
  if (given !== undefined && !/^[1-9]\d{0,8}$/.test(given)) refuse(`--${name} takes a whole number from 1 on.`);
  return given === undefined ? undefined : Number(given);
}

const seed = numberOf("seed") ?? 1;
const runs = numberOf("runs");
const seconds = numberOf("seconds") ?? (runs ? undefined : DEFAULT_SECONDS);
const chosen = Object.entries(TARGETS).filter(([name]) => name.includes(values.only ?? ""));
if (chosen.length === 0) refuse(`--only takes a part of one of:\n${Object.keys(TARGETS).join("\n")}`);

/** A search that ends by the clock has to leave time to shrink what it finds, so it is run in batches. */
const BATCH = 20;
/** Each batch has a seed of its own, and two values of `--seed` should share none. */
const SEEDS_APART = 1_000_003;

/** Prints what it finds. */
async function search(name: string, property: fc.Property<unknown>): Promise<(string | number)[]> {
  const deadline = performance.now() + 1000 * (seconds ?? Infinity);
  let done = 0;
  for (let batch = seed * SEEDS_APART; done < (runs ?? Infinity) && performance.now() < deadline; batch++) {
    const numRuns = Math.min(BATCH, (runs ?? Infinity) - done);
    done += numRuns;
    try {
      await fc.assert(property, { seed: batch, numRuns });
    } catch (error) {
      process.exitCode = 1;
      const { message, cause } = error as Error;
      console.log(`### ${name}\n\n${/^Counterexample.*/m.exec(message)?.[0] ?? message}\n\n${cause}\n`);
      console.log(`Again: node eval/fuzz.bench.ts --only '${name}' --seed ${seed} --runs ${done}\n`);
      return [name, done, "FOUND"];
    }
  }
  return [name, done, "nothing"];
}

const rows = [];
for (const [name, property] of chosen) rows.push(await search(name, property));
printTable([`Target, seed ${seed}`, "runs", "finding"], rows);
