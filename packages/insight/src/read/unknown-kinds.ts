/** Readers pass over entries of unknown kinds, since hosts keep adding some. One that holds a message is worth a warning. */
import { isRecord } from "@contextclaw/core";
import type { Json } from "@contextclaw/wire";
import { listOf } from "./fields.ts";

const ROLES = new Set([
  ...["system", "developer", "user", "assistant", "tool", "function", "exit"],
  ...["toolResult", "custom", "bashExecution", "compactionSummary", "branchSummary"],
]);
const TYPES = new Set(["message", "user", "assistant", "gemini", "response_item", "tool", "text", "compaction"]);

/** Claude Code's log of what it sent, which repeats the messages. */
const REQUEST_LOG = /^api-request/;

const plain = (word: string): string =>
  word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^a-z_]/g, "");

function unknownKindOf(entry: Json): string | undefined {
  const { type, tokens, content } = entry;
  const inner = entry.message ?? entry.payload ?? entry.info;
  const innerRole = isRecord(inner) ? inner.role : undefined;
  const role = innerRole ?? (content === undefined ? undefined : entry.role);
  if (typeof role === "string" && !ROLES.has(role)) return `role ${JSON.stringify(role.slice(0, 40))}`;
  if (typeof type !== "string" || TYPES.has(type) || REQUEST_LOG.test(type)) return undefined;
  const isMessage = innerRole || (tokens && content !== undefined) || TYPES.has(plain(type));
  return isMessage ? `type ${JSON.stringify(type.slice(0, 40))}` : undefined;
}

/** Adds the unknown roles and types of the entry, its messages and their parts, such as `role "User"`. */
export function noteUnknownKinds(entry: Json, kinds: Set<string>, lists = ["messages", "parts"]): void {
  const kind = unknownKindOf(entry);
  if (kind) kinds.add(kind);
  for (const [at, list] of lists.entries())
    for (const each of listOf(entry[list])) if (isRecord(each)) noteUnknownKinds(each, kinds, lists.slice(at + 1));
}
