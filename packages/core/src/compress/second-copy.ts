/** OpenClaw's Tool Search gives most results twice: as JSON in their `content`, and again as their `details`. */
import { parseJson } from "../tools/unwrap-result.ts";

/** The host prints the whole with two spaces to a level, and may cut it short, inside its untrusted-content envelope. */
const FIRST_COPY = /^ {8}"text": (".*")\n {6}\}\n {4}\](?=,\n {4}"details": )/m;
const SECOND_COPY = ',\n    "details": ';
const CLOSING = "\n  }\n}";
const CUT = "\n[truncated]";

/** Undefined unless the details, as far as they go, say exactly what the content does. */
export function withoutSecondCopy(text: string): string | undefined {
  const match = FIRST_COPY.exec(text);
  const content = parseJson(`[${match?.[1]}]`);
  const value = Array.isArray(content) && parseJson(content[0]);
  if (!match || !value) return undefined;
  const end = match.index + match[0].length;
  const expected = SECOND_COPY + JSON.stringify(value, null, 2).replaceAll("\n", "\n    ") + CLOSING;
  const rest = text.slice(end);
  const length = rest.startsWith(expected) ? expected.length : rest.lastIndexOf(CUT);
  if (length < 0 || !expected.startsWith(rest.slice(0, length))) return undefined;
  return text.slice(0, end) + CLOSING + rest.slice(length).replace(CUT, "");
}
