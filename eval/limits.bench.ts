/** Inputs at each limit and past it, each in a process of its own under a heap cap. It fails if one of them misbehaves. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { printTable } from "./lib/markdown.ts";
import { type Measured, SCENARIOS } from "./limits/scenarios.ts";

const HEAP_MB = 1024;
/** Multiples of the limit. */
const [AT, PAST] = [1, 2];

function measure(name: string, times: number): Measured {
  const args = [`--max-old-space-size=${HEAP_MB}`, join(import.meta.dirname, "limits/run-one.ts"), name, `${times}`];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }));
}

console.log(`At the limit and at ${PAST} times the limit, with ${HEAP_MB} MB of heap. Memory includes the input.\n`);
printTable(
  ["Input", "At: ms", "At: peak MB", "Past: ms", "Past: peak MB", "Time, past ÷ at"],
  Object.keys(SCENARIOS).map((name) => {
    const [at, past] = [measure(name, AT), measure(name, PAST)];
    if (at.refused || !past.refused) throw new Error(`${name}: the limit is not where it is said to be.`);
    return [name, ...[at.ms, at.peakMb, past.ms, past.peakMb].map(Math.round), (past.ms / at.ms).toFixed(2)];
  }),
);
