/** What counts as a failure line here. It shares no code with the filters, so that it can disagree with them. */
import { stripVTControlCharacters } from "node:util";

const PROBLEM =
  /\b(?:errors?|fail(?:ed|ing|ures?)?|warn(?:ings?)?|fatal|panic|exception|not ok)\b|[a-z](?:Error|Exception|Warning)\b|ERR!/i;
const COUNT_OF_NONE = /\b0 (?:failed|errors|warnings)|(?:Failures|Errors): 0|fail 0/g;
const PASSING = /^(?:✓|✔|PASS |ok |(?:\[INFO\] )?Running )|(?:PASSED.*|\.\.\. ok)$/;
const TIMESTAMP = /^\ufeff?\d{4}-\d\d-\d\dT\S+Z /;

const squeezed = (text: string): string => stripVTControlCharacters(text).replace(/[ \t]+/g, " ");

/** Distinct lines, without colours, CI timestamps or differences in spacing. */
export function failureLines(output: string): string[] {
  const lines = squeezed(output)
    .split(/[\r\n]+/)
    .map((line) => line.replace(TIMESTAMP, "").trim());
  return [...new Set(lines)].filter((line) => PROBLEM.test(line.replace(COUNT_OF_NONE, "")) && !PASSING.test(line));
}

export function missingFrom(shown: string, lines: readonly string[]): string[] {
  const text = squeezed(shown);
  return lines.filter((line) => !text.includes(squeezed(line)));
}

/** A search hit counts as kept under its file's heading too. */
export const withoutFileNames = (hits: string): string => hits.replace(/^[^\s:]+(?::|-(?=\d+-))/gm, "");
