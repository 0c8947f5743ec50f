import { statSync } from "node:fs";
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
const MOST_FAULTY_LINES = 200;

/** A line starts with the fields that say whose it is. A sub-agent has a cache of its own. */
const isAside = (line: Buffer): boolean =>
  /"isSidechain":true|"type":"progress"/.test(line.toString("latin1", 0, 1024).split('"message":', 1)[0] ?? "");

/** Why a line is no entry. A blank one is no fault, nor the file's last while that may be half written. */
function faultOf(text: string, isLast: boolean): string | undefined {
  if (text.includes("\0")) return "it is UTF-16 or binary, and not UTF-8";
  return text === "" || (isLast && text.startsWith("{")) ? undefined : "it holds no entry of Claude Code";
}

/** Throws if there are only faulty lines. */
function lastEntries(path: string): Json[] {
  const entries: Json[] = [];
  let replies = 0;
  let enough = false;
  let lines = 0;
  let faulty = 0;
  let fault: string | undefined;
  for (const line of linesFromEnd(path, MOST_BYTES)) {
    lines++;
    if (isAside(line)) continue;
    const text = line.toString().trim();
    const entry = objectOf(tryParse(text));
    if (entry.type === undefined) {
      fault ??= faultOf(text, lines === 1);
      if (++faulty > MOST_FAULTY_LINES) break;
      continue;
    }
    entries.push(entry);
    if (entry.isSidechain === true) continue;
    // The input before a reply tells when its request started.
    if (enough && entry.type === "user") break;
    const usage = usageOf(objectOf(entry.message).usage);
    if (usage && (usage.cacheWrite > 0 || ++replies >= MOST_REPLY_LINES)) enough = true;
  }
  if (fault && entries.length === 0) throw new Error(fault);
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
  const compacted = stretches.slice(lastCalled + 1).some(({ cause }) => cause === "compaction");
  if (lastCalled === -1 && !compacted && statSync(path).size > MOST_BYTES) throw new Error("no call is near its end");
  return { calls: calls.flat(), compacted };
}
