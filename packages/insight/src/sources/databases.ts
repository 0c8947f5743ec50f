/** Opens an agent's SQLite database, for reading only. */
import { existsSync, realpathSync } from "node:fs";
import type { DatabaseSync } from "node:sqlite";
import { pathToFileURL } from "node:url";
import { unreadable } from "../read/unreadable.ts";
import { OpenClawDatabase } from "./openclaw-database.ts";
import { isOpenCodeDatabase, OpenCodeDatabase } from "./opencode-database.ts";
import { isOpenCodeStorage, OpenCodeStorage } from "./opencode-storage.ts";
import type { SessionDatabase } from "./source.ts";

const BUSY_MS = 2000;

/** Without the notice that it is experimental, which is of no use to the reader of a report. */
function loadSqlite(): typeof import("node:sqlite") | undefined {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule("node:sqlite");
  } finally {
    process.emitWarning = emitWarning;
  }
}

function openSqlite(path: string): DatabaseSync {
  const sqlite = loadSqlite();
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (!sqlite || (major === 22 && minor < 16)) {
    const fix = path.endsWith(".db")
      ? "Run this command with a newer one"
      : "Run this command with the Node that runs OpenClaw";
    throw unreadable(
      path,
      `reading SQLite needs Node 22.16 or newer, and this is Node ${process.versions.node}. ${fix}.`,
    );
  }
  const real = realpathSync(path);
  // Even a read-only connection creates the write-ahead files. Where there are none, nobody is writing.
  const location = existsSync(`${real}-wal`) ? real : new URL(`${pathToFileURL(real)}?immutable=1`);
  return new sqlite.DatabaseSync(location, { readOnly: true, timeout: BUSY_MS });
}

export function openDatabase(path: string): SessionDatabase {
  if (isOpenCodeStorage(path)) return new OpenCodeStorage(path);
  const database = openSqlite(path);
  try {
    return isOpenCodeDatabase(database) ? new OpenCodeDatabase(path, database) : new OpenClawDatabase(path, database);
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Keeps databases open for one pass, since opening one takes longer than reading a short session. */
export class Databases {
  readonly #open = new Map<string, SessionDatabase>();

  open(path: string): SessionDatabase {
    const database = this.#open.get(path) ?? openDatabase(path);
    this.#open.set(path, database);
    return database;
  }

  close(): void {
    for (const database of this.#open.values()) database.close();
    this.#open.clear();
  }
}
