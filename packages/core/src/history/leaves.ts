import { LIMITS } from "../limits.ts";

export type ValuePath = (string | number)[];

/** Deeper values are left alone, which also ends a cycle. */
const MAX_DEPTH = 12;

type Visitor = (value: unknown, path: ValuePath) => unknown;

/**
 * Calls `visit` for each primitive in a JSON value, and `visitRest` for what is empty or too deep. `path` is reused
 * between calls. It stops after `LIMITS.values` values.
 */
export function visitLeaves(value: unknown, visit: Visitor, visitRest?: Visitor): void {
  walk(value, visit, visitRest, [], LIMITS.values);
}

/** Returns how many values may still be visited. */
function walk(value: unknown, visit: Visitor, visitRest: Visitor | undefined, path: ValuePath, most: number): number {
  let left = most - 1;
  if (typeof value !== "object" || value === null) {
    visit(value, path);
    return left;
  }
  if (ArrayBuffer.isView(value)) return left;
  if (path.length >= MAX_DEPTH || (visitRest && Object.keys(value).length === 0)) {
    visitRest?.(value, path);
    return left;
  }
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (left === 0) break;
    path.push(key);
    left = walk((value as Record<string | number, unknown>)[key], visit, visitRest, path, left);
    path.pop();
  }
  return left;
}

/** A copy of `value` with one leaf replaced. */
export function withLeaf(value: unknown, [key, ...rest]: ValuePath, leaf: unknown): unknown {
  if (key === undefined) return leaf;
  if (Array.isArray(value)) return value.with(key as number, withLeaf(value[key as number], rest, leaf));
  const fields = value as Record<string, unknown>;
  return { ...fields, [key]: withLeaf(fields[key], rest, leaf) };
}
