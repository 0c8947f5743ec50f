/** Edits to the text of a JSON5 file that leave every other character as it was. */
import { evaluate, type MemberNode, type ObjectNode, parse, type Token, type ValueNode } from "@humanwhocodes/momoa";

export interface Found {
  /** The deepest object on the path, and how many of the path's keys lead to it. */
  object: ObjectNode;
  depth: number;
  /** Its member with the next key. That is the last key, or else its value is no object. */
  member?: MemberNode;
}

const keyOf = ({ name }: MemberNode): string => (name.type === "String" ? name.value : name.name);
const rangeOf = ({ loc }: Pick<Token, "loc">) => [loc.start.offset, loc.end.offset] as const;
const spliced = (text: string, [start, end]: readonly [number, number], insert = "") =>
  text.slice(0, start) + insert + text.slice(end);

export const rawOf = (text: string, node: ValueNode): string => text.slice(...rangeOf(node));
export const valueIn = (node: ValueNode): unknown => evaluate(node);

/** Of two equal keys the last counts. */
export const memberOf = (object: ObjectNode, key: string | undefined): MemberNode | undefined =>
  object.members.findLast((member) => keyOf(member) === key);

/** The objects along a path, outermost first, as far as there are any. */
export function objectsAlong(text: string, path: string[]): ObjectNode[] {
  const objects: ObjectNode[] = [];
  let node: ValueNode | undefined = parse(text, { mode: "json5" }).body;
  while (node?.type === "Object" && objects.length < path.length)
    node = memberOf(node, path[objects.push(node) - 1])?.value;
  return objects;
}

export function find(text: string, path: string[]): Found {
  const objects = objectsAlong(text, path);
  const [object, depth] = [objects.at(-1), objects.length - 1];
  if (!object) throw new Error("it does not hold an object");
  return { object, depth, member: memberOf(object, path[depth]) };
}

/** `raw` is JSON5. A new member goes first in its object, where it needs no comma after a comment or another member. */
export function setRaw(text: string, path: string[], raw: string): string {
  const { object, depth, member } = find(text, path);
  const nested = (keys: string[]) => keys.reduceRight((inner, key) => `{ ${JSON.stringify(key)}: ${inner} }`, raw);
  const value = nested(path.slice(depth + 1));
  if (member) return spliced(text, rangeOf(member.value), value);
  const open = rangeOf(object)[0] + 1;
  const [first] = object.members;
  const lead = first ? (/(?:\r?\n[ \t]*| ?)$/.exec(text.slice(open, rangeOf(first)[0]))?.[0] ?? "") : "";
  return spliced(text, [open, open], `${lead}${JSON.stringify(path[depth])}: ${value}${first ? "," : ""}`);
}

/** The reverse of `setRaw` for a new member. Comments stay. */
export function remove(text: string, path: string[]): string {
  const { object, depth, member } = find(text, path);
  if (!member || depth < path.length - 1) return text;
  const [start, end] = rangeOf(member);
  const [from, to] = rangeOf(object);
  const tokens = (parse(text, { mode: "json5", tokens: true }).tokens ?? []).filter(
    ({ type, loc }) => !type.endsWith("Comment") && loc.start.offset >= from && loc.end.offset <= to,
  );
  const before = tokens.findLast((token) => rangeOf(token)[1] <= start) as Token;
  const comma = [tokens.find((token) => rangeOf(token)[0] >= end), before].find((token) => token?.type === "Comma");
  // The line break after a comment must stay, or the comment would swallow what follows.
  const gap = rangeOf(before)[1];
  const cuts = [[text.slice(gap, start).trim() ? start : gap, end] as const, ...(comma ? [rangeOf(comma)] : [])];
  return cuts.sort((a, b) => b[0] - a[0]).reduce((result, cut) => spliced(result, cut), text);
}
