import type { Line } from "../lines.ts";
import { ANY_STEP, noiseIn, stepsOf } from "../rules/ceremony.ts";
import { isAnimated, isBareSpinner, isOverwritten, staleFrames } from "../rules/redraws.ts";
import { alarmsInContext, type Filter, type Filtered, without } from "./filter.ts";

function withoutFrames(lines: readonly Line[], alsoGoes: (line: Line, next?: Line) => boolean): Filtered | undefined {
  const stale = staleFrames(lines);
  const filtered = without(
    lines,
    "progress",
    (line, index) =>
      stale.has(line) ||
      isBareSpinner(line) ||
      (isOverwritten(line) && (line.body === "" || alsoGoes(line, lines[index + 1]))),
  );
  // A kept line that ends in a bare "\r" would be overwritten by whichever line now comes next.
  return (
    filtered && {
      ...filtered,
      lines: filtered.lines.map((line) => (isOverwritten(line) ? { ...line, end: "\n" } : line)),
    }
  );
}

export const dropRedraws: Filter = (lines) => withoutFrames(lines, () => false);

export const dropAnimations: Filter = (lines) =>
  withoutFrames(lines, (line, next) => next !== undefined && isAnimated(line) && isAnimated(next));

/** A result with nothing in it would look as if the command had not run. */
const leavingALine = (lines: readonly Line[], filtered: Filtered | undefined): Filtered | undefined =>
  filtered?.lines.every(({ body }) => body === "") ? { ...filtered, lines: lines.slice(0, 1) } : filtered;

export const dropAdvice: Filter = (lines, { ceremony }) => {
  if (!ceremony) return undefined;
  const noise = noiseIn(lines, ceremony);
  return leavingALine(
    lines,
    without(lines, "advice and downloads", ({ body }) => noise.test(body)),
  );
};

/** A task can run any tool, so there the steps of all of them go. The step above an error stays: it says what failed. */
export const dropSteps: Filter = (lines, { kind, ceremony }) => {
  const steps = kind === "task" || kind === "test" ? ANY_STEP : ceremony && stepsOf(ceremony);
  if (!steps) return undefined;
  const alarming = alarmsInContext(lines);
  return leavingALine(
    lines,
    without(lines, "install and build steps", ({ body }, index) => !alarming[index] && steps.test(body)),
  );
};

/** Opens what GitHub prints itself: the start of a job, one of its own actions, and the end of the job. */
const HOUSEKEEPING = /^(?:Current runner version: |Run actions\/(?:checkout|setup-\w+|cache)@|Post job cleanup\.$)/;

const hasTag = ({ text, body }: Line, tag: string): boolean => text.length > body.length && text.includes(tag);

/** Of a GitHub Actions log, leaves what the project's own steps printed, and all alarms. */
export const dropCiSetup: Filter = (lines, { kind }) => {
  if (kind !== "task" && kind !== "test") return undefined;
  if (!lines.some((line) => hasTag(line, "##[endgroup]"))) return undefined;
  const folded = foldedLines(lines);
  const housekeeping = housekeepingLines(lines);
  return without(
    lines,
    "CI setup",
    (line, index) => housekeeping[index] || folded.has(line) || line.body === "" || line.body.startsWith("[command]"),
  );
};

/** What GitHub shows folded: each group without an alarm, bar its title. */
function foldedLines(lines: readonly Line[]): Set<Line> {
  const folded = new Set<Line>();
  let group: Line[] | undefined;
  for (const line of lines) {
    if (hasTag(line, "##[group]")) group = [];
    else if (hasTag(line, "##[endgroup]")) {
      if (!group?.some(({ alarm }) => alarm)) for (const member of group ?? []) folded.add(member);
      group = undefined;
    } else group?.push(line);
  }
  return folded;
}

/** For each line: whether it is in a part of GitHub's own that raised no error. A step's title is not. */
function housekeepingLines(lines: readonly Line[]): boolean[] {
  const alarming = alarmsInContext(lines);
  const parts: { quiet: boolean }[] = [];
  let part = { quiet: false };
  for (const line of lines) {
    const title = hasTag(line, "##[group]Run ");
    if (title || HOUSEKEEPING.test(line.body)) part = { quiet: HOUSEKEEPING.test(line.body) };
    if (hasTag(line, "##[error]")) part.quiet = false;
    parts.push(title ? { quiet: false } : part);
  }
  return parts.map(({ quiet }, index) => quiet && !alarming[index]);
}
