import type { Line } from "../lines.ts";
import type { Filter } from "./filter.ts";

/** A path has a folder or an extension, which tells it from a time or a log level. `::` is no match separator. */
const MATCH = /^(?=[^\s:]{0,300}(?:\/|\.[A-Za-z]))((?:[A-Z]:\\)?[^\s:]{1,300}):(?!:|\/\/)/;
const CONTEXT = /^-\d+-/;

/** How a row is written under its file's heading. The fidelity check undoes exactly this. */
export const ROW_INDENT = "  ";

export const groupMatches: Filter = (lines) => {
  const kept: Line[] = [];
  let changed = false;
  for (let start = 0; start < lines.length; ) {
    const path = MATCH.exec(lines[start]?.text ?? "")?.[1];
    let end = start + 1;
    while (path && isRowOf(path, lines[lines[end]?.text === "--" ? end + 1 : end])) end++;
    const group = lines.slice(start, end);
    const pays = path !== undefined && (group.length - 1) * path.length > 2 * group.length;
    for (const [index, line] of group.entries()) kept.push(pays ? toRow(line, path, index === 0) : line);
    changed ||= pays;
    start = end;
  }
  return changed ? { lines: kept, reason: "matches grouped by file" } : undefined;
};

function isRowOf(path: string, line: Line | undefined): boolean {
  if (!line?.text.startsWith(path)) return false;
  return line.text[path.length] === ":" || CONTEXT.test(line.text.slice(path.length));
}

function toRow(line: Line, path: string, first: boolean): Line {
  if (line.text === "--") return line;
  const row = { ...line, text: ROW_INDENT + line.text.slice(path.length + 1) };
  return first ? { ...row, heading: `${path}:` } : row;
}
