import type { Line } from "../lines.ts";
import { ANY_STEP, isOverwritten, isPureCeremony } from "../rules/ceremony.ts";
import { alarmsInContext, type Filter, without } from "./filter.ts";

const SPINNER = /^[\u2800-\u28ff]+$/;

export const dropRedraws: Filter = (lines, { mayOmit }) => {
  const filtered = without(lines, "progress", (line, index) => {
    const next = isOverwritten(line) ? lines[index + 1] : undefined;
    if (!next) return mayOmit && SPINNER.test(line.body);
    // A line that starts with an escape code, such as one that sets the window title, does not overwrite this one.
    if (next.text.startsWith("\x1b")) return false;
    // A bare "\r" can also be a line break. A redraw shows a gauge, or starts like the line that replaces it.
    return isPureCeremony(line) || (mayOmit && next.text.trimStart().startsWith(line.text.trimStart().slice(0, 4)));
  });
  // A kept line that ends in a bare "\r" would be overwritten by whichever line now comes next.
  return (
    filtered && {
      ...filtered,
      lines: filtered.lines.map((line) => (isOverwritten(line) ? { ...line, end: "\n" } : line)),
    }
  );
};

export const dropAdvice: Filter = (lines, { ceremony, mayOmit }) => {
  if (!ceremony) return undefined;
  const reason = "advice and downloads";
  const filtered = without(
    lines,
    reason,
    (line) => ceremony.advice.test(line.body) && (mayOmit || isPureCeremony(line)),
  );
  // "Requirement already satisfied" is the answer when nothing else is said.
  return filtered?.lines.every(({ body }) => body === "") ? { lines: lines.slice(0, 1), reason } : filtered;
};

/** A task can run any tool, so there the steps of all of them go. */
export const dropSteps: Filter = (lines, { kind, ceremony }) => {
  const steps = kind === "task" || kind === "test" ? ANY_STEP : ceremony?.steps;
  return steps && without(lines, "install and build steps", ({ body }) => steps.test(body));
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
