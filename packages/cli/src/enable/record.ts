/** What `enable` has done: the proxy's upstreams, and all that it takes to undo each change. */
import { existsSync } from "node:fs";
import { messageOf } from "@contextclaw/core";
import { readJsonFile } from "@contextclaw/insight";
import type { UpstreamAddress } from "@contextclaw/proxy";
import * as v from "valibot";
import { agentInUrl, recordFile } from "./places.ts";

const CHANGED_FILES = v.array(
  v.object({
    file: v.string(),
    syntax: v.picklist(["json", "jsonc", "dotenv", "toml"]),
    edits: v.array(
      v.object({
        path: v.array(v.string()),
        value: v.unknown(),
        joins: v.optional(v.boolean()),
        before: v.optional(v.string()),
        created: v.number(),
      }),
    ),
    isNew: v.boolean(),
    original: v.optional(v.object({ text: v.string(), replacedBy: v.string() })),
  }),
);

const ENABLED_AGENT = v.object({
  upstream: v.optional(v.union([v.string(), v.object({ key: v.string(), subscription: v.string() })])),
  /** The base URL that the shell had, which another shell may lack. */
  shellUrl: v.optional(v.string()),
  /** The file that an agent without the proxy loads. */
  extension: v.optional(v.string()),
  files: CHANGED_FILES,
});

const RECORD = v.object({
  /** 0 until an agent needs the proxy. */
  port: v.number(),
  agents: v.record(v.string(), ENABLED_AGENT),
  /** The engine's options, in the user's settings file. */
  settings: CHANGED_FILES,
  madeFolders: v.array(v.string()),
});

export type EnabledAgent = v.InferOutput<typeof ENABLED_AGENT>;
export type EnableRecord = v.InferOutput<typeof RECORD>;

export function readRecord(): EnableRecord {
  if (!existsSync(recordFile())) return { port: 0, agents: {}, settings: [], madeFolders: [] };
  const found = readJsonFile(recordFile());
  try {
    return v.parse(RECORD, found);
  } catch (cause) {
    throw new Error(`${recordFile()}, the record of enabled agents, is damaged: ${messageOf(cause)}`, { cause });
  }
}

export const upstreamsIn = ({ agents }: EnableRecord): [agent: string, upstream: UpstreamAddress][] =>
  Object.entries(agents).flatMap(([name, { upstream }]) => (upstream ? [[name, upstream]] : []));

/** The user's own upstream in place of the address that `enable` put before it, so that no engine follows another. */
export function ownUpstream(given: UpstreamAddress): UpstreamAddress {
  const agent = agentInUrl(given);
  const upstream = agent ? readRecord().agents[agent]?.upstream : given;
  if (upstream) return upstream;
  throw new Error(
    `The base URL ${given} is left from \`contextclaw enable\`, whose record is gone. Put your own back, or remove it.`,
  );
}
