import type { Line } from "../lines.ts";
import { alarmsInContext, type Filter, without } from "./filter.ts";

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
