import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { messageOf } from "@contextclaw/core";
import JSON5 from "json5";
import * as v from "valibot";

export const PLUGIN_ID = "contextclaw";

/** To validate openclaw.json is the host's job, so a part of the wrong shape counts as absent. */
const lenient = <T extends v.GenericSchema>(schema: T) => v.fallback(v.optional(schema), undefined);
const part = <T extends v.ObjectEntries>(entries: T) => lenient(v.object(entries));
const byName = <T extends v.GenericSchema>(schema: T) => lenient(v.record(v.string(), schema));
const text = lenient(v.string());
const texts = lenient(v.array(v.string()));
const flag = lenient(v.boolean());

const lists = { allow: texts, alsoAllow: texts, deny: texts };
const tools = part({ ...lists, byProvider: byName(part(lists)), sandbox: part({ tools: part(lists) }) });
const sandbox = part({ mode: text });

const schema = v.object({
  meta: part({ lastTouchedVersion: text }),
  plugins: part({
    enabled: flag,
    allow: texts,
    deny: texts,
    load: part({ paths: texts }),
    slots: part({ contextEngine: text }),
    entries: byName(part({ enabled: flag, config: byName(v.unknown()) })),
  }),
  tools,
  agents: part({
    defaults: part({ sandbox, contextPruning: part({ mode: text }) }),
    entries: byName(part({ tools, sandbox })),
  }),
  models: part({ providers: part({ anthropic: part({ baseUrl: text }) }) }),
});

/** What the doctor reads of openclaw.json. */
export type HostConfig = v.InferOutput<typeof schema>;

export const parseHostConfig = (value: unknown): HostConfig => v.parse(schema, value);

/** Why the host does not load a plugin, if it does not: the key to change. */
export function disabledBy({ plugins }: HostConfig, id: string): string | undefined {
  if (plugins?.enabled === false) return "plugins.enabled";
  if (plugins?.deny?.includes(id)) return "plugins.deny";
  if (plugins?.entries?.[id]?.enabled === false) return `plugins.entries.${id}.enabled`;
  return plugins?.allow?.length && !plugins.allow.includes(id) ? "plugins.allow" : undefined;
}

/** OpenClaw's own limit. */
const DEEPEST_INCLUDE = 10;

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null && !Array.isArray(value);

function merge(base: unknown, over: unknown): unknown {
  if (Array.isArray(base) && Array.isArray(over)) return [...base, ...over];
  if (!isTree(base) || !isTree(over)) return over;
  return { ...base, ...Object.fromEntries(Object.entries(over).map(([key, value]) => [key, merge(base[key], value)])) };
}

function expand(value: unknown, folder: string, depth: number): unknown {
  if (typeof value === "string")
    return value.replace(/\$\{([A-Z_][A-Z0-9_]*)\}/g, (whole, name) => process.env[name] ?? whole);
  if (!isTree(value)) return value;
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
  if (depth === 0 && !isTree(value)) throw new Error(`${path} does not hold an object.`);
  return expand(value, dirname(path), depth);
}
