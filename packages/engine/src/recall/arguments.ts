/** Reads the recall tool's arguments. Models also send those of the read and search tools that they know better. */
import { ContextClawError, clip, isPointer, isRecord, parseJson, pointersIn, RECALL_TOOL } from "@contextclaw/core";
import type { Range } from "./select.ts";

const MAX_IDS = 20;
const MAX_WRAPPINGS = 8;

/** Each meaning and its names, in lower case and without `_` or `-`. */
const NAMES = {
  id: "id ids pointer pointers ref marker itemid",
  query: "query q search keywords text",
  pattern: "pattern regex regexp grep match",
  startLine: "startline start from fromline linestart firstline offset",
  endLine: "endline end to toline lineend lastline",
  lines: "lines range linerange viewrange",
  line: "line linenumber",
  limit: "limit count numlines maxlines linecount maxresults headlimit topk",
  head: "head",
  tail: "tail",
  page: "page pagenumber",
  context: "context contextlines c",
  ignoreCase: "ignorecase caseinsensitive i",
  caseSensitive: "casesensitive",
};
type Meaning = keyof typeof NAMES;
const MEANINGS = new Map(
  Object.entries(NAMES).flatMap(([meaning, names]) => names.split(" ").map((name) => [name, meaning as Meaning])),
);

/** For any other, models send 0 to say that they leave it out. */
const TAKES_ZERO: Meaning[] = ["context", "pattern", "query"];

/** An argument under the name that the model gave it, which is the one to use in an error. */
interface Given {
  name: string;
  value: unknown;
}
type Named = Partial<Record<Meaning, Given>>;

export interface Asked extends Range {
  ids: string[];
  query?: string;
  pattern?: string;
  ignoreCase?: boolean;
  /** The most matches or hits. A limit on lines is in the range. */
  limit?: number;
  context?: number;
  page: number;
}

function refuse(message: string): never {
  throw new ContextClawError("INVALID_INPUT", message);
}

function mustBe({ name, value }: Given, what: string): never {
  const kind = Array.isArray(value) ? "this list" : "an object";
  const shown = typeof value === "object" ? kind : clip(typeof value === "string" ? `"${value}"` : String(value), 80);
  return refuse(`The argument "${name}" must be ${what}, not ${shown}.`);
}

const conflict = (one: Given, other: Given): never => refuse(`Give "${one.name}" or "${other.name}", not both.`);

/** Models send these for what they leave out. */
const isBlank = (value: unknown): boolean => value == null || value === "" || (Array.isArray(value) && !value.length);

/**
 * Sees through arguments that come as JSON text, or inside one field. A host that checks calls against the tool's
 * schema passes the others on as JSON in `id`.
 */
function unwrap(input: unknown, depth = 0): Record<string, unknown> {
  if (depth > MAX_WRAPPINGS) return refuse("The arguments are nested too deeply. Give one flat object.");
  if (typeof input === "string") {
    if (!input.trimStart().startsWith("{")) return input.trim().startsWith("cc_") ? { id: input } : { query: input };
    return unwrap(parseJson(input) ?? refuse("The arguments are not valid JSON."), depth + 1);
  }
  if (!isRecord(input)) return isBlank(input) ? {} : refuse('The arguments must be an object, such as {"id": "cc_…"}.');
  const [[name = "", value] = [], ...others] = Object.entries(input);
  const isWrapper = /^(?:arguments|args|input|params|parameters)$/.test(name) || (name === "id" && holdsObject(value));
  return isWrapper && others.length === 0 ? unwrap(value, depth + 1) : input;
}

const holdsObject = (value: unknown): boolean => typeof value === "string" && value.startsWith("{");

function byMeaning(input: Record<string, unknown>): Named {
  const named: Named = {};
  const unknown: string[] = [];
  for (const [name, value] of Object.entries(input)) {
    const meaning = MEANINGS.get(name.toLowerCase().replace(/[_-]/g, ""));
    if (isBlank(value) || (meaning && !TAKES_ZERO.includes(meaning) && (value === 0 || value === "0"))) continue;
    const earlier = meaning && named[meaning];
    if (earlier && earlier.value !== value) conflict(earlier, { name, value });
    if (meaning) named[meaning] = { name, value };
    else unknown.push(JSON.stringify(clip(name, 40)));
  }
  if (unknown.length === 0) return named;
  const known = Object.keys(RECALL_TOOL.parameters.properties).join(", ");
  return refuse(`This tool does not take ${clip(unknown.join(", "), 200)}. Its arguments are ${known}.`);
}

