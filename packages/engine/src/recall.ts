import {
  ContextClawError,
  clip,
  countLines,
  isPointer,
  isUntrusted,
  RECORD_LABEL,
  type Recalled,
  type RecallRequest,
  readRecord,
  type StoredItem,
} from "@contextclaw/core";
import type { Store } from "@contextclaw/store";
import { inEnvelope } from "./recall/envelope.ts";
import { Pattern } from "./recall/match-pattern.ts";
import { countedText } from "./recall/readings.ts";
import { isRanged, select } from "./recall/select.ts";
import { storedItem } from "./share/results.ts";

async function findItem(store: Store, sessionId: string, id: string): Promise<StoredItem> {
  const lookup = isPointer(id) ? await store.readItem(sessionId, id) : { state: "unknown" as const };
  if (lookup.state === "found") return lookup.item;
  if (lookup.state === "purged") {
    throw new ContextClawError(
      "PURGED",
      `The original of ${id} was purged from the store. Read the file or run the command again.`,
    );
  }
  throw new ContextClawError(
    "UNKNOWN_POINTER",
    `This conversation has no item ${JSON.stringify(clip(id, 40))}. Check the id, or search with a query.`,
  );
}

/** A fold's own steps, and then those of each fold that it took in, so that nothing is more than one further recall away. */
async function withEarlierSteps(store: Store, sessionId: string, original: string): Promise<string> {
  const texts: string[] = [];
  let record = readRecord(original);
  if (!record) return original;
  while (record) {
    texts.push(record.text);
    if (!record.earlier) break;
    const earlier: StoredItem | undefined = await storedItem(store, sessionId, record.earlier);
    record = earlier?.original.kind === "text" ? readRecord(earlier.original.text) : undefined;
    if (!record) texts.push("[contextclaw: the steps before these were purged from the store, or are damaged.]");
  }
  return texts.join("\n");
}

/** The whole original, byte for byte, or the part that was asked for. A part of untrusted text is in an envelope. */
export async function recall(store: Store, request: RecallRequest): Promise<Recalled> {
  const { sessionId, startLine, endLine } = request;
  const selection = { startLine, endLine, pattern: request.pattern ? new Pattern(request.pattern) : undefined };
  const { id, label, original } = await findItem(store, sessionId, request.id);
  if (original.kind === "image") {
    return { id, label, text: "", image: { data: original.data, mimeType: original.mimeType }, totalLines: 0 };
  }
  const whole = label.startsWith(RECORD_LABEL)
    ? await withEarlierSteps(store, sessionId, original.text)
    : original.text;
  const totalLines = countLines(countedText(whole));
  if (!isRanged(selection) && !selection.pattern) return { id, label, text: whole, totalLines };
  const part = (await select(whole, selection)) ?? "";
  return { id, label, text: part && isUntrusted(whole) ? inEnvelope(part) : part, totalLines };
}
