import { indentOf, type Line } from "../lines.ts";
import { ANY_STEP } from "../rules/ceremony.ts";

const MAX_FOLLOWING = 40;
/** The source excerpt under a compiler's message. */
const GUTTER = /^\d+ +\|/;
/** pytest indents all lines of a warning's message alike. */
const PYTHON_WARNING = /:\d+: \w*Warning: /;

/** For each line: whether it is an alarm, is indented under one, or is the heading (such as a file name) above one. */
export function alarmsInContext(
  lines: readonly Line[],
  isAlarm = (line: Line, _index: number) => line.alarm,
): boolean[] {
  const keep = lines.map(isAlarm);
  let heading = -1;
  let depth = 0;
  let following = 0;
  for (const [index, line] of lines.entries()) {
    const indent = indentOf(line);
    if (line.body === "" || indent === 0) heading = line.body === "" ? -1 : index;
    if (keep[index]) {
      if (heading >= 0) keep[heading] = true;
      depth = following > 0 ? Math.min(depth, indent) : indent;
      if (depth > 0 && depth === indent && PYTHON_WARNING.test(line.body)) depth--;
      following = MAX_FOLLOWING;
    } else if (following > 0 && (indent > depth || GUTTER.test(line.body)) && !ANY_STEP.test(line.body)) {
      keep[index] = true;
      following--;
    } else following = 0;
  }
  return keep;
}
