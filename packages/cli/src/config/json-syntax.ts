import type { Json } from "@contextclaw/wire";
import { evaluate, type MemberNode, type ObjectNode, parse, type Token, type ValueNode } from "@humanwhocodes/momoa";
import { lineBreakOf, type Path, type Range, type Syntax, spliced, withoutRanges } from "./syntax.ts";

type Mode = "json" | "jsonc" | "json5";

/** A value, and its member or element in what holds it. */
interface Step {
  value: ValueNode;
  entry: Pick<Token, "loc">;
}

const keyOf = ({ name }: MemberNode): string => (name.type === "String" ? name.value : name.name);
const rangeOf = ({ loc }: Pick<Token, "loc">): Range => [loc.start.offset, loc.end.offset];

/** The line break and indent, or the blank, that stands before `offset`. */
const leadOf = (text: string, from: number, offset: number): string =>
  /(?:\r?\n[ \t]*| ?)$/.exec(text.slice(from, offset))?.[0] ?? "";

function jsonSyntax(mode: Mode): Syntax {
  function documentOf(text: string, tokens = false) {
    const document = parse(text.replace(/^\ufeff/, " "), { mode, tokens, allowTrailingCommas: mode !== "json" });
    if (document.body.type !== "Object") throw new Error("it does not hold an object");
    return { root: document.body, tokens: document.tokens ?? [] };
  }

  /** The root, and then the values along a path, as far as there are any. Of two equal keys the last counts. */
  function stepsAlong(root: ObjectNode, path: Path): Step[] {
    const steps: Step[] = [{ value: root, entry: root }];
    for (const key of path) {
      const { value } = steps.at(-1) as Step;
      const member = value.type === "Object" ? value.members.findLast((each) => keyOf(each) === key) : undefined;
      const entry = value.type === "Array" ? value.elements[Number(key)] : member;
      if (!entry) break;
      steps.push({ value: entry.value, entry });
    }
    return steps;
  }

  /** JSON5 is laid out by hand in too many ways to copy, so a new value takes one line there. */
  function laidOut(text: string, raw: string, lead: string): string {
    if (mode === "json5" || !lead.includes("\n")) return raw;
    return JSON.stringify(JSON.parse(raw), null, indentOf(text)).replaceAll("\n", lead);
  }

  const indentOf = (text: string): string => /\n([ \t]+)"/.exec(text)?.[1] ?? "  ";

  /** A new member goes first in its object, where it needs no comma after a comment or another member. */
  function set(text: string, path: string[], raw: string): string {
    const steps = stepsAlong(documentOf(text).root, path);
    const [{ value: holder }, [key, ...inner]] = [steps.at(-1) as Step, path.slice(steps.length - 1)];
    if (key === undefined) return spliced(text, rangeOf(holder), raw);
    const value = inner.reduceRight((held, name) => `{ ${JSON.stringify(name)}: ${held} }`, raw);
    const open = rangeOf(holder)[0] + 1;
    const [first] = (holder as ObjectNode).members;
    const isNewFile = mode !== "json5" && !first && steps.length === 1;
    const lead = first ? leadOf(text, open, rangeOf(first)[0]) : isNewFile ? `${lineBreakOf(text)}  ` : "";
    const after = first ? "," : isNewFile && text[open] === "}" ? lineBreakOf(text) : "";
    return spliced(text, [open, open], `${lead}${JSON.stringify(key)}: ${laidOut(text, value, lead)}${after}`);
  }

  const nodeAt = (text: string, path: Path) => stepsAlong(documentOf(text).root, path)[path.length]?.value;

  return {
    parse: (text) => evaluate(documentOf(text).root) as Json,
    spell: (value) => JSON.stringify(value),
    set,
    rawAt(text, path) {
      const node = nodeAt(text, path);
      return node && text.slice(...rangeOf(node));
    },
    append(text, path, raw) {
      const list = nodeAt(text, path);
      if (list?.type !== "Array") return set(text, path, `[${raw}]`);
      const [open, last] = [rangeOf(list)[0] + 1, list.elements.at(-1)];
      if (!last) return spliced(text, [open, open], raw);
      const [start, end] = rangeOf(last);
      const lead = leadOf(text, open, start) || " ";
      return spliced(text, [end, end], `,${lead}${laidOut(text, raw, lead)}`);
    },
    remove(text, path) {
      const document = documentOf(text, true);
      const entry = stepsAlong(document.root, path)[path.length]?.entry;
      if (!entry) return text;
      const [start, end] = rangeOf(entry);
      const tokens = document.tokens.filter(({ type }) => !type.endsWith("Comment"));
      const before = tokens.findLast((token) => rangeOf(token)[1] <= start) as Token;
      const comma = [tokens.find((token) => rangeOf(token)[0] >= end), before].find((token) => token?.type === "Comma");
      // The line break after a comment must stay, or the comment would swallow what follows.
      const gap = rangeOf(before)[1];
      const from = text.slice(gap, start).trim() ? start : gap;
      return withoutRanges(text, [[from, end], ...(comma ? [rangeOf(comma)] : [])]);
    },
  };
}

export const [json, jsonc, json5] = [jsonSyntax("json"), jsonSyntax("jsonc"), jsonSyntax("json5")];
