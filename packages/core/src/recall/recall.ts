import { runInNewContext } from "node:vm";
import { type Line, numberLines, unwrapText } from "../digest/lines.ts";
import type { Recalled, RecallRequest } from "../engine/engine.ts";
import { ContextClawError } from "../errors.ts";
import { isPointer } from "../pointer.ts";
import type { Item, Store } from "../store/store.ts";
import { clip, countLines } from "../text.ts";

const CONTEXT_LINES = 2;
const PATTERN_TIMEOUT_MS = 400;

export async function findItem(store: Store, sessionId: string, id: string): Promise<Item> {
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

function toRegExp(pattern: string): RegExp {
  try {
    return new RegExp(pattern, "i");
  } catch {
    return new RegExp(pattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
  }
}

/** A pattern comes from the model and can take for ever. Only a VM's time-out can stop it. */
function matchingLines(lines: Line[], pattern: string): Line[] {
  const regExp = toRegExp(pattern);
  const test = () => lines.map(({ text }) => regExp.test(text));
  let hits: boolean[];
  try {
    hits = runInNewContext("test()", { test }, { timeout: PATTERN_TIMEOUT_MS });
  } catch (cause) {
    throw new ContextClawError("INVALID_INPUT", "The pattern takes too long to match. Use a simpler one.", { cause });
  }
  return lines.filter((_, index) =>
    hits.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1).includes(true),
  );
}

function select(text: string, { startLine = 1, endLine = Infinity, pattern }: RecallRequest): string {
  const all = numberLines(unwrapText(text));
  const lines = all.filter(({ number }) => number >= startLine && number <= endLine);
  if (lines.length === 0) {
    const has = `lines ${all[0]?.number ?? 0} to ${all.at(-1)?.number ?? 0}`;
    throw new ContextClawError("INVALID_INPUT", `No line is in that range: the item has ${has}.`);
  }
  if (!pattern) return lines.map((line) => line.text).join("\n");
  return matchingLines(lines, pattern)
    .map((line) => `${line.number}: ${line.text}`)
    .join("\n");
}

export async function recall(store: Store, request: RecallRequest): Promise<Recalled> {
  const { id, label, original } = await findItem(store, request.sessionId, request.id);
  if (original.kind === "image") {
    return { id, label, text: "", image: { data: original.data, mimeType: original.mimeType }, totalLines: 0 };
  }
  const whole = request.startLine === undefined && request.endLine === undefined && !request.pattern;
  return {
    id,
    label,
    text: whole ? original.text : select(original.text, request),
    totalLines: countLines(unwrapText(original.text)),
  };
}
