import { compressOutput } from "@contextclaw/core/compress/compress-output";
import { printTable } from "../lib/markdown.ts";
import type { Sample } from "./samples.ts";

/** The most that OpenClaw passes on. */
const TYPICAL = 64_000;
const SIZES = [TYPICAL, 16 * TYPICAL, 128 * TYPICAL];
const ROUNDS = 5;
const REAL = ["make-pytest-fail", "jest-ci-fail", "go-verbose-pass", "pip-install", "worker-log", "grep", "find"];

/** Each is repeated without a line break: what makes a careless pattern backtrack. */
const AWKWARD = ["a", " ", "0", "a/", "\x1b[", "1 passed, ", "\r", "error 0 ", "10:00:00 id="];

/** In MB/s of CPU time, at best: classifying, filtering and the fidelity check. */
function speed(command: string, unit: string, size: number): number {
  const output = Buffer.from(unit.repeat(Math.ceil(size / unit.length))).toString();
  const repeats = Math.ceil(1_000_000 / size);
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const start = process.threadCpuUsage();
    for (let done = 0; done < repeats; done++)
      compressOutput({ command, output, succeeded: true, level: "eco", mayOmit: true });
    const { user, system } = process.threadCpuUsage(start);
    best = Math.min(best, user + system);
  }
  return Math.round((repeats * Buffer.byteLength(output)) / Math.max(1, best));
}

export function printThroughput(samples: readonly Sample[]): void {
  const rows = samples
    .filter(({ name }) => REAL.includes(name))
    .map(({ name, command, output }) => [name, ...SIZES.map((size) => speed(command, output, size))]);
  const slowest = (size: number) =>
    Math.min(
      ...AWKWARD.flatMap((unit) =>
        ["npm test", "docker logs web", "rg x"].map((command) => speed(command, unit, size)),
      ),
    );
  rows.push(["slowest one-line input", ...SIZES.map((size, index) => (index < 2 ? slowest(size) : "–"))]);
  // The cost is per line, so the shorter the lines, the fewer bytes a second.
  rows.push(["one-letter lines", ...SIZES.map((size, index) => (index < 2 ? speed("npm test", "a\nb\n", size) : "–"))]);
  printTable(["MB/s under `eco`", "64 kB", "1 MB", "8 MB"], rows);
}
