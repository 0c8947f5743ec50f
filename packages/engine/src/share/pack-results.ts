import {
  countLines,
  labelOf,
  type Original,
  originalOf,
  plural,
  pointerOf,
  type ShareEntry,
  type StoredItem,
  unwrapText,
} from "@contextclaw/core";
import type { Store } from "@contextclaw/store";
import type { EngineContext } from "../context.ts";
import { checkFile, type Freshness } from "./check-file.ts";
import { fileOf, type Result } from "./results-of.ts";
import { type Row, writeIndex, writeList } from "./write-index.ts";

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
  { part }: Result,
): Promise<StoredItem | undefined> {
  const { slot, what } = part;
  if (slot.isStub) return storedItem(store, giver, slot.id);
  const original: Original = slot.kind === "image" ? originalOf(slot) : { kind: "text", text: redact(slot.text) };
  return { id: pointerOf(original), type: what.type, label: redact(labelOf(part)), onlyCopy: false, original };
}

const sizeOf = (original: Original): string =>
  original.kind === "image" ? "image" : plural(countLines(unwrapText(original.text)), "line");

async function freshnessOf(context: EngineContext, { part, edited }: Result, { original }: StoredItem, cwd?: string) {
  const path = fileOf(part);
  if (path === undefined || !part.call) return undefined;
  const found: Freshness = cwd
    ? await checkFile({ path, call: part.call, original }, cwd, context.redact)
    : "unchecked";
  return found === "unchecked" && edited ? "changed" : found;
}

/** Each result as an item to store and a row of the index. */
export async function packResults(context: EngineContext, giver: string, results: Result[], cwd?: string) {
  const packed: Packed[] = [];
  for (const result of results) {
    const item = await itemOf(context, giver, result);
    if (!item) continue;
    const name = context.redact(fileOf(result.part) ?? item.label);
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
    const path = fileOf(result.part);
    return path === undefined ? [] : { path, id: item.id };
  });
