import type { JournalEntry } from "../journal.ts";
import type { Settings } from "../settings/settings.ts";
import type { Item, Store } from "../store/store.ts";

/** A session's journal, up to date with the store. */
export interface OpenSession {
  readonly id: string;
  readonly entries: readonly JournalEntry[];
  /** Durable once it resolves. Rejects if the store fails. */
  append(entries: JournalEntry[], items?: Item[]): Promise<void>;
}

/** What the engine's operations share. */
export interface EngineContext {
  readonly settings: Settings;
  readonly store: Store;
  clock(): number;
  /** Masks secrets in text that the host has not yet masked. */
  redact(text: string): string;
  warn(message: string): void;
  /** Runs `work` after all earlier work on this session. Rejects if the journal cannot be read. */
  withSession<T>(sessionId: string, work: (session: OpenSession) => Promise<T>): Promise<T>;
}
