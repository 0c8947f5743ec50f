/** Fills one session on disk far past real use, and times its searches as it grows. */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { StoredItem } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { openStore, type Store } from "@contextclaw/store";
import { median, quantile } from "../lib/quantile.ts";
import { timed } from "../lib/timed.ts";
import { itemOf } from "./items.ts";

const SESSION = "large";
const QUERIES = 40;
const ITEMS_AT_ONCE = 200;

export interface Scale {
  chars: number;
  items: number;
  /** Reading every original and looking for the query in it, as a search without an index would. */
  scanMs: number;
  /** The first search of a new engine, which builds the index. */
  firstMs: number;
  medianMs: number;
  worstMs: number;
  /** A search just after an item was added. */
  afterAddingMs: number;
  indexBytes: number;
  /** Of the lines searched for, the share whose item came first. */
  found: number;
}

const textIn = ({ original }: StoredItem): string => (original.kind === "text" ? original.text : "");

/** Each round through the samples renames their long identifiers, so that the vocabulary grows as in a real session. */
function copyAt(samples: readonly StoredItem[], at: number): StoredItem {
  const sample = samples[at % samples.length] as StoredItem;
  const round = Math.floor(at / samples.length);
  return itemOf(sample.label, `${textIn(sample).replace(/\w{10,}/g, `$&${round}`)}\nround ${round}`);
}

/** Buffers are freed a moment after the collection that finds them unused. */
async function liveBytes(): Promise<number> {
  for (let pass = 0; pass < 3; pass += 1) {
    globalThis.gc?.();
    await setTimeout(50);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function scan(store: Store, text: string): Promise<number> {
  let holders = 0;
  for (const { id } of await store.listItems(SESSION)) {
    const lookup = await store.readItem(SESSION, id);
    if (lookup.state === "found" && textIn(lookup.item).toLowerCase().includes(text)) holders += 1;
  }
  return holders;
}

/** Lines from all over the session: the longest of an item's first lines that a model might quote. */
function linesToSeek(samples: readonly StoredItem[], items: number): string[] {
  return Array.from({ length: QUERIES }, (_, at) => {
    const lines = textIn(copyAt(samples, Math.floor((at * items) / QUERIES))).split("\n", 50);
    return lines.map((line) => line.trim().slice(0, 120)).reduce((a, b) => (b.length > a.length ? b : a));
  });
}

async function measure(store: Store, samples: readonly StoredItem[], chars: number, items: number): Promise<Scale> {
  const scanMs = await timed(() => scan(store, "connection refused"));
  const engine = await createEngine({ store });
  const search = (query: string) => engine.search({ sessionId: SESSION, query });
  const before = await liveBytes();
  const firstMs = await timed(() => search("connection refused"));
  const indexBytes = (await liveBytes()) - before;
  const times: number[] = [];
  let found = 0;
  for (const line of linesToSeek(samples, items)) {
    const started = performance.now();
    const [hit] = await search(line);
    times.push(performance.now() - started);
    if (hit && (await engine.recall({ sessionId: SESSION, id: hit.id })).text.includes(line)) found += 1 / QUERIES;
  }
  const afterAdding: number[] = [];
  for (const [at, line] of linesToSeek(samples, items).entries()) {
    await store.append(SESSION, { entries: [], items: [itemOf("note", `Note ${at} at ${chars}: ${line}`)] });
    afterAdding.push(await timed(() => search(line)));
  }
  await engine.close();
  const [medianMs, worstMs, afterAddingMs] = [median(times), quantile(times, 1), median(afterAdding)];
  return { chars, items, scanMs, firstMs, medianMs, worstMs, afterAddingMs, indexBytes, found };
}

export async function measureScale(samples: readonly StoredItem[], sizes: readonly number[]): Promise<Scale[]> {
  const storeDir = await mkdtemp(join(tmpdir(), "contextclaw-search-"));
  const store = openStore({ storeDir });
  const scales: Scale[] = [];
  let [chars, count] = [0, 0];
  try {
    for (const size of sizes) {
      while (chars < size) {
        const items = Array.from({ length: ITEMS_AT_ONCE }, () => copyAt(samples, count++));
        chars += items.reduce((sum, item) => sum + textIn(item).length, 0);
        await store.append(SESSION, { entries: [], items });
      }
      scales.push(await measure(store, samples, chars, count));
    }
    return scales;
  } finally {
    await store.close();
    await rm(storeDir, { recursive: true, force: true });
  }
}
