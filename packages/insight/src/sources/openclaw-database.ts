import { basename, dirname, join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import zlib from "node:zlib";
import { amountOf, type Json, objectOf } from "@contextclaw/wire";
import { requireZstd } from "../read/decode.ts";
import { stringOf, tryParse } from "../read/fields.ts";
import { MAX_LINE_BYTES } from "../read/json-splitter.ts";
import { unreadable } from "../read/unreadable.ts";
import type { SessionDatabase, Source } from "./source.ts";

const ARCHIVES = {
  archive: "session_transcript_archives",
  "cold-archive": "session_transcript_cold_archives",
} as const;

/** What a session's size is guessed from, for the progress bar. */
const BYTES_PER_EVENT = 2000;

/** One agent's sessions. OpenClaw promises no schema, so only the events' own columns are required. */
export class OpenClawDatabase implements SessionDatabase {
  readonly #path: string;
  readonly #database: DatabaseSync;

  constructor(path: string, database: DatabaseSync) {
    this.#path = path;
    this.#database = database;
    this.#checkSchema();
  }

  sources(): Source[] {
    const windows = new Map(this.#rowsOf("session_windows").map((row) => [row.session_id, row]));
    const current = new Map(
      this.#rowsOf("session_nodes", "session_key, current_session_id").map((row) => [row.session_key, row]),
    );
    const sourceOf = (kind: Source["kind"], row: Json): Source => {
      const window = windows.get(row.session_id) ?? row;
      const archiveName = stringOf(row.archive_name);
      const title = stringOf(window.session_key);
      return {
        key: `${this.#path}#${archiveName ?? row.session_id}`,
        kind,
        path: this.#path,
        version: `${row.bytes} ${row.at}`,
        modifiedAt: amountOf(row.at),
        bytes: amountOf(row.bytes),
        named: false,
        sessionId: String(row.session_id),
        agent: /^agent:([^:]+):/.exec(title ?? "")?.[1],
        title,
        parentId: stringOf(current.get(window.spawned_by)?.current_session_id),
        archiveName,
      };
    };
    const archived = "session_id, archive_name, length(archive_blob) AS bytes";
    return [
      ...this.#liveRows().map((row) => sourceOf("database", row)),
      ...this.#rowsOf(ARCHIVES.archive, `${archived}, session_key, created_at AS at`).map((row) =>
        sourceOf("archive", row),
      ),
      ...this.#rowsOf(ARCHIVES["cold-archive"], `${archived}, archived_at AS at`).map((row) => {
        const source = sourceOf("cold-archive", row);
        const path = join(dirname(this.#path), "../sessions/cold", basename(source.archiveName ?? ""));
        return row.bytes === null ? { ...source, kind: "file" as const, key: path, path } : source;
      }),
    ];
  }

  /** A row that cannot be unpacked gives empty text. */
  *events({ sessionId = "" }: Source): Generator<{ seq: number; json: string }> {
    const query = this.#database.prepare(
      "SELECT * FROM transcript_events WHERE session_id = ? AND seq > ? ORDER BY seq LIMIT 200",
    );
    // In pages, so that no long read holds back the gateway's checkpoints.
    for (let seq = -1, rows = query.all(sessionId, seq); rows.length > 0; rows = query.all(sessionId, seq))
      for (const row of rows) {
        const isHeader = seq < 0;
        seq = Number(row.seq);
        yield { seq, json: stringOf(row.event_json) ?? this.#unpack(row.event_zstd) };
        if (isHeader) for (const json of this.#promptReports(sessionId)) yield { seq, json };
      }
  }

  archive({ kind, archiveName = "" }: Source): Buffer {
    const table = kind === "archive" ? ARCHIVES.archive : ARCHIVES["cold-archive"];
    const blob = this.#database
      .prepare(`SELECT archive_blob FROM ${table} WHERE archive_name = ?`)
      .get(archiveName)?.archive_blob;
    return blob instanceof Uint8Array ? Buffer.from(blob) : Buffer.alloc(0);
  }

  close(): void {
    this.#database.close();
  }

  /** The sizes of the last system prompt, as one more entry. OpenClaw keeps them only for a conversation's current session. */
  #promptReports(sessionId: string): string[] {
    if (!this.#columnsOf("session_nodes").includes("entry_json")) return [];
    return this.#database
      .prepare("SELECT entry_json FROM session_nodes WHERE current_session_id = ?")
      .all(sessionId)
      .flatMap((row) => objectOf(tryParse(String(row.entry_json))).systemPromptReport ?? [])
      .map((report) => JSON.stringify({ type: "system_prompt_report", report }));
  }

  #unpack(packed: unknown): string {
    requireZstd(this.#path);
    try {
      return zlib.zstdDecompressSync(packed as Uint8Array, { maxOutputLength: MAX_LINE_BYTES }).toString();
    } catch {
      return "";
    }
  }

  #columnsOf(table: string): unknown[] {
    return this.#database
      .prepare("SELECT name FROM pragma_table_info(?)")
      .all(table)
      .map(({ name }) => name);
  }

  #checkSchema(): void {
    const columns = this.#columnsOf("transcript_events");
    const missing = ["session_id", "seq", "event_json"].filter((name) => !columns.includes(name));
    if (missing.length === 0) return;
    const lack =
      columns.length === 0 ? "it has no table transcript_events" : `transcript_events lacks ${missing.join(", ")}`;
    const version = this.#database.prepare("PRAGMA user_version").get()?.user_version;
    throw unreadable(
      this.#path,
      `unknown database schema (version ${version}): ${lack}. Known: OpenClaw's agent database, version 23, and OpenCode's.`,
    );
  }

  #rowsOf(table: string, columns = "*"): Json[] {
    return this.#columnsOf(table).length > 0 ? this.#database.prepare(`SELECT ${columns} FROM ${table}`).all() : [];
  }

  #liveRows(): Json[] {
    const at = this.#columnsOf("transcript_events").includes("created_at") ? "created_at" : "0";
    const ends = "SELECT session_id, max(seq) AS seq, count(*) AS events FROM transcript_events GROUP BY session_id";
    const columns = `session_id, events * ${BYTES_PER_EVENT} AS bytes, ${at} AS at`;
    return this.#database
      .prepare(`SELECT ${columns} FROM (${ends}) CROSS JOIN transcript_events USING (session_id, seq)`)
      .all();
  }
}
