/** What `enable` has done: the proxy's upstreams, and all that it takes to undo each change. */
import { existsSync } from "node:fs";
import { messageOf } from "@contextclaw/core";
import { readJsonFile } from "@contextclaw/insight";
import type { UpstreamAddress } from "@contextclaw/proxy";
import * as v from "valibot";
import { recordFile } from "./places.ts";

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
  /** The base URL that the user had, if any. It is not the upstream if it was that of a ContextClaw proxy. */
  baseUrl: v.optional(v.string()),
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

export class DamagedRecord extends Error {
  readonly reason: string;
  readonly fix: string;

  constructor(cause: unknown) {
    const reason = `The record of enabled agents is damaged: ${messageOf(cause).replace(/\.$/, "")}.`;
    const fix = `Delete ${recordFile()}, take the entries that name contextclaw out of each agent's config, and put back your own base URL if you had one.`;
    super(`${reason} ${fix}`, { cause });
    this.reason = reason;
    this.fix = fix;
  }
}

export function readRecord(): EnableRecord {
  if (!existsSync(recordFile())) return { port: 0, agents: {}, settings: [], madeFolders: [] };
  try {
    return v.parse(RECORD, readJsonFile(recordFile()));
  } catch (cause) {
    throw new DamagedRecord(cause);
  }
}

export const upstreamsIn = ({ agents }: EnableRecord): [agent: string, upstream: UpstreamAddress][] =>
  Object.entries(agents).flatMap(([name, { upstream }]) => (upstream ? [[name, upstream]] : []));
