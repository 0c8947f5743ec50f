import { ANY_STEP, isOverwritten, isPureCeremony } from "../rules/ceremony.ts";
import { type Filter, without } from "./filter.ts";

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
