import { open } from "node:fs/promises";
import { branchSession } from "@contextclaw/engine";
import type { Store } from "@contextclaw/store";
import { parseObject, stringOf } from "@contextclaw/wire";
import type { PiContext } from "./pi-types.ts";

async function idOfSessionIn(path: string): Promise<string> {
  // The usual name ends in the id, which still serves once the file is gone.
  const file = await open(path).catch(() => undefined);
  if (!file) return /_([^_]+)\.jsonl$/.exec(path)?.[1] ?? "";
  try {
    const { value: header = "" } = await file.readLines()[Symbol.asyncIterator]().next();
    return stringOf(parseObject(header)?.id);
  } finally {
    await file.close();
  }
}

/** Gives a fork or a clone what was decided and stored for the entries that it starts with, which keep their times. */
export async function followFork(store: Store, session: PiContext["sessionManager"]): Promise<void> {
  const { parentSession, timestamp: forkedAt = "" } = session.getHeader() ?? {};
  const last = parentSession && session.getBranch().findLast(({ timestamp }) => timestamp < forkedAt);
  const to = session.getSessionId();
  if (!last || (await store.readJournal(to)).entries.length > 0) return;
  const from = await idOfSessionIn(parentSession);
  if (from) await branchSession(store, { from, to, at: Date.parse(last.timestamp) });
}