function whole(given: Given | undefined, least = 1): number | undefined {
  if (!given) return undefined;
  const number = typeof given.value === "string" ? Number(given.value) : given.value;
  if (typeof number !== "number" || !Number.isInteger(number)) return mustBe(given, "a whole number");
  return number < least ? mustBe(given, `a whole number from ${Math.max(least, 1)}`) : number;
}

function flag(given: Given | undefined): boolean | undefined {
  if (!given) return undefined;
  if (given.value === true || given.value === "true") return true;
  return given.value === false || given.value === "false" ? false : mustBe(given, "true or false");
}

/** A text, or a list of them. */
function texts(given: Given | undefined): string[] {
  const values = given ? [given.value].flat() : [];
  const isText = values.every((value) => typeof value === "string" || typeof value === "number");
  return given && !isText ? mustBe(given, "a text") : values.map(String);
}

/** An id may come with the rest of its marker, in capitals, or without `cc_`. What is none is left for recall to refuse. */
function idsIn(given: Given | undefined): string[] {
  const ids = texts(given).flatMap((text) => {
    const found = pointersIn(text.toLowerCase().replace(/^\s*(?=[\da-f]{12}\s*$)/, "cc_"));
    return found.length > 0 ? found : text.trim() || [];
  });
  return ids.length > MAX_IDS ? refuse(`Give at most ${MAX_IDS} ids at once.`) : [...new Set(ids)];
}

/** "10-20", "10:20", "10..20", "L10-L20", "10-" or [10, 20], where -1 is the end. */
const SPAN = /^\[?L?(\d+) ?(?:[-–:,]|\.\.|to) ?(?:L?(\d+)|-1|\$|end)?\]?$/i;

function spanOf(given: Given): Range {
  const isPair = Array.isArray(given.value) && given.value.every((end) => typeof end !== "object");
  const text = isPair || typeof given.value === "string" ? String(given.value).trim() : "";
  const [, start, end] = SPAN.exec(text) ?? mustBe(given, 'one range, such as "10-20"');
  return { startLine: Math.max(1, Number(start)), endLine: end ? Number(end) : undefined };
}

/** `length` is a limit that counts lines. */
function rangeOf({ startLine, endLine, lines, line, head, tail }: Named, length: Given | undefined): Range {
  const [way, other] = [startLine ?? endLine ?? length, lines, line, head, tail].filter((given) => given !== undefined);
  if (way && other) conflict(way, other);
  if (endLine && length) conflict(endLine, length);
  if (lines) return spanOf(lines);
  if (line) return { startLine: whole(line), endLine: whole(line) };
  if (head || tail) return { head: whole(head), tail: whole(tail) };
  const start = whole(startLine, endLine || length ? 1 : -Infinity);
  if (start && start < 0) return { tail: -start };
  const count = whole(length);
  if (count) return start ? { startLine: start, endLine: start + count - 1 } : { head: count };
  const end = whole(endLine, -1);
  return { startLine: start, endLine: end === -1 ? undefined : end };
}

export function readArguments(input: unknown): Asked {
  const named = byMeaning(unwrap(input));
  const query = texts(named.query).join(" ").trim();
  const pattern = texts(named.pattern).join("|");
  const ids = idsIn(named.id);
  const isId = ids.length === 0 && isPointer(query);
  const seeks = Boolean(pattern || (query && !isId));
  const limitsMatches = seeks && !named.startLine;
  const caseGiven = named.caseSensitive ?? named.ignoreCase;
  const ignoreCase = named.caseSensitive ? !flag(named.caseSensitive) : flag(named.ignoreCase);
  const context = whole(named.context, 0);
  if (caseGiven && ignoreCase === false && !pattern) refuse(`"${caseGiven.name}" needs a pattern.`);
  if (context && !pattern && !(seeks && ids.length > 0)) refuse(`"${named.context?.name}" needs a pattern.`);
  return {
    ids: isId ? [query] : ids,
    query: (!isId && query) || undefined,
    pattern: pattern || undefined,
    ...rangeOf(named, limitsMatches ? undefined : named.limit),
    limit: limitsMatches ? whole(named.limit) : undefined,
    ignoreCase,
    context,
    page: whole(named.page) ?? 1,
  };
}
