/** `analyze` beside ccusage, on the same gigabyte of Claude Code transcripts. It fails if their totals differ. */
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { readTranscripts } from "@contextclaw/insight";
import { writeClaudeCode, writeClaudeCodeCopies } from "./analyze/claude-code-workloads.ts";
import { textOfTranscript } from "./analyze/workloads.ts";
import { printTable } from "./lib/markdown.ts";

const BYTES = 1e9;
const ROUNDS = 3;
const VERSION = "20.0.24";
const CLI = join(import.meta.dirname, "../dist/cli.js");
/** Fetched on first use, since no test needs it. */
const TOOL = join(import.meta.dirname, `../.tools/ccusage-${VERSION}`);
const CCUSAGE = join(TOOL, "node_modules/ccusage/src/cli.js");

/** Input, output, cache write, cache read and dollars. */
type Totals = [number, number, number, number, number];

function ourTotals(json: string): Totals {
  const { totals, cost } = JSON.parse(json);
  return [totals.input, totals.output, totals.cacheWrite, totals.cacheRead, cost?.total ?? 0];
}

function theirTotals(json: string): Totals {
  const { totals } = JSON.parse(json);
  return [
    totals.inputTokens,
    totals.outputTokens,
    totals.cacheCreationTokens,
    totals.cacheReadTokens,
    totals.totalCost,
  ];
}

const CONTENDERS = [
  { name: `ccusage ${VERSION}`, args: [CCUSAGE, "claude", "daily", "--offline", "--json"], totalsOf: theirTotals },
  { name: "`analyze --by day`", args: [CLI, "analyze", "--by", "day", "--json"], totalsOf: ourTotals },
  { name: "`analyze`", args: [CLI, "analyze", "--json"], totalsOf: ourTotals },
];

/** The shell's `times` has the processor time of all descendants, and so of a native program behind its launcher. */
function measure(args: string[], home: string) {
  const started = performance.now();
  const { status, output } = spawnSync("/bin/sh", ["-c", '"$@" && times >&3', "sh", process.execPath, ...args], {
    cwd: home,
    env: { HOME: home, TZ: "UTC" },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${output[2]}`);
  const times = [...(output[3] ?? "").matchAll(/(\d+)m([\d.]+)s/g)];
  const cpu = times.reduce((sum, [, minutes, rest]) => sum + 60 * Number(minutes) + Number(rest), 0);
  return { seconds, cpu, stdout: output[1] ?? "" };
}

function compareOn(title: string, write: (folder: string) => void): void {
  const home = mkdtempSync(join(tmpdir(), "contextclaw-ccusage-"));
  try {
    write(join(home, ".claude/projects/project"));
    const rounds = Array.from({ length: ROUNDS }, () => CONTENDERS.map(({ args }) => measure(args, home)));
    const best = (index: number, figure: "seconds" | "cpu") =>
      Math.min(...rounds.map((round) => round[index]?.[figure] ?? Number.NaN));
    const withRatio = (index: number, figure: "seconds" | "cpu") =>
      `${best(index, figure).toFixed(1)} (${(best(index, figure) / best(0, figure)).toFixed(2)})`;
    const totals = CONTENDERS.map(({ totalsOf }, index) =>
      totalsOf(rounds[0]?.[index]?.stdout ?? "").map((value, column) => value.toFixed(column === 4 ? 2 : 0)),
    );
    printTable(
      [title, "Time, s", "CPU time, s", "Input", "Output", "Cache write", "Cache read", "Dollars"],
      CONTENDERS.map(({ name }, index) => [
        name,
        withRatio(index, "seconds"),
        withRatio(index, "cpu"),
        ...(totals[index] ?? []),
      ]),
    );
    if (new Set(totals.map(String)).size === 1) return;
    console.log("The totals differ.\n");
    process.exitCode = 1;
  } finally {
    rmSync(home, { recursive: true });
  }
}

async function claudeCodeTextsIn(corpus: string): Promise<string[]> {
  const paths = new Set<string>();
  for await (const { format, source } of readTranscripts([corpus]))
    if (format === "claude-code") paths.add(source.path);
  return [...paths].sort().map(textOfTranscript);
}

if (!existsSync(CCUSAGE))
  execFileSync("npm", ["install", "--silent", "--ignore-scripts", "--prefix", TOOL, `ccusage@${VERSION}`]);
const [corpus] = process.argv.slice(2);
const texts = corpus ? await claudeCodeTextsIn(corpus) : [];
console.log(`Best of ${ROUNDS} interleaved runs on ${availableParallelism()} cores, with the ratio to ccusage.\n`);
if (texts.length > 0)
  compareOn("1 GB of copies of the corpus", (folder) => writeClaudeCodeCopies(texts, folder, BYTES));
else compareOn("1 GB of generated sessions", (folder) => writeClaudeCode(folder, BYTES));
