import type { ItemText, SessionList, SessionView, Versioned } from "../../contract.ts";

/** Resolves to undefined while `version` is still current. */
export type Poll<T> = (version?: string) => Promise<Versioned<T> | undefined>;

/** Where the page gets its data: a server, or the report that it is part of. */
export interface Source {
  /** When the report was written. Absent for a server. */
  frozenAt?: number;
  list: Poll<SessionList>;
  session(key: string): Poll<SessionView>;
  /** Undefined where a report holds no text. */
  text(key: string, item: number): Promise<ItemText | undefined>;
}
