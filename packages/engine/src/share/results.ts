/** The tool results that one agent can give another, and how they are packed for the store and the index. */
import {
  countLines,
  findFold,
  type History,
  type Item,
  type JournalState,
  labelOf,
  type Message,
  type Original,
  originalOf,
  plural,
  pointerOf,
  readHistory,
  type Scan,
  type ShareEntry,
  type StoredItem,
  scanAll,
  unwrapText,
} from "@contextclaw/core";
import type { Store } from "@contextclaw/store";
import type { EngineContext } from "../context.ts";
import { checkFile, type Freshness } from "./check-file.ts";
import { type Row, writeIndex, writeList } from "./write-index.ts";

/** A tool result that another agent could use. */
export interface Result {
  item: Item;
  cold: boolean;
  /** The agent itself wrote to the file afterwards. */
  edited: boolean;
}

export const historyOf = async (messages: readonly Message[], earlier: readonly Scan[]): Promise<History> =>
  readHistory(messages, await scanAll(messages, earlier));

/** An image has no path of its own, but the read that returned it has. */
export const fileOf = ({ what, call }: Item): string | undefined =>
  what.failed ? undefined : (what.path ?? (call?.kind === "read" ? call.path : undefined));

/** Oldest first. Of equal results for one file, the newest stands for all, and is cold only if all are. */
export function resultsOf(history: History, decided: JournalState): Result[] {
  const results = new Map<string, Result>();
  const folded = findFold(history, decided)?.gone;
  const written = new Set<string | undefined>();
  for (const item of history.items.toReversed()) {
    const { slot, call, key = "", what } = item;
    if (item.role !== "toolResult" || slot.kind === "fixed" || !call || call.kind === "recall") continue;
    if ((call.kind === "edit" || call.kind === "write") && call.path && !what.failed) written.add(call.path);
    const cold = slot.isStub || decided.decisions.has(key) || folded?.[item.message] === 1;
    const name = `${slot.id} ${fileOf(item)}`;
    const newer = results.get(name);
    if (newer) newer.cold &&= cold;
    else results.set(name, { item, cold, edited: written.has(fileOf(item)) });
  }
  return [...results.values()].reverse();
}

export interface Packed {
  result: Result;
  item: StoredItem;
  row: Row;
}

/** Undefined for what was purged or is damaged: one lost item must not keep the others from being shared. */
export async function storedItem(store: Store, sessionId: string, id: string): Promise<StoredItem | undefined> {
  try {
    const lookup = await store.readItem(sessionId, id);
    return lookup.state === "found" ? lookup.item : undefined;
  } catch (error) {
    if ((error as { code?: string }).code === "DAMAGED_ITEM") return undefined;
    throw error;
  }
}

async function itemOf(
  { store, redact }: EngineContext,
  giver: string,
  { item }: Result,
): Promise<StoredItem | undefined> {
  const { slot, what } = item;
  if (slot.isStub) return storedItem(store, giver, slot.id);
  const original: Original = slot.kind === "image" ? originalOf(slot) : { kind: "text", text: redact(slot.text) };
  return { id: pointerOf(original), type: what.type, label: redact(labelOf(item)), onlyCopy: false, original };
}

const sizeOf = (original: Original): string =>
  original.kind === "image" ? "image" : plural(countLines(unwrapText(original.text)), "line");

async function freshnessOf(context: EngineContext, { item, edited }: Result, { original }: StoredItem, cwd?: string) {
  const path = fileOf(item);
  if (path === undefined || !item.call) return undefined;
  const found: Freshness = cwd
    ? await checkFile({ path, call: item.call, original }, cwd, context.redact)
    : "unchecked";
  return found === "unchecked" && edited ? "changed" : found;
}

/** Each result as an item to store and a row of the index. */
export async function packResults(context: EngineContext, giver: string, results: Result[], cwd?: string) {
  const packed: Packed[] = [];
  for (const result of results) {
    const item = await itemOf(context, giver, result);
    if (!item) continue;
    const name = context.redact(fileOf(result.item) ?? item.label);
    const freshness = await freshnessOf(context, result, item, cwd);
    packed.push({ result, item, row: { id: item.id, name, size: sizeOf(item.original), freshness } });
  }
  return packed;
}

/** The index of `rows`, and all the items that it points to besides them. */
export function packIndex(
  rows: Row[],
  relation: ShareEntry["relation"],
): Pick<ShareEntry, "index"> & { items: StoredItem[] } {
  if (rows.length === 0) return { items: [] };
  const original: Original = { kind: "text", text: writeList(rows) };
  const id = pointerOf(original);
  return {
    index: { id, text: writeIndex(rows, relation, id) },
    items: [{ id, type: "tool-generic", label: "index of shared items", onlyCopy: false, original }],
  };
}

export const filesIn = (packed: Packed[]) =>
  packed.flatMap(({ result, item }) => {
    const path = fileOf(result.item);
    return path === undefined ? [] : { path, id: item.id };
  });
