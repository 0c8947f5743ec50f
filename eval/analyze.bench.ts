/** How long `analyze` takes over 500 MB beside only parsing the lines, and its peak memory. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findSources } from "@contextclaw/insight";
import { writeCorpusCopies, writeGenerated } from "./analyze/workloads.ts";
import { printTable } from "./lib/markdown.ts";

const BYTES = 500e6;
const ROUNDS = 2;
const here = (path: string) => join(import.meta.dirname, path);
const scratch = mkdtempSync(join(tmpdir(), "contextclaw-analyze-"));

function measure(...args: string[]) {
  const started = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ["--import", pathToFileURL(here("analyze/report-usage.mjs")).href, ...args],
    {
      env: { HOME: scratch },
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    },
  );
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${output[2]}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(output[3] ?? "");
  const seconds = (performance.now() - started) / 1000;
  return {
    seconds,
    cpu: usage.userCPUTime + usage.systemCPUTime,
    megabytes: usage.maxRSS / 1024,
    stdout: output[1] ?? "",
  };
}

function row(name: string, write: (folder: string) => void): (string | number)[] {
  const folder = join(scratch, "transcripts");
  write(folder);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    parse: measure(here("analyze/parse-only.mjs"), folder),
    analyze: measure(here("../dist/cli.js"), "analyze", "--json", folder),
  }));
  rmSync(folder, { recursive: true });
  const best = (side: "parse" | "analyze", figure: "seconds" | "cpu") =>
    Math.min(...rounds.map((round) => round[side][figure]));
  const ratio = (figure: "seconds" | "cpu") => (best("analyze", figure) / best("parse", figure)).toFixed(2);
  const { totals } = JSON.parse(rounds[0]?.analyze.stdout ?? "");
  const peak = Math.max(...rounds.map(({ analyze }) => analyze.megabytes));
  return [
    name,
    totals.calls,
    best("parse", "seconds").toFixed(1),
    best("analyze", "seconds").toFixed(1),
    ratio("seconds"),
    ratio("cpu"),
    Math.round(peak),
  ];
}

try {
  const corpus = process.argv[2];
  const paths = corpus ? findSources([corpus]).flatMap(({ path }) => (/\.jsonl(\.gz)?$/.test(path) ? path : [])) : [];
  if (paths.length === 0) console.log("No corpus was given, so only generated transcripts are measured.\n");
  printTable(
    ["500 MB of", "Calls", "Parse, s", "analyze, s", "Ratio", "Ratio of CPU time", "Peak, MB"],
    [
      ...(paths.length > 0 ? [row("copies of the corpus", (folder) => writeCorpusCopies(paths, folder, BYTES))] : []),
      row("250 generated sessions", (folder) => writeGenerated(folder, BYTES, 250)),
      row("one generated session", (folder) => writeGenerated(folder, BYTES, 1)),
    ],
  );
} finally {
  rmSync(scratch, { recursive: true });
}
