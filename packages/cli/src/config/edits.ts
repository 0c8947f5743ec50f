/** Changes to single values of a config file, and how each is taken back. */
import { isDeepStrictEqual } from "node:util";
import { type Path, type Syntax, valueAt } from "./syntax.ts";

export interface Edit {
  path: string[];
  value: unknown;
  /** The value joins the list at `path`. */
  joins?: boolean;
}

/** An edit with all that it takes to reverse it. Users keep these on disk, so the fields must stay readable. */
export interface MadeEdit extends Edit {
  /** The value that it replaced, as it was written. */
  before?: string;
  /** How many objects and lists it made around the value. */
  created: number;
}

const isObject = (value: unknown) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether the values are as the edit would leave them. */
export function holds(values: unknown, { path, value, joins }: Edit): boolean {
  const found = valueAt(values, path);
  return (joins && Array.isArray(found) ? found : [found]).some((each) => isDeepStrictEqual(each, value));
}

export function makeEdit(syntax: Syntax, text: string, edit: Edit): { text: string; made: MadeEdit } {
  const { path, value, joins } = edit;
  const values = syntax.parse(text);
  const holders = (joins ? path : path.slice(0, -1)).map((_, at) => valueAt(values, path.slice(0, at + 1)));
  holders.forEach((holder, at) => {
    const isList = joins && at === path.length - 1;
    if (holder !== undefined && !(isList ? Array.isArray(holder) : isObject(holder)))
      throw new Error(`${path.slice(0, at + 1).join(".")} is not ${isList ? "a list" : "an object"}`);
  });
  const created = holders.filter((holder) => holder === undefined).length;
  const made = { ...edit, before: joins ? undefined : syntax.rawAt(text, path), created };
  return { text: syntax[joins ? "append" : "set"](text, path, syntax.spell(value)), made };
}

/** An agent may put the user's next hook into the entry that holds ours. Only ours is to go then. */
function placeIn(list: unknown, isOurs: (value: unknown) => boolean): Path | undefined {
  const at = Array.isArray(list) ? list.findLastIndex(isOurs) : -1;
  if (at < 0) return undefined;
  const { hooks } = Object(valueAt(list, [at]));
  const inner = Array.isArray(hooks) && hooks.length > 1 && placeIn(hooks, isOurs);
  return inner ? [at, "hooks", ...inner] : [at];
}

/**
 * Undefined if the value is no longer the one that was set. It is then the user's, and stays, unless `isStillOurs`
 * says otherwise.
 */
export function reverseEdit(
  syntax: Syntax,
  given: string,
  { path, value, joins, before, created }: MadeEdit,
  isStillOurs = (_value: unknown) => false,
): string | undefined {
  const isOurs = (found: unknown) => isDeepStrictEqual(found, value) || isStillOurs(found);
  const found = valueAt(syntax.parse(given), path);
  const within = joins ? placeIn(found, isOurs) : isOurs(found) && [];
  if (!within) return undefined;
  let text = before === undefined ? syntax.remove(given, [...path, ...within]) : syntax.set(given, path, before);
  for (let count = 0; count < created; count++) {
    const holder = path.slice(0, path.length - count - (joins ? 0 : 1));
    if (/^[[{]\s*[\]}]$/.test(syntax.rawAt(text, holder) ?? "")) text = syntax.remove(text, holder);
  }
  return text;
}
