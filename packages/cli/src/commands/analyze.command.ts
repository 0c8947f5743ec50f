import { ContextClawError } from "@contextclaw/core";
import { DEFAULT_GATE_LINES } from "@contextclaw/gate";
import {
  Analyzer,
  exactCounter,
  GROUPINGS,
  type Grouping,
  LatestCalls,
  openJournals,
  readLedgers,
  readUserModels,
  refuseToReplace,
  review,
} from "@contextclaw/insight";
import type { StoreAddress } from "@contextclaw/store";
import { type Command, Option } from "commander";
import {
  nothingSelected,
  parseCount,
  type SelectionFlags,
  warnOfMissingStore,
  withSessionOptions,
  withStoreOptions,
  withTimeOptions,
} from "../options.ts";
import { analysisView } from "../print/analysis-view.ts";
import { print, printJson, warn } from "../print/output.ts";
import { progress } from "../print/progress.ts";
import { adviceView, prefixView, scopeView } from "../print/review-view.ts";
import { runBreakdown } from "./analyze-by.ts";

interface Flags extends SelectionFlags, StoreAddress {
  by?: Grouping;
  ceiling?: boolean;
  lines: number;
  top: number;
  exact?: boolean;
  html?: string;
  htmlText?: boolean;
  json?: boolean;
}

const LISTED_ADVICE = 3;

const HELP = `
With no path it finds the sessions of OpenClaw, pi, Claude Code, Codex, OpenCode, Gemini CLI and the proxy.
It only reads. The format is detected from the content, gzip and zstd included. A line may take up to 64 MB.

Examples:
  contextclaw analyze
  contextclaw analyze --since 7d --agent main
  contextclaw analyze --by day --since 30d
  contextclaw analyze session.jsonl.gz --ceiling --json

Exit codes: 0 done, 1 no session found, 2 bad usage or unreadable input.`;

async function htmlPage({ html: file, htmlText: withText }: Flags) {
  if (file === undefined && withText) throw new ContextClawError("INVALID_INPUT", "--html-text needs --html FILE.");
  if (file === undefined) return undefined;
  refuseToReplace(file, /^\s*<(!doctype )?html/i, "an HTML page");
  const { createHtmlReport } = await import("@contextclaw/studio");
  return { file, report: createHtmlReport({ withText }) };
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const selection = { ...flags, paths };
  if (flags.by) return runBreakdown(flags.by, selection);
  const analyzer = new Analyzer(flags);
  const page = await htmlPage(flags);
  const count = flags.exact ? await exactCounter() : undefined;
  warnOfMissingStore(flags);
  const journals = openJournals({ ...flags, onWarning: warn });
  const bar = progress("Reading");
  const models = readUserModels(warn);
  const latest = new LatestCalls();
  const reading = { journals, count, models, onWarning: warn, onProgress: bar.update };
  try {
    for await (const { session, ledger, record } of readLedgers(selection, reading)) {
      analyzer.add(ledger);
      latest.add(session, ledger);
      page?.report.add(session, ledger, record);
    }
    bar.stop();
    const analysis = analyzer.finish();
    if (analysis.sessions.length === 0) throw nothingSelected(selection);
    // The bill is there to read while the replay runs.
    if (!flags.json) print(...analysisView(analysis, flags.top));
    const replaying = progress("Replaying");
    const reviewed = await review(latest, { models, whatIf: page !== undefined, onProgress: replaying.update }).finally(
      replaying.stop,
    );
    await page?.report.write(page.file, reviewed);
    if (flags.json) printJson({ ...analysis, advice: reviewed.advice, replayed: reviewed.replayed });
    else if (reviewed.replayed.calls > 0)
      print(`\n${scopeView(reviewed)}`, prefixView(reviewed), adviceView(reviewed, LISTED_ADVICE));
  } finally {
    bar.stop();
    await journals.close();
  }
}

export function define(command: Command): void {
  command.argument("[path...]", "transcripts, databases, folders, or - for stdin (default: all on this machine)");
  withTimeOptions(withSessionOptions(command))
    .addOption(
      new Option("--by <group>", "only a table of usage and cost, in local time; a week starts on Monday")
        .choices(GROUPINGS)
        .conflicts(["lines", "ceiling", "top", "exact", "html", "htmlText"]),
    )
    .option("--ceiling", "also show the most that refusing large whole-file reads could have saved")
    .addOption(
      new Option("--lines <n>", "a whole-file read of more lines is large")
        .argParser(parseCount)
        .default(DEFAULT_GATE_LINES)
        .implies({ ceiling: true }),
    )
    .option("--top <n>", "how many tools, items and sessions to list", parseCount, 10)
    .option("--exact", "count items with tiktoken, which is slower; recorded usage stays as it is")
    .option("--html <file>", "also write a self-contained report, without message text")
    .option("--html-text", "put the message text into that report");
  withStoreOptions(command).option("--json", "print JSON").addHelpText("after", HELP).action(run);
}
