/** The digests of tool output: of a file, a run, a search and a JSON value. */
import { clip, isRecord, startOf } from "../text.ts";
import { withoutPreamble } from "../tools/envelope.ts";
import { withoutExternalMarks } from "../tools/unwrap-result.ts";
import { findFailures } from "./failures.ts";
import { excerptWithin, fit, numberLines } from "./lines.ts";

const MODIFIERS = "export|default|declare|async|pub(?:\\([a-z]+\\))?|public|private|protected|static|abstract|final";
const KEYWORDS =
  "function\\*?|func|fn|fun|def|defp|defmodule|defmacro|class|interface|type|struct|enum|trait|impl|module|namespace|object";
const DEFINITION = new RegExp(
  `^\\s{0,8}(?:(?:${MODIFIERS}) )*(?:${KEYWORDS}) (?:\\([^)]*\\) )?([\\p{L}\\p{M}\\p{N}_.$?!]+)`,
  "u",
);
const BINDING = /^(?:export )?(?:const|let|var) ([\p{L}\p{M}\p{N}_$]+)/u;
/** A method or a C function: a name and parameters, opening a block. */
const METHOD =
  /^\s{0,4}(?:(?!(?:if|for|while|switch|catch|return|else|go|defer|await)\b)[\w<>[\]*&,]+ ){0,5}\*?(?!(?:if|for|while|switch|catch|func|function)\b)([\w$]+)\(.*\{$/;
const HEADING = /^(#{1,3} \S.*)/;

/** What a file defines, and on which line. A file that defines nothing gives its first lines. */
export function outline(text: string, chars: number, path = ""): string {
  const lines = numberLines(text);
  const patterns = /\.(md|mdx|markdown)$/i.test(path) ? [HEADING] : [DEFINITION, BINDING, METHOD];
  const entries = lines.flatMap(({ number, text: line }) => {
    const start = startOf(line, 160).trimEnd();
    for (const pattern of patterns) {
      const name = pattern.exec(start)?.[1];
      if (name) return `${name}:${number}`;
    }
    return [];
  });
  if (entries.length === 0) {
    const texts = withoutPreamble(startOf(text, 4000)).trim().split("\n");
    return excerptWithin(texts, [0, 1, 2], chars / 2);
  }
  // Spread over the whole file, so that any part of it can be found from a line near it.
  const share = chars / entries.reduce((sum, entry) => sum + entry.length + 2, 0);
  const spread = entries.filter((_, at) => share >= 1 || Math.floor(at * share) !== Math.floor((at - 1) * share));
  const kept = fit(spread, chars, 60);
  const more = entries.length - kept.length;
  return `${kept.join(" ")}${more > 0 ? ` +${more} more` : ""}`;
}

const TALLY =
  /\b\d+ (passed|failed|passing|failing|tests?|errors?|issues?|problems?|files? changed)\b|^(ok|PASS|BUILD \w+)\b/;

const matching = (lines: string[], pattern: RegExp): number[] =>
  lines.flatMap((line, index) => (pattern.test(startOf(line, 200)) ? index : []));

/** Where each of the lines that report a failure last stands. One error often fails many tests, and is worth one line. */
function failuresAmong(lines: string[]): { reports: number[]; tallies: number[] } {
  const { reports, tallies } = findFailures(lines.join("\n"));
  const placeOf = (found: string) =>
    lines.findLastIndex((line) => line.trimEnd() === found || (found.length > 200 && line.startsWith(found)));
  return { reports: reports.slice(0, 20).map(placeOf), tallies: tallies.slice(-5).map(placeOf) };
}

/** How a run ended, and what failed. A tally without failures comes after those, since it may be of another suite. */
export function verdict(text: string, chars: number): string {
  const lines = text.trimEnd().split("\n");
  const { reports, tallies } = failuresAmong(lines);
  const failures = [...tallies.slice(-1), ...reports, ...tallies];
  return excerptWithin(lines, [...failures, ...matching(lines, TALLY).slice(-1), 0, lines.length - 1], chars);
}

/** The line that names the error. */
export function errorLine(text: string, chars: number): string {
  const lines = text.trimEnd().split("\n");
  const { reports, tallies } = failuresAmong(lines);
  const named = reports.filter((at) => !lines[at]?.startsWith("Traceback"));
  const wanted = [...named.slice(0, 1), ...named.slice(-1), ...tallies.slice(-1)];
  return excerptWithin(lines, wanted.length > 0 ? wanted : [0], Math.max(chars, 160));
}

/** `path:12:text`, `path:text`, or a path alone. */
const HIT =
  /^([\p{L}\p{M}\p{N}_@~./\\-]*[\p{L}\p{M}\p{N}_-]\.\w{1,10}|[\p{L}\p{M}\p{N}_@~.-]*\/[\p{L}\p{M}\p{N}_@./-]+)(?::|$)/u;

export function commonFolder(paths: string[]): string {
  const [first = ""] = paths;
  let folder = first.slice(0, first.lastIndexOf("/") + 1);
  while (folder && !paths.every((path) => path.startsWith(folder))) {
    folder = folder.slice(0, folder.slice(0, -1).lastIndexOf("/") + 1);
  }
  return folder;
}

/** The files that a search found, those with the most matches first. */
export function hits(text: string, chars: number): string {
  const lines = text.trimEnd().split("\n");
  const counts = new Map<string, number>();
  for (const line of lines) {
    const path = HIT.exec(startOf(line, 300))?.[1];
    if (path) counts.set(path, (counts.get(path) ?? 0) + 1);
  }
  if (counts.size === 0) return excerptWithin(lines, [0, 1, 2], chars / 2);
  const folder = commonFolder([...counts.keys()]);
  const entries = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([path, count]) => path.slice(folder.length) + (count > 1 ? ` ×${count}` : ""));
  const kept = fit(entries, chars);
  const more = entries.length - kept.length;
  return `${folder ? `in ${folder}: ` : ""}${kept.join(", ")}${more > 0 ? `, and ${more} more files` : ""}`;
}

const MAX_KEYS = 24;
const MAX_DEPTH = 4;

function sketch(value: unknown, depth: number): string {
  if (Array.isArray(value)) {
    if (value.length === 0) return "[]";
    const count = value.length > 1 ? ` ×${value.length}` : "";
    return `[${depth > 0 ? sketch(value[0], depth - 1) : "…"}${count}]`;
  }
  if (!isRecord(value))
    return JSON.stringify(
      typeof value === "string" ? clip(withoutExternalMarks(startOf(value, 2000)).trim(), 40) : value,
    );
  if (depth === 0) return "{…}";
  const keys = Object.keys(value);
  const fields = keys.slice(0, MAX_KEYS).map((key) => `${clip(key, 40)}: ${sketch(value[key], depth - 1)}`);
  return `{${fields.join(", ")}${keys.length > MAX_KEYS ? ", …" : ""}}`;
}

/** A text's first line and its headings. */
export function shape(text: string, chars: number): string {
  const lines = text.trim().split("\n");
  const headings = lines.flatMap((line, index) =>
    /^(#{1,3} |\[[\w.-]{1,60}\]$|[\w-]{1,60}:$)/.test(line) ? index : [],
  );
  return excerptWithin(lines, [0, ...headings, 1, 2], chars);
}

/** A JSON value's keys, lengths and first values, as deep as fits. */
export function shapeOfValue(value: unknown, chars: number): string {
  for (let depth = MAX_DEPTH; depth > 1; depth -= 1) {
    const drawn = sketch(value, depth);
    if (drawn.length <= chars) return drawn;
  }
  return clip(sketch(value, 1), Math.max(chars, 40));
}
