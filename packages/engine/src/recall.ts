import { runInNewContext } from "node:vm";
import {
  ContextClawError,
  clip,
  countLines,
  createYielder,
  type Engine,
  isPointer,
  type Line,
  lineBatches,
  parseOrExplain,
  plural,
  pointersIn,
  RECORD_LABEL,
  type Recalled,
  type RecallRequest,
  readRecord,
  type StoredItem,
  startOf,
  type ToolAnswer,
  unwrapText,
} from "@contextclaw/core";
import type { Store } from "@contextclaw/store";
import * as v from "valibot";
import { storedItem } from "./share/results.ts";

const CONTEXT_LINES = 2;
const PATTERN_TIMEOUT_MS = 400;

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

function toRegExp(pattern: string): RegExp {
  try {
    // Models often write Python's `(?i)`. Matching ignores case here anyway.
    return new RegExp(pattern.replace(/^\(\?i\)/, ""), "i");
  } catch {
    return new RegExp(pattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
  }
}

/** A pattern comes from the model and can take for ever. Only a VM's time-out can stop it. */
function matches(lines: Line[], regExp: RegExp): boolean[] {
  const test = () => lines.map(({ text }) => regExp.test(text));
  try {
    return runInNewContext("test()", { test }, { timeout: PATTERN_TIMEOUT_MS });
  } catch (cause) {
    throw new ContextClawError("INVALID_INPUT", "The pattern takes too long to match. Use a simpler one.", { cause });
  }
}

/** Keeps the matching lines and those around them, across batches. */
function createMatcher(pattern: string): (lines: Line[]) => string[] {
  const regExp = toRegExp(pattern);
  const before: Line[] = [];
  let after = 0;
  return (lines) => {
    const kept: Line[] = [];
    for (const [at, hit] of matches(lines, regExp).entries()) {
      before.push(lines[at] as Line);
      if (hit) after = CONTEXT_LINES + 1;
      if (after-- > 0) kept.push(...before.splice(0));
      else if (before.length > CONTEXT_LINES) before.shift();
    }
    return kept.map((line) => `${line.number}: ${line.text}`);
  };
}

async function select(text: string, { startLine = 1, endLine = Infinity, pattern }: RecallRequest): Promise<string> {
  const yieldIfBusy = createYielder();
  const show = pattern ? createMatcher(pattern) : (lines: Line[]) => lines.map((line) => line.text);
  const pieces: string[] = [];
  let [first, last, found] = [Infinity, 0, false];
  for (const batch of lineBatches(text)) {
    first = Math.min(first, batch[0]?.number ?? first);
    last = Math.max(last, batch.at(-1)?.number ?? last);
    const lines = batch.filter(({ number }) => number >= startLine && number <= endLine);
    const shown = lines.length > 0 ? show(lines) : [];
    if (shown.length > 0) pieces.push(shown.join("\n"));
    found ||= lines.length > 0;
    await yieldIfBusy();
  }
  if (found) return pieces.join("\n");
  throw new ContextClawError("INVALID_INPUT", `No line is in that range: the item has lines ${first} to ${last}.`);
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

export async function recall(store: Store, request: RecallRequest): Promise<Recalled> {
  const { id, label, original } = await findItem(store, request.sessionId, request.id);
  if (original.kind === "image") {
    return { id, label, text: "", image: { data: original.data, mimeType: original.mimeType }, totalLines: 0 };
  }
  const isRanged = request.startLine !== undefined || request.endLine !== undefined;
  const whole = label.startsWith(RECORD_LABEL)
    ? await withEarlierSteps(store, request.sessionId, original.text)
    : original.text;
  const inner = unwrapText(whole);
  let text = isRanged || request.pattern ? await select(inner, request) : whole;
  // What a pattern seeks may be in the envelope's other fields.
  if (!text && !isRanged && inner !== whole) text = await select(whole, request);
  return { id, label, text, totalLines: countLines(inner) };
}

/** Below the smallest size at which OpenClaw cuts a tool result. */
const PAGE_CHARS = 14_000;

/** Models send null, 0 or "" for what they leave out, and numbers as text. */
const count = v.pipe(
  v.nullish(v.union([v.number(), v.string()], "a whole number"), 0),
  v.transform(Number),
  v.integer("a whole number"),
  v.minValue(0, "a whole number from 1"),
  v.transform((value) => value || undefined),
);
const text = v.nullish(v.string("a text"), "");
const ARGUMENTS = v.object(
  { id: text, query: text, pattern: text, startLine: count, endLine: count, page: count },
  "an object",
);

export const say = (answer: string, isError = false): ToolAnswer => ({
  content: [{ type: "text", text: answer }],
  isError,
});

function paginate(whole: string): string[] {
  const pages: string[] = [];
  for (let at = 0; at < whole.length; ) {
    let page = startOf(whole.slice(at, at + PAGE_CHARS + 1), PAGE_CHARS);
    const lineEnd = page.lastIndexOf("\n") + 1;
    if (at + page.length < whole.length && lineEnd > PAGE_CHARS / 2) page = page.slice(0, lineEnd);
    pages.push(page);
    at += page.length;
  }
  return pages;
}

function pageOf(whole: string, id: string, page = 1): string {
  const pages = paginate(whole);
  const shown = pages[page - 1];
  if (shown === undefined)
    throw new ContextClawError("INVALID_INPUT", `There is no page ${page}: it has ${plural(pages.length, "page")}.`);
  if (pages.length === 1) return shown;
  const next = page < pages.length ? ` For more, call again with page ${page + 1}.` : "";
  return `${shown}\n[contextclaw: page ${page} of ${pages.length} of ${id}.${next}]`;
}

/** The recall tool's answer, and the ids that it gave out. */
export async function answer(engine: Pick<Engine, "recall" | "search">, sessionId: string, input: unknown) {
  const { id: given, query, page, ...selection } = parseOrExplain(ARGUMENTS, input ?? {}, "INVALID_INPUT");
  if (given) {
    const {
      id,
      text: found,
      image,
    } = await engine.recall({ sessionId, id: pointersIn(given)[0] ?? given, ...selection });
    if (image)
      return { ids: [id], answer: { content: [{ type: "image", ...image }], isError: false } satisfies ToolAnswer };
    return { ids: [id], answer: say(found.trim() ? pageOf(found, id, page) : `Nothing in ${id} matches.`) };
  }
  if (!query && !selection.pattern)
    throw new ContextClawError("INVALID_INPUT", "Give an id (cc_ and 12 hex digits) or a query.");
  const hits = await engine.search({ sessionId, query: query || selection.pattern });
  const listed = hits.map(({ id, label, excerpt }) => `${id}: ${label}\n${excerpt}`.trim()).join("\n\n");
  return { ids: [], answer: say(listed || "Nothing that was omitted matches the query.") };
}
