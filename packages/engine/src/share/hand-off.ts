import {
  ContextClawError,
  type HandOffRequest,
  type JournalEntry,
  pointersOf,
  type Shared,
  type ShareEntry,
} from "@contextclaw/core";
import { isInherited } from "./branch-session.ts";
import { handOffIn, type SharingContext } from "./registry.ts";
import { fileOf, filesIn, packIndex, packResults, type Result } from "./results.ts";

const refuse = (cause: string) => new ContextClawError("INVALID_INPUT", cause);

const sharedBy = ({ ids, index }: ShareEntry): Shared => ({ ids: [...ids], ...(index && { index: index.text }) });

/** A fork's stubs and folds whose originals the store has let go. The child saves those again from its own history. */
function lostIn(entries: JournalEntry[], granted: string[], at: number): JournalEntry[] {
  const held = new Set(granted);
  const ids = [...new Set(entries.filter(({ kind }) => kind === "sweep").flatMap(pointersOf))].filter(
    (id) => !held.has(id),
  );
  return ids.length > 0 ? [{ kind: "collect", at, ids }] : [];
}

/** Saves the parent's reads, the whole ones too, and lends them. They stay the parent's, so its purge ends the loan. */
async function lend({ context, registry }: SharingContext, request: HandOffRequest, results: Result[]) {
  const { parentSessionId: from, childSessionId: to, mode, cwd } = request;
  const { store } = context;
  const reads = results.filter(({ item }) => fileOf(item) !== undefined);
  const packed = await packResults(context, from, reads, cwd);
  const rows = packed.map(({ row }) => row);
  const { index, items: lists } = packIndex(rows, "parent");
  const items = [...packed.map(({ item }) => item), ...lists];
  await store.append(from, { entries: [], items });
  // A fork can meet any of its parent's pointers in its history.
  const offered = mode === "fork" ? await store.listItems(from) : items;
  const ids = await store.grant({ from, to, ids: offered.map(({ id }) => id) });
  await registry.receive(to, filesIn(packed));
  return { ids, index };
}

/** The child's entry is written last, so a hand-off that was cut short shows nothing, and can be made again. */
export async function handOff(sharing: SharingContext, request: HandOffRequest): Promise<Shared> {
  const { context, sessions, registry } = sharing;
  const { parentSessionId: from, childSessionId: to, messages } = request;
  const isFork = request.mode === "fork";
  if (from === to) throw refuse("A session cannot be its own child.");
  if (context.settings.observe) return { ids: [] };
  const shares = isFork || context.settings.shareWithIsolated;

  const earlier = await sessions.current(to, async ({ entries, decided }) => {
    const found = handOffIn(entries);
    if (found && found.from !== from) throw refuse(`The session ${JSON.stringify(to)} already has another parent.`);
    if (!found && isFork && decided.sweeps > 0)
      throw refuse(`The session ${JSON.stringify(to)} has a history of its own, so it cannot become a fork.`);
    return found;
  });
  if (earlier) return sharedBy(earlier);

  const at = context.clock();
  const { results, decided } = await sessions.current(from, async (parent) => {
    const results = shares || messages ? await registry.resultsIn(parent, messages) : undefined;
    await parent.append([{ kind: "share", at, from: to, relation: "child", ids: [] }]);
    if (results) await registry.record(parent, results);
    return { results: results ?? [], decided: isFork ? parent.entries.filter(isInherited) : [] };
  });
  const lent = shares ? await lend(sharing, request, results) : { ids: [] };
  const inherited = isFork ? results.map(({ item }) => item.slot.id) : undefined;
  const entry: ShareEntry = { kind: "share", at, from, relation: "parent", ...lent, inherited };

  return sessions.current(to, async (child) => {
    const entries = [...decided, ...lostIn(decided, lent.ids, at), entry];
    while (!handOffIn(child.entries)) await child.appendIfCurrent(entries, []);
    return sharedBy(handOffIn(child.entries) ?? entry);
  });
}
