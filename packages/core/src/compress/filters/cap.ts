import { startsWithAny } from "../../text.ts";
import { TEST_RUNNERS } from "../rules/test-runners.ts";
import type { Filter } from "./filter.ts";
import { alarmsInContext } from "./filter.ts";

const LONG = 400;
const SHOWN = 60;
const VERDICT = startsWithAny(...TEST_RUNNERS.map(({ verdict }) => verdict));

export const cap: Filter = (lines, { succeeded }) => {
  if (!succeeded || lines.length <= LONG) return undefined;
  const alarming = alarmsInContext(lines);
  const rest = lines.filter((line, index) => index >= SHOWN && (alarming[index] || VERDICT.test(line.body)));
  if (SHOWN + rest.length === lines.length) return undefined;
  const cut = `of the next ${lines.length - SHOWN} lines, only possible errors, warnings and verdicts follow`;
  const first = lines
    .slice(0, SHOWN)
    .map((line, index) =>
      index === SHOWN - 1 && rest.length > 0 ? { ...line, note: line.note ? `${line.note}; ${cut}` : cut } : line,
    );
  return { lines: [...first, ...rest], reason: `all after the first ${SHOWN}` };
};
