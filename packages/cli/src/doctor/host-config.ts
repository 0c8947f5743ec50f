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
