import { OpenClawDatabase } from "./openclaw-database.ts";

/** Keeps databases open for one pass, since opening one takes longer than reading a short session. */
export class Databases {
  readonly #open = new Map<string, OpenClawDatabase>();

  open(path: string): OpenClawDatabase {
    const database = this.#open.get(path) ?? new OpenClawDatabase(path);
    this.#open.set(path, database);
    return database;
  }

  close(): void {
    for (const database of this.#open.values()) database.close();
    this.#open.clear();
  }
}
