import type { DatabaseSync } from "node:sqlite";
import { amountOf } from "@contextclaw/wire";
import { stringOf } from "../read/fields.ts";
import type { SessionDatabase, Source } from "./source.ts";

/** What a session's size is guessed from, for the progress bar. */
const BYTES_PER_MESSAGE = 5000;

export const isOpenCodeDatabase = (database: DatabaseSync): boolean =>
  database.prepare("SELECT 1 FROM sqlite_master WHERE name IN ('session', 'message', 'part')").all().length === 3;

/** All of a user's sessions. Each is given out in the shape of `opencode export`, a message at a time. */
export class OpenCodeDatabase implements SessionDatabase {
  readonly #path: string;
  readonly #database: DatabaseSync;

  constructor(path: string, database: DatabaseSync) {
    this.#path = path;
    this.#database = database;
  }

  sources(): Source[] {
    const query = `SELECT session.id, parent_id, title, count(*) AS messages, max(message.time_updated) AS at
      FROM session JOIN message ON message.session_id = session.id GROUP BY session.id`;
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
    const prepare = (query: string) => this.#database.prepare(query);
    const session = prepare("SELECT directory, time_created FROM session WHERE id = ?").get(sessionId);
    const info = { id: sessionId, directory: session?.directory, time: { created: session?.time_created } };
    yield { seq: 0, json: JSON.stringify({ info, messages: [] }) };
    const ids = prepare("SELECT id FROM message WHERE session_id = ? ORDER BY time_created, id").all(sessionId);
    const message = prepare("SELECT data FROM message WHERE id = ?");
    const parts = prepare("SELECT data FROM part WHERE message_id = ? ORDER BY id");
    // A query for each message, so that no long read holds back OpenCode's checkpoints.
    for (const [at, { id = null }] of ids.entries()) {
      const listed = parts.all(id).map(({ data }) => data);
      yield {
        seq: at + 1,
        json: `{"id":${JSON.stringify(id)},"info":${message.get(id)?.data ?? "{}"},"parts":[${listed}]}`,
      };
    }
  }

  close(): void {
    this.#database.close();
  }
}
