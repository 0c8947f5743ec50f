import { type Content, KEY, type Reference } from "../format.ts";
import { withBackend } from "../open-store.ts";
import { listHeads } from "../sessions.ts";
import type { StoreOptions } from "../store.ts";
import { pagesOf, transact } from "../transaction.ts";
import { limitsOf } from "./limits.ts";

export interface SessionStats {
  sessionId: string | undefined;
  activeAt: number;
  items: number;
  onlyCopies: number;
  /** Of the originals that it refers to. Sessions that share one each count it. */
  bytes: number;
}

export interface StoreStats {
  location: string;
  format: number;
  bytes: number;
  quotaBytes: number;
  maxAgeDays?: number | undefined;
  originals: number;
  /** The most recently active first. */
  sessions: SessionStats[];
}

export function storeStats(options: StoreOptions): Promise<StoreStats> {
  return withBackend(options, async (backend) => {
    const sessions: SessionStats[] = [];
    const originals = new Set<string>();
    for (const { slot, sessionId, activeAt } of (await listHeads(backend)).reverse()) {
      const session = { sessionId, activeAt, items: 0, onlyCopies: 0, bytes: 0 };
      for await (const keys of pagesOf(backend, KEY.reference(slot))) {
        const page = await transact(backend, async (tx) => {
          const references = await tx.getMany<Reference>(keys);
          return { references, contents: await tx.getMany<Content>(references.map((it) => KEY.content(it.checksum))) };
        });
        for (const { checksum } of page.references) originals.add(checksum);
        session.items += page.references.length;
        session.onlyCopies += page.references.filter(({ onlyCopy }) => onlyCopy).length;
        session.bytes += page.contents.reduce((sum, { bytes }) => sum + bytes, 0);
      }
      sessions.push(session);
    }
    const [bytes, limits] = [await backend.usedBytes(), await limitsOf(backend, options)];
    return {
      location: backend.location,
      format: await backend.format(),
      bytes,
      ...limits,
      originals: originals.size,
      sessions,
    };
  });
}
