/** One brief: write it, save what it leaves out, and only then hand it over. */
import {
  type Briefed,
  type BriefRequest,
  type Engine,
  findFold,
  type Item,
  type JournalEntry,
  readHistory,
  scanAll,
  withoutIdleTurns,
  writeBrief,
} from "@contextclaw/core";
import type { Assembler } from "./assemble.ts";

const briefedOf = ({ messages, tokens, requestsLeftOut }: ReturnType<typeof writeBrief>): Briefed => ({
  messages,
  estimatedTokens: tokens,
  requestsLeftOut,
});

export async function brief({ context, sessions, book }: Assembler, request: BriefRequest): Promise<Briefed> {
  const { sessionId, tokens, canRecall = true, now: at = context.clock() } = request;
  const { messages } = withoutIdleTurns(request.messages, false);
  if (!canRecall) {
    const history = readHistory(messages, await scanAll(messages, sessions.scansOf(sessionId)));
    const written = writeBrief(history, { tokens, canRecall, isPinned: book.isPinned });
    return briefedOf(written);
  }
  return sessions.current(sessionId, async (session) => {
    const { briefed, collected, pins } = session.decided;
    const history = await sessions.readHistory(sessionId, messages);
    const isPinned = (item: Item) => pins.has(item.slot.id) || book.isPinned(item);
    const written = writeBrief(history, { tokens, canRecall, isPinned, folding: findFold(history, session.decided) });
    const unsaved = written.originals.filter(({ id }) => !briefed.has(id) || collected.has(id));
    const items = [...new Map(unsaved.map((item) => [item.id, item])).values()];
    const ids = items.map(({ id }) => id);
    const originalTokens = history.items.reduce((sum, { slot }) => sum + slot.tokens, 0);
    const entries: JournalEntry[] = [{ kind: "brief", at, ids, originalTokens, tokens: written.tokens }];
    const restored = ids.filter((id) => collected.has(id));
    if (restored.length > 0) entries.push({ kind: "restore", at, ids: restored });
    await session.append(entries, items);
    return briefedOf(written);
  });
}

/** Stores all of a history, so that a query still finds it after a compaction. A brief of no size leaves out everything. */
export async function storeAll(
  engine: Engine,
  request: Pick<BriefRequest, "sessionId" | "messages" | "now">,
): Promise<void> {
  if (request.messages.length > 0) await engine.brief({ ...request, tokens: 0 });
}
