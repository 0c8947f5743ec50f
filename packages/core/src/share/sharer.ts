import type { EngineContext } from "../engine/context.ts";
import type { Sessions } from "../engine/sessions.ts";
import type { JournalEntry, ShareEntry } from "../journal.ts";
import type { Registry } from "./registry.ts";

/** What the hand-off and the hand-back work with. */
export interface Sharer {
  context: EngineContext;
  sessions: Sessions;
  registry: Registry;
}

export const sharesIn = (entries: readonly JournalEntry[]): ShareEntry[] =>
  entries.filter((entry) => entry.kind === "share");

/** Every child has one, also a child that was given nothing. */
export const handOffIn = (entries: readonly JournalEntry[]): ShareEntry | undefined =>
  sharesIn(entries).find((entry) => entry.relation === "parent");
