import { isDeepStrictEqual } from "node:util";
import { messageOf } from "@contextclaw/core";
import type { Json } from "@contextclaw/wire";
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { lineBreakOf, type Path, type Range, type Syntax, spliced, valueAt, withoutRanges } from "./syntax.ts";

/** A header, a `key = value`, or an element of an array in brackets. */
interface Entry {
  path: Path;
  node: AST.TOMLTable | AST.TOMLKeyValue | AST.TOMLContentNode;
}

const spellKey = (path: Path): string => path.map((key) => (/^[\w-]+$/.test(`${key}`) ? key : spell(key))).join(".");
const startsWith = (path: Path, start: Path): boolean => isDeepStrictEqual(path.slice(0, start.length), start);
const contentOf = ({ node }: Entry) => (node.type === "TOMLKeyValue" ? node.value : node);
const isTable = (value: unknown): value is Json => typeof value === "object" && !Array.isArray(value);
const pairsOf = (table: Json) => Object.entries(table).map(([key, value]) => `${spellKey([key])} = ${spell(value)}`);

/** On one line. */
function spell(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spell).join(", ")}]`;
  return isTable(value) ? `{${pairsOf(value).map((pair) => ` ${pair}`)} }` : JSON.stringify(value);
}

function documentOf(text: string): AST.TOMLProgram {
  try {
    return parseTOML(text.replace(/^\ufeff/, " "), { tomlVersion: "1.1" });
  } catch (cause) {
    const place = cause instanceof ParseError ? ` (${cause.lineNumber}:${cause.column + 1})` : "";
    throw new Error(`${messageOf(cause)}${place}`, { cause });
  }
}

const parse = (text: string) => getStaticTOMLValue(documentOf(text)) as Json;

/** In the order of the file, each before those inside it. */
function entriesOf(text: string): Entry[] {
  function within(node: Entry["node"], path: Path): Entry[] {
    if (node.type === "TOMLArray") return node.elements.flatMap((each, at) => entry(each, [...path, at]));
    if (node.type === "TOMLKeyValue") return within(node.value, path);
    return node.type === "TOMLValue" ? [] : node.body.flatMap((pair) => member(pair, path));
  }
  const entry = (node: Entry["node"], path: Path): Entry[] => [{ path, node }, ...within(node, path)];
  const member = (pair: AST.TOMLKeyValue, path: Path) => entry(pair, [...path, ...getStaticTOMLValue(pair.key)]);
  const [{ body }] = documentOf(text).body;
  return body.flatMap((node) => (node.type === "TOMLTable" ? entry(node, node.resolvedKey) : member(node, [])));
}

const written = (text: string, path: Path): Entry | undefined =>
  entriesOf(text).find((entry) => entry.node.type !== "TOMLTable" && isDeepStrictEqual(entry.path, path));

const bracesAround = (text: string, path: Path): Entry | undefined =>
  entriesOf(text).findLast((entry) => contentOf(entry).type === "TOMLInlineTable" && startsWith(path, entry.path));

const endOfLine = (text: string, offset: number): number => offset + text.slice(offset).search(/\r?\n|$/);

/** After a blank line. A last line without a line break gets one. */
function withSection(text: string, header: string, lines: string[]): string {
  const before = text.trim() ? (text.endsWith("\n") ? [""] : ["", ""]) : [];
  return text + [...before, header, ...lines, ""].join(lineBreakOf(text));
}

/** Into braces or brackets, after what they hold. */
function withLast(text: string, holder: Entry["node"], raw: string): string {
  const last = holder.type === "TOMLArray" ? holder.elements.at(-1) : (holder as AST.TOMLInlineTable).body.at(-1);
  const at = last ? last.range[1] : holder.range[0] + 1;
  return spliced(text, [at, at], last ? `, ${raw}` : raw);
}

/** TOML lets a table be defined only once, so a new key must be written the way that its table is. */
function add(text: string, path: string[], raw: string): string {
  const pairUnder = (holder: Path) => `${spellKey(path.slice(holder.length))} = ${raw}`;
  const braces = bracesAround(text, path);
  if (braces) return withLast(text, contentOf(braces), pairUnder(braces.path));
  const { value } = parse(`value = ${raw}`);
  if (isTable(value)) return withSection(text, `[${spellKey(path)}]`, pairsOf(value));
  const parent = path.slice(0, -1);
  const entries = entriesOf(text).filter(({ node }) => node.type === "TOMLTable" || !isInline(node));
  const tableOf = ({ node }: Entry) => [node, node.parent].find((each) => each.type === "TOMLTable")?.resolvedKey ?? [];
  const beside = entries.findLast((entry) => startsWith(entry.path, parent) && startsWith(parent, tableOf(entry)));
  if (beside) {
    const { node } = beside;
    const at = endOfLine(text, (node.type === "TOMLTable" ? node.key : node).range[1]);
    return spliced(text, [at, at], lineBreakOf(text) + pairUnder(tableOf(beside)));
  }
  if (parent.length > 0) return withSection(text, `[${spellKey(parent)}]`, [pairUnder(parent)]);
  const top = text.startsWith("\ufeff") ? 1 : 0;
  return spliced(text, [top, top], pairUnder([]) + lineBreakOf(text));
}

const isInline = ({ parent }: Entry["node"]): boolean =>
  parent.type === "TOMLArray" || parent.type === "TOMLInlineTable";

/** What goes with an entry: its comma, or its line unless a comment shares it, and the blank line above a header. */
function rangesOf(text: string, { node }: Entry): Range[] {
  const [start, end] = node.range;
  if (isInline(node)) {
    const { tokens } = documentOf(text);
    const [before, after] = [
      tokens.findLast(({ range }) => range[1] <= start),
      tokens.find(({ range }) => range[0] >= end),
    ];
    const from = start - (/[ \t]*$/.exec(text.slice(0, start))?.[0].length ?? 0);
    const comma = [before, after].find((token) => token?.value === ",");
    return [[from, end], ...(comma ? [comma.range] : [])];
  }
  const isHeader = node.type === "TOMLTable";
  const to = isHeader ? node.key.range[1] + (/^[ \t]*\]+/.exec(text.slice(node.key.range[1]))?.[0].length ?? 0) : end;
  const rest = /^[ \t]*(\r?\n|$)/.exec(text.slice(to))?.[0];
  if (rest === undefined) return [[start, to]];
  const lead = (isHeader ? /(?:(?<=\n)\r?\n)?[ \t]*$/ : /[ \t]*$/).exec(text.slice(0, start))?.[0] ?? "";
  return [[start - lead.length, to + rest.length]];
}

/** A table may be spread over many headers and dotted keys. */
function remove(text: string, path: Path): string {
  const inside = entriesOf(text).filter((entry) => startsWith(entry.path, path));
  const isNested = ({ node }: Entry) =>
    inside.some((other) => other.node.type !== "TOMLTable" && contentOf(other) === node.parent);
  const outermost = inside.filter((entry) => !isNested(entry));
  const [first, ...more] = outermost;
  if (!first) return text;
  if (!isInline(first.node))
    return withoutRanges(
      text,
      outermost.flatMap((entry) => rangesOf(text, entry)),
    );
  const rest = withoutRanges(text, rangesOf(text, first));
  return more.length > 0 ? remove(rest, path) : rest;
}

export const toml: Syntax = {
  parse,
  spell,
  remove,
  rawAt(text, path) {
    const [entry, value] = [written(text, path), valueAt(parse(text), path)];
    if (entry) return text.slice(...contentOf(entry).range);
    return value === undefined ? undefined : spell(value);
  },
  set(text, path, raw) {
    const entry = written(text, path);
    return entry ? spliced(text, contentOf(entry).range, raw) : add(remove(text, path), path, raw);
  },
  append(text, path, raw) {
    const list = written(text, path);
    if (list) return withLast(text, contentOf(list), raw);
    const { value } = parse(`value = ${raw}`);
    if (bracesAround(text, path) || !isTable(value)) return add(text, path, `[${raw}]`);
    return withSection(text, `[[${spellKey(path)}]]`, pairsOf(value));
  },
};
