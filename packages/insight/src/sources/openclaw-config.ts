import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isRecord, messageOf } from "@contextclaw/core";
import JSON5 from "json5";

/** OpenClaw's own limit. */
const DEEPEST_INCLUDE = 10;

function merge(base: unknown, over: unknown): unknown {
  if (Array.isArray(base) && Array.isArray(over)) return [...base, ...over];
  if (!isRecord(base) || !isRecord(over)) return over;
  return { ...base, ...Object.fromEntries(Object.entries(over).map(([key, value]) => [key, merge(base[key], value)])) };
}

function expand(value: unknown, folder: string, depth: number): unknown {
  if (typeof value === "string")
    return value.replace(/\$\{([A-Z_][A-Z0-9_]*)\}/g, (whole, name) => process.env[name] ?? whole);
  if (!isRecord(value)) return value;
  const { $include, ...rest } = value;
  const own = Object.entries(rest).map(([key, field]) => [key, expand(field, folder, depth)]);
  const included = [$include ?? []].flat().map((file) => readConfigFile(resolve(folder, String(file)), depth + 1));
  return included.length > 0 && own.length === 0
    ? included.reduce(merge)
    : [...included, Object.fromEntries(own)].reduce(merge);
}

function parse(path: string): unknown {
  try {
    return JSON5.parse(readFileSync(path, "utf8"));
  } catch (cause) {
    throw new Error(`${path} cannot be read: ${messageOf(cause)}`, { cause });
  }
}

/** An OpenClaw config file as the host sees it: JSON5, with `$include` and `${VARIABLE}` filled in. */
export function readConfigFile(path: string, depth = 0): unknown {
  if (depth > DEEPEST_INCLUDE)
    throw new Error(`${path} is included in a circle, or more than ${DEEPEST_INCLUDE} deep.`);
  const value = parse(path);
  if (depth === 0 && !isRecord(value)) throw new Error(`${path} does not hold an object.`);
  return expand(value, dirname(path), depth);
}
