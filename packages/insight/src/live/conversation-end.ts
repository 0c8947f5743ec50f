import { type Json, objectOf, usageOf } from "@contextclaw/wire";
import { tryParse } from "../read/fields.ts";
import { claudeCodeFormat } from "../read/formats/claude-code.ts";
import { linesFromEnd } from "../read/lines-from-end.ts";
import { isCall, type RecordedMessage } from "../session.ts";
import type { Source } from "../sources/source.ts";

export interface ConversationEnd {
  /** The latest calls in order, back to one that wrote to the cache. */
  calls: RecordedMessage[];
  /** It was compacted after the last of them. */
  compacted: boolean;
}

/** These bound the time that it takes, whatever the transcript holds. */
const MOST_BYTES = 16 * 1024 * 1024;
const MOST_REPLY_LINES = 50;

/** A line starts with the fields that say whose it is. A sub-agent has a cache of its own. */
const isAside = (line: Buffer): boolean =>
  /"isSidechain":true|"type":"progress"/.test(line.toString("latin1", 0, 1024).split('"message":', 1)[0] ?? "");

function lastEntries(path: string): Json[] {
  const entries: Json[] = [];
  let replies = 0;
  let enough = false;
  for (const line of linesFromEnd(path, MOST_BYTES)) {
    if (isAside(line)) continue;
    const entry = objectOf(tryParse(line.toString().trim()));
    entries.push(entry);
    if (entry.isSidechain === true) continue;
    // The input before a reply tells when its request started.
    if (enough && entry.type === "user") break;
    const usage = usageOf(objectOf(entry.message).usage);
    if (usage && (usage.cacheWrite > 0 || ++replies >= MOST_REPLY_LINES)) enough = true;
  }
  return entries.reverse();
}

/** How the main conversation of a Claude Code transcript ends. Only the end of the file is read. */
export function readConversationEnd(path: string): ConversationEnd {
  const source: Source = { key: path, kind: "file", path, version: "", modifiedAt: 0, bytes: 0, named: true };
  const parser = claudeCodeFormat.parser({ source, fallbackId: path });
  for (const entry of lastEntries(path)) parser.add(entry);
  const stretches = parser.take(false).find(({ parentId }) => parentId === undefined)?.stretches ?? [];
  const calls = stretches.map(({ messages }) => messages.filter((message) => message.usage && isCall(message)));
  const lastCalled = calls.findLastIndex((own) => own.length > 0);
  return {
    calls: calls.flat(),
    compacted: stretches.slice(lastCalled + 1).some(({ cause }) => cause === "compaction"),
  };
}
