import type { CompressionLevel } from "../journal.ts";
import { RECALL_TOOL_NAME } from "../pointer.ts";
import { createYielder } from "../yield.ts";
import { checkFidelity } from "./check-fidelity.ts";
import { type CommandKind, classifyCommand } from "./classify-command.ts";
import { cap } from "./filters/cap.ts";
import { dedupeLog } from "./filters/dedupe-log.ts";
import { dropAdvice, dropAnimations, dropCiSetup, dropRedraws, dropSteps } from "./filters/drop-ceremony.ts";
import type { Filter, Filtered, Run } from "./filters/filter.ts";
import { foldRuns, foldStampedRuns, foldStretches } from "./filters/fold-repeats.ts";
import { groupMatches } from "./filters/group-matches.ts";
import { reduceTests } from "./filters/reduce-tests.ts";
import { fromLines, isOversized, type Line, MARKER, movesInsideLine, partsOf, toLines } from "./lines.ts";

/** Shorter output is never touched. */
const SMALL = 400;
/** A recall costs a whole request, so an omission that could cause one must save this much. */
const MIN_SAVED = { characters: 200, share: 0.1 };
/** Longer than any marker's sentence on how to recall. */
const POINTER_LENGTH = 60;
const MAY_BE_DIFF = /@@|--git/;
const DIFF = /^(?:diff --git |@@ -\d+(?:,\d+)? \+\d)/;

const SAFE = [dropRedraws, dropAdvice, foldRuns];
const ECO = [
  dropAnimations,
  reduceTests,
  dropCiSetup,
  dropAdvice,
  dropSteps,
  dedupeLog,
  foldStampedRuns,
  cap,
  foldStretches,
];
/** These filters drop only repeats, so they are safe even on the failures that are left of a test run. */
const FOLDS = [foldStampedRuns, foldStretches];
const FILTERS: Partial<Record<CommandKind, Record<"safe" | "eco", Filter[]>>> = {
  search: { safe: [foldRuns], eco: [groupMatches, foldRuns] },
  "mixed-search": { safe: [foldRuns], eco: [foldRuns] },
};

export interface CompressRequest {
  command: string;
  output: string;
  /** False if it failed or is still running. */
  succeeded: boolean;
  level: CompressionLevel;
  /** Whether the original can be stored and recalled. */
  mayOmit: boolean;
  /** Lets the event loop run. Several outputs in a row share one. */
  yieldIfBusy?: ReturnType<typeof createYielder>;
}

interface Shortened {
  kept?: undefined;
  lossy: boolean;
  /** `howToRecall` ends the marker. It is required where the result is `lossy`. */
  render(howToRecall?: string): string;
}

export type Compression =
  | { kept: "off" | "small" | "asked-for" | "not-lines" | "no-gain" }
  | { kept: "unfaithful"; problem: string }
  | Shortened;

export const recallByTool = (id: string): string => `Full output: ${RECALL_TOOL_NAME} id=${id}`;

/** A quick test, which spares most results a look at the store. */
export const mayCompress = (command: string, output: string): boolean =>
  output.length >= SMALL && classifyCommand(command).kind !== "verbatim";

/** Decides what to show of a command's output. It stores nothing, and may throw. */
export async function compressOutput(request: CompressRequest): Promise<Compression> {
  const { command, output, succeeded, level, mayOmit, yieldIfBusy = createYielder() } = request;
  if (level === "off") return { kept: "off" };
  if (output.length < SMALL) return { kept: "small" };
  const run = { ...classifyCommand(command), succeeded, mayOmit };
  // With a marker in it, it was compressed or recalled before. With a NUL it is not text.
  if (run.kind === "verbatim" || output.includes(MARKER) || output.includes("\0")) return { kept: "asked-for" };

  const parts: (Shortened | string)[] = [];
  for (const part of partsOf(output)) {
    await yieldIfBusy();
    if (isOversized(part)) return { kept: "not-lines" };
    const result = compressPart(part, level, { ...run, partial: part.length < output.length });
    if (result.kept && result.kept !== "no-gain") return result;
    parts.push(result.kept ? part : result);
  }
  const shortened = parts.filter((part) => typeof part !== "string");
  if (shortened.length === 0) return { kept: "no-gain" };
  return {
    lossy: shortened.some(({ lossy }) => lossy),
    render: (howToRecall) =>
      parts.map((part) => (typeof part === "string" ? part : part.render(part.lossy ? howToRecall : ""))).join(""),
  };
}

function compressPart(output: string, level: "safe" | "eco", run: Run): Compression {
  if (output.trim() === "") return { kept: "no-gain" };
  const source = toLines(output);
  if (run.kind !== "test" && MAY_BE_DIFF.test(output) && source.some(({ text }) => DIFF.test(text)))
    return { kept: "asked-for" };

  const filters = FILTERS[run.kind] ?? { safe: SAFE, eco: ECO };
  const input = { source, length: output.length, coded: output.includes("\x1b"), redrawn: movesInsideLine(output) };
  const best = run.mayOmit ? attempt(input, filters[level], run) : undefined;
  return best && best.kept !== "no-gain" ? best : attempt(input, filters.safe, { ...run, mayOmit: false });
}

interface Input {
  source: readonly Line[];
  length: number;
  /** The output held terminal codes. */
  coded: boolean;
  /** The output moved the cursor. The lines only approximate what it drew, so the original must be stored. */
  redrawn: boolean;
}

function attempt({ source, length, coded, redrawn }: Input, filters: readonly Filter[], run: Run): Compression {
  let lines = source;
  let testRun = false;
  const reasons: string[] = [];
  for (const filter of filters) {
    // What is left of a test run is its failures: no other filter may thin them out.
    const filtered: Filtered | undefined = testRun && !FOLDS.includes(filter) ? undefined : filter(lines, run);
    if (!filtered) continue;
    lines = filtered.lines;
    testRun ||= filtered.testRun === true;
    reasons.push(filtered.reason);
  }
  if (lines === source && !coded) return { kept: "no-gain" };
  const shown = fromLines(lines);
  const fidelity = checkFidelity(source, shown, { testRun, ceremony: run.ceremony });
  if (!fidelity.faithful) return { kept: "unfaithful", problem: fidelity.problem };

  const lossy = fidelity.lossy || redrawn;
  const omitted = source.length - lines.length;
  const why = reasons.join("; ") || "terminal codes removed";
  const summary = omitted > 0 ? `${omitted} of ${source.length} lines omitted (${why})` : why;
  // Folded runs carry their own marker.
  const marked = lossy || reasons.some((reason) => reason !== "repeats");
  const render = (howToRecall?: string) =>
    marked ? withMarker(shown, howToRecall ? `${summary}. ${howToRecall}` : summary) : shown;
  // Colours can be removed without a pointer, so removing them does not count towards what a pointer must save.
  const before = lossy && !redrawn ? source.reduce((sum, { text, end }) => sum + text.length + end.length, 0) : length;
  const needed = lossy ? POINTER_LENGTH + Math.max(MIN_SAVED.characters, before * MIN_SAVED.share) : 1;
  const gains = before - render().length >= needed && (run.mayOmit || !lossy) && shown.trim() !== "";
  return gains ? { lossy, render } : { kept: "no-gain" };
}

/** On a line of its own. It ends in a line break if the text did. */
function withMarker(text: string, says: string): string {
  const marker = `${MARKER}: ${says}]`;
  if (text.endsWith("\n")) return `${text}${marker}\n`;
  return text.endsWith("\r") ? `${text}\n${marker}\n` : `${text}\n${marker}`;
}
