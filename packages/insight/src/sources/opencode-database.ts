import type { DatabaseSync } from "node:sqlite";
import { amountOf } from "@contextclaw/wire";
import { stringOf } from "../read/fields.ts";
import type { SessionDatabase, Source } from "./source.ts";

/** What a session's size is guessed from, for the progress bar. */
export const BYTES_PER_MESSAGE = 5000;

const tablesOf = (database: DatabaseSync) =>
  new Set(
    database
      .prepare("SELECT name FROM sqlite_master WHERE type = 'table'")
      .all()
      .map(({ name }) => name),
  );

export function isOpenCodeDatabase(database: DatabaseSync): boolean {
  const tables = tablesOf(database);
  return ["session", "message", "part"].every((name) => tables.has(name)) || tables.has("session_message");
}

/**
 * Queries for all sessions and all messages. OpenCode 2 copies version 1's rows into tables of its own, ids and all,
 * and goes on there. Some releases of version 1 mirrored their messages in `session_message`, under other ids.
 */
function queriesFor(tables: Set<unknown>): { sessions: string; messages: string } {
  const union = (older: string, newer: string, columns: (table: string) => string, same = "id") => {
    const [first, second] = [older, newer].filter((table) => tables.has(table));
    const own = second ? ` UNION ALL SELECT ${columns(second)} FROM ${second} AS own` : "";
    const notCopied = second ? ` WHERE NOT EXISTS (SELECT 1 FROM ${first} WHERE ${same} = own.${same})` : "";
    return `(SELECT ${columns(first ?? older)} FROM ${first}${own}${notCopied})`;
  };
  const messageColumns = (table: string) =>
    `id, session_id, time_created, time_updated, ${table === "message" ? "NULL AS type" : "type"}`;
  return {
    sessions: union("session_v2", "session", () => "id, parent_id, title, directory, time_created"),
    messages: union("message", "session_message", messageColumns, tables.has("session_v2") ? "id" : "session_id"),
  };
}

/** All of a user's sessions. Each is given out in the shape of `opencode export`, a message at a time. */
export class OpenCodeDatabase implements SessionDatabase {
  readonly #path: string;
  readonly #database: DatabaseSync;
  readonly #all: ReturnType<typeof queriesFor>;

  constructor(path: string, database: DatabaseSync) {
    this.#path = path;
    this.#database = database;
    this.#all = queriesFor(tablesOf(database));
  }

  sources(): Source[] {
    const query = `SELECT id, parent_id, title, messages, at FROM ${this.#all.sessions}
      JOIN (SELECT session_id, count(*) AS messages, max(time_updated) AS at FROM ${this.#all.messages} GROUP BY session_id)
      ON session_id = id`;
    return this.#database
      .prepare(query)
      .all()
      .map((row) => ({
        key: `${this.#path}#${row.id}`,
        kind: "database",
        path: this.#path,
        version: `${row.messages} ${row.at}`,
        modifiedAt: amountOf(row.at),
        bytes: amountOf(row.messages) * BYTES_PER_MESSAGE,
        named: false,
        agent: "opencode",
        sessionId: String(row.id),
        title: stringOf(row.title),
        parentId: stringOf(row.parent_id),
      }));
  }

  *events({ sessionId = "" }: Source): Generator<{ seq: number; json: string }> {
    const rows = (query: string, id: string) => this.#database.prepare(query).all(id);
    const dataOf = (table: string, where: string, id: string) =>
      rows(`SELECT data FROM ${table} WHERE ${where}`, id).map(({ data }) => data);
    const [session] = rows(`SELECT directory, time_created FROM ${this.#all.sessions} WHERE id = ?`, sessionId);
    const info = { id: sessionId, directory: session?.directory, time: { created: session?.time_created } };
    yield { seq: 0, json: JSON.stringify({ info, messages: [] }) };
    const inOrder = `SELECT id, type FROM ${this.#all.messages} WHERE session_id = ? ORDER BY time_created, id`;
    // A query for each message, so that no long read holds back OpenCode's checkpoints.
    for (const [at, row] of rows(inOrder, sessionId).entries()) {
      const id = String(row.id);
      const [data = "{}"] = dataOf(row.type ? "session_message" : "message", "id = ?", id);
      const rest = row.type
        ? `"type":${JSON.stringify(row.type)},"data":${data}`
        : `"info":${data},"parts":[${dataOf("part", "message_id = ? ORDER BY id", id)}]`;
      yield { seq: at + 1, json: `{"id":${JSON.stringify(id)},${rest}}` };
    }
  }

  close(): void {
    this.#database.close();
  }
}
