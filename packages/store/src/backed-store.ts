import { ContextClawError, isPointer } from "@contextclaw/core";
import type { Backend } from "./backend.ts";
import { decodeRecord, encodeRecord, type Head, isWholeRecord, KEY, type Reference, slotOf } from "./format.ts";
import { findMissing, grantItems, infoOf, lookUp, markLost, saveItems } from "./items.ts";
import { removeProxyFiles } from "./proxy-files.ts";
import { purgeSession } from "./purge.ts";
import { appendEntries, cursorOf, isAt, listHeads, readEntries, touch } from "./sessions.ts";
import { StatusWriter } from "./status-writer.ts";
import type { Store, StoreOptions } from "./store.ts";
import { transact } from "./transaction.ts";
import { Upkeep } from "./upkeep.ts";

const MAX_RECORD_BYTES = 1024 * 1024;

/** The store's rules, over any backend. */
export function backedStore(backend: Backend, options: StoreOptions = {}): Store {
  const clock = options.clock ?? Date.now;
  const statuses = new StatusWriter(backend, clock);
  const upkeep = new Upkeep(backend, options);

  return {
    location: backend.location,

    async readJournal(sessionId, after) {
      const slot = slotOf(sessionId);
      const head = decodeRecord<Head>(KEY.head(slot), await backend.peek(KEY.head(slot)));
      if (!head?.epoch || (after && isAt(head, after))) return { cursor: cursorOf(head), entries: [] };
      return transact(backend, (tx) => readEntries(tx, slot, after));
    },

    async append(sessionId, { entries, items = [], ifAt, compacted = [] }) {
      const invalid = items.find(({ id }) => !isPointer(id));
      if (invalid) throw new ContextClawError("INVALID_INPUT", `${JSON.stringify(invalid.id)} is not a pointer id.`);
      const slot = slotOf(sessionId);
      const written = await transact(backend, async (tx) => {
        if (ifAt && !isAt(await tx.get<Head>(KEY.head(slot)), ifAt)) return false;
        appendEntries(tx, await touch(tx, sessionId, clock()), entries);
        for (const [index, entry] of ifAt ? compacted : []) tx.put(KEY.entry(slot, index), entry);
        await saveItems(tx, slot, items);
        return true;
      });
      if (items.length > 0) upkeep.schedule({ grew: true });
      return written;
    },

    readItem: async (sessionId, id) =>
      isPointer(id) ? transact(backend, (tx) => lookUp(tx, slotOf(sessionId), id)) : { state: "unknown" },

    findMissing: (sessionId, ids) => transact(backend, (tx) => findMissing(tx, slotOf(sessionId), ids)),

    markLost: (sessionId, ids) => transact(backend, (tx) => markLost(tx, slotOf(sessionId), ids, clock())),

    async listItems(sessionId) {
      const references = await transact(backend, (tx) => tx.list<Reference>(KEY.reference(slotOf(sessionId))));
      return references.map(([id, reference]) => infoOf(id, reference));
    },

    async writeStatus(sessionId, status) {
      await statuses.write(sessionId, status);
      upkeep.schedule({ grew: false });
    },

    async readStatus(sessionId) {
      const key = KEY.status(slotOf(sessionId));
      const unwritten = statuses.unwritten(sessionId);
      if (unwritten) return unwritten;
      const bytes = await backend.peek(key);
      // A damaged status is no loss: the next one replaces it.
      return bytes && isWholeRecord(bytes) ? decodeRecord(key, bytes) : undefined;
    },

    async listSessions() {
      await statuses.flush();
      return (await listHeads(backend)).flatMap((head) => head.sessionId ?? []);
    },

    async purge(sessionId) {
      await statuses.flush();
      await purgeSession(backend, sessionId, clock()).finally(() => removeProxyFiles(sessionId));
    },

    grant: (grant) =>
      transact(backend, async (tx) => {
        const granted = await grantItems(tx, { ...grant, ids: grant.ids.filter(isPointer) });
        if (granted.length > 0) await touch(tx, grant.to, clock());
        return granted;
      }),

    readRecord: (sessionId, name) => transact(backend, (tx) => tx.get(KEY.record(slotOf(sessionId), name))),

    updateRecord: (sessionId, name, update) =>
      transact(backend, async (tx) => {
        const key = KEY.record(slotOf(sessionId), name);
        const current = await tx.get(key);
        const next = update(current);
        if (next === undefined && current === undefined) return;
        const bytes = next === undefined ? undefined : encodeRecord(next);
        if (bytes && bytes.length > MAX_RECORD_BYTES)
          throw new ContextClawError("INVALID_INPUT", `The record "${name}" is larger than ${MAX_RECORD_BYTES} bytes.`);
        tx.writes.set(key, bytes);
        await touch(tx, sessionId, clock());
      }),

    async close() {
      await statuses.flush();
      await upkeep.finish();
      await backend.close();
    },
  };
}
