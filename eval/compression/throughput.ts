import { compressOutput, PART } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { printTable } from "../lib/markdown.ts";
import type { Sample } from "./samples.ts";

/** The most that OpenClaw passes on. */
const TYPICAL = 64_000;
const SIZES = [TYPICAL, 16 * TYPICAL, 128 * TYPICAL];
const COMMANDS = ["npm test", "docker logs web", "rg x"];
const ROUNDS = 5;
const REAL = ["make-pytest-fail", "jest-ci-fail", "go-verbose-pass", "pip-install", "worker-log", "grep", "find"];

/** Each is repeated to one long line: what makes a careless pattern backtrack. */
const AWKWARD = ["a", " ", "0", "a/", "\x1b[", "1 passed, ", "\r", "error 0 ", "10:00:00 id="];

/** In MB/s of CPU time, at best: classifying, filtering and the fidelity check. */
async function speed(command: string, unit: string, size: number): Promise<number> {
  const output = Buffer.from(unit.repeat(Math.ceil(size / unit.length))).toString();
  const repeats = Math.ceil(1_000_000 / size);
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const start = process.threadCpuUsage();
    for (let done = 0; done < repeats; done++)
      await compressOutput({ command, output, succeeded: true, level: "eco", mayOmit: true });
    const { user, system } = process.threadCpuUsage(start);
    best = Math.min(best, user + system);
  }
  return Math.round((repeats * Buffer.byteLength(output)) / Math.max(1, best));
}

export async function printThroughput(samples: readonly Sample[]): Promise<void> {
  const rows: (string | number)[][] = [];
  const addRow = async (name: string, measure: (size: number) => Promise<number>, sizes = SIZES) => {
    const row: (string | number)[] = [name];
    for (const size of SIZES) row.push(sizes.includes(size) ? await measure(size) : "–");
    rows.push(row);
  };
  for (const { name, command, output } of samples.filter((sample) => REAL.includes(sample.name)))
    await addRow(name, (size) => speed(command, output, size));
  const slowest = async (size: number) => {
    const speeds = [];
    for (const unit of AWKWARD) {
      // A line longer than a part would be passed over.
      const line = `${unit.repeat(Math.min(size, PART.characters - 1) / unit.length)}\n`;
      for (const command of COMMANDS) speeds.push(await speed(command, line, size));
    }
    return Math.min(...speeds);
  };
  await addRow("slowest long line", slowest, SIZES.slice(0, 2));
  // The cost is per line, so the shorter the lines, the fewer bytes a second.
  await addRow("one-letter lines", (size) => speed("npm test", "a\nb\n", size), SIZES.slice(0, 2));
  printTable(["MB/s under `eco`", "64 kB", "1 MB", "8 MB"], rows);
}

const HUGE = 10_000_000;
const FLOODS = {
  newlines: "\n",
  "one letter": "a",
  "one-letter lines": "a\nb\n",
  redraws: "1%\r",
  colours: "\x1b[1ma\n",
};

/** The longest that `engine.admit` keeps a timer waiting. */
export async function printPauses(): Promise<void> {
  const engine = await createEngine({ store: "memory", compression: "eco" });
  const call = { type: "toolCall", id: "call", name: "exec", arguments: { command: "npm test" } } as const;
  const rows = [];
  for (const [name, unit] of Object.entries(FLOODS)) {
    const result = { role: "toolResult", content: [{ type: "text", text: unit.repeat(HUGE / unit.length) }] };
    let last = performance.now();
    let longest = 0;
    const tick = () => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    };
    const timer = setInterval(tick, 1);
    await engine.admit({ sessionId: name, call, result });
    tick();
    clearInterval(timer);
    rows.push([name, Math.round(longest)]);
  }
  await engine.close();
  printTable(["10 MB of", "longest pause, ms"], rows);
}
