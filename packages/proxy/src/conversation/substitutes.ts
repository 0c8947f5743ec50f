import {
  blocksOf,
  type Engine,
  isImage,
  isRecallTool,
  isText,
  messageOf,
  type SubstituteEntry,
  type ToolCall,
  textOf,
  withinLimits,
} from "@contextclaw/core";
import type { Cursor, Store } from "@contextclaw/store";
import type { Filling, Patch, WireHistory, WireMessage } from "@contextclaw/wire";
import { LRUCache } from "lru-cache";
import { isRecallReceipt } from "../recall-receipt.ts";
import { digestOf, plainId, repeatedDigest } from "./fingerprint.ts";

interface Known {
  cursor?: Cursor;
  fillings: Map<string, Filling>;
  chars: number;
  /** The results that the newest request brought. A retry must not admit them again: that would count as a rerun. */
  arrived?: Set<string>;
}

interface Visit {
  sessionId: string;
  now: number;
  canRecall: boolean;
  /** False for a count or a summary, which admits nothing. */
  isStep: boolean;
}

const CACHED_CHARS = 32_000_000;

function remember(known: Known, key: string, filling: Filling): void {
  known.fillings.set(key, filling);
  for (const block of filling.content) known.chars += isText(block) ? block.text.length : block.data.length;
}

function keyOf(call: ToolCall, result: WireMessage, counts: Map<string, number>): string {
  const base = repeatedDigest(
    JSON.stringify([plainId(call.id), withinLimits(call.arguments), blocksOf(result).map(digestOf)]),
  );
  const count = counts.get(base) ?? 0;
  counts.set(base, count + 1);
  return `${base}:${count}`;
}

/**
 * Tool results that go out in another form than the client keeps: a recall's answer in place of its receipt, and
 * output that was shrunk on arrival. Each is made once and saved, since making it again could give other bytes.
 */
export class Substitutes {
  readonly #engine: Engine;
  readonly #store: Store;
  readonly #warn: (message: string) => void;
  readonly #known = new LRUCache<string, Known>({
    max: 1000,
    maxSize: CACHED_CHARS,
    sizeCalculation: (known) => known.chars + 1,
  });

  constructor(engine: Engine, store: Store, warn: (message: string) => void) {
    this.#engine = engine;
    this.#store = store;
    this.#warn = warn;
  }

  async patchesFor({ messages, calls }: WireHistory, visit: Visit): Promise<Patch[]> {
    const isReceipt = (result: WireMessage) => isRecallTool(result.toolName ?? "") && isRecallReceipt(textOf(result));
    const results = [...calls].filter(([result]) => visit.canRecall || !visit.isStep || isReceipt(result));
    if (results.length === 0) return [];
    const known = await this.#load(visit.sessionId);
    const unseen = new Set(messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1));
    const counts = new Map<string, number>();
    const arrived = new Set<string>();
    const patches: Patch[] = [];
    for (const [result, call] of results) {
      const key = keyOf(call, result, counts);
      if (!known.fillings.has(key) && isReceipt(result)) {
        const answer = await this.#engine.answerRecall({ sessionId: visit.sessionId, arguments: call.arguments });
        // Even unsaved, an answer is better than the receipt.
        await this.#save(visit, key, answer);
        remember(known, key, answer);
      } else if (!known.fillings.has(key) && unseen.has(result) && visit.isStep) {
        arrived.add(key);
        const admitted = known.arrived?.has(key) ? undefined : await this.#admit(visit, call, result);
        if (admitted && (await this.#save(visit, key, admitted))) remember(known, key, admitted);
      }
      const filling = known.fillings.get(key);
      if (filling) patches.push(...(result.fill?.(filling) ?? []));
    }
    this.#known.set(visit.sessionId, visit.isStep ? { ...known, arrived } : { ...known });
    return patches;
  }

  async #admit({ sessionId }: Visit, call: ToolCall, result: WireMessage): Promise<Filling | undefined> {
    if (!blocksOf(result).every(isText)) return undefined;
    const admitted = await this.#engine.admit({ sessionId, call, result, canRecall: true });
    const content = blocksOf(admitted).filter((block) => isText(block) || isImage(block));
    return admitted === result || content.length === 0 ? undefined : { content };
  }

  async #save({ sessionId, now }: Visit, key: string, filling: Filling): Promise<boolean> {
    const entry: SubstituteEntry = { kind: "substitute", at: now, key, ...filling };
    return this.#store.append(sessionId, { entries: [entry] }).catch((error) => {
      this.#warn(`A tool result could not be saved: ${messageOf(error)}`);
      return false;
    });
  }

  async #load(sessionId: string): Promise<Known> {
    let known: Known = this.#known.get(sessionId) ?? { fillings: new Map(), chars: 0 };
    try {
      const { cursor, entries } = await this.#store.readJournal(sessionId, known.cursor);
      const purged = known.cursor?.epoch && known.cursor.epoch !== cursor.epoch;
      if (purged) known = { fillings: new Map(), chars: 0 };
      known.cursor = cursor;
      for (const entry of entries) if (entry.kind === "substitute") remember(known, entry.key, entry);
    } catch (error) {
      this.#warn(`Earlier tool results could not be read: ${messageOf(error)}`);
    }
    return known;
  }
}
