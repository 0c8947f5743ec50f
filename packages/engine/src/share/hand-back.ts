import { ContextClawError, type HandBackRequest, type Shared, type StoredItem } from "@contextclaw/core";
import type { Store } from "@contextclaw/store";
import { handOffIn, type SharingContext, sharesIn } from "./registry.ts";
import { fileOf, filesIn, packIndex, packResults, type Result, storedItem } from "./results.ts";

/** A smaller result is cheaper to repeat than to list and recall. */
const MIN_TOKENS = 100;

const isWorthListing = ({ item }: Result): boolean => fileOf(item) !== undefined || item.slot.tokens >= MIN_TOKENS;

async function storedBeyond(store: Store, sessionId: string, known: Set<string>): Promise<StoredItem[]> {
  const items: StoredItem[] = [];
  for (const { id } of await store.listItems(sessionId)) {
    const item = known.has(id) ? undefined : await storedItem(store, sessionId, id);
    if (item) items.push(item);
  }
  return items;
}

/** The parent gets the items as its own, not on loan: hosts delete a child soon after it ends. */
export async function handBack(
  { context, sessions, registry }: SharingContext,
  request: HandBackRequest,
): Promise<Shared> {
  const { childSessionId: from, messages, cwd } = request;
  if (context.settings.observe) return { ids: [] };
  const { start, results } = await sessions.current(from, async (child) => {
    const start = handOffIn(child.entries);
    if (!start) {
      const cause = `The session ${JSON.stringify(from)} has no parent: it had no hand-off, or it was purged.`;
      throw new ContextClawError("INVALID_INPUT", cause);
    }
    const results = await registry.resultsIn(child, messages);
    await registry.record(child, results);
    return { start, results };
  });

  return sessions.current(start.from, async (parent) => {
    const links = sharesIn(parent.entries).filter((entry) => entry.from === from);
    // The parent was purged. Whoever has its id now is another conversation.
    if (links.length === 0) return { ids: [] };
    const known = new Set([...start.ids, ...(start.inherited ?? []), ...links.flatMap(({ ids }) => ids)]);
    const fresh = results.filter((result) => isWorthListing(result) && !known.has(result.item.slot.id));
    const packed = (await packResults(context, from, fresh, cwd)).filter(({ item }) => !known.has(item.id));
    for (const { item } of packed) known.add(item.id);
    const { index, items: lists } = packIndex(
      packed.map(({ row }) => row),
      "child",
    );
    // Once the child is deleted, no transcript has these.
    const items = [
      ...packed.map(({ item }) => item),
      ...(await storedBeyond(context.store, from, known)),
      ...lists,
    ].map((item) => ({ ...item, onlyCopy: true }));
    const ids = [...new Set(items.map(({ id }) => id))];
    if (ids.length === 0) return { ids };
    await registry.receive(parent.id, filesIn(packed));
    await parent.append([{ kind: "share", at: context.clock(), from, relation: "child", ids, index }], items);
    await parent.refresh();
    return { ids: [...ids], ...(index && { index: index.text }) };
  });
}
