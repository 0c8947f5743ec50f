import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { zstdCompressSync } from "node:zlib";
import { onTestFinished } from "vitest";
import { START } from "./transcripts.ts";

/** The columns of OpenClaw's agent database that the reader uses. e2e/openclaw checks it against the real one. */
export function agentDatabase(stateDir: string, agent = "main") {
  const path = join(stateDir, "agents", agent, "agent/openclaw-agent.sqlite");
  mkdirSync(dirname(path), { recursive: true });
  const database = new DatabaseSync(path);
  onTestFinished(() => void (database.isOpen && database.close()));
  database.exec(`
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = OFF;
    CREATE TABLE session_windows (session_id PRIMARY KEY, session_key);
    CREATE TABLE transcript_events (session_id, seq, event_json, event_zstd, created_at, PRIMARY KEY (session_id, seq));
    CREATE TABLE session_transcript_archives (session_id, session_key, archive_blob, archive_name, created_at);
    CREATE TABLE session_transcript_cold_archives (session_id, archive_blob, archive_name, archived_at);
  `);
  let seq = 0;
  const insert = (table: string, ...values) =>
    database.prepare(`INSERT OR IGNORE INTO ${table} VALUES (${values.map(() => "?")})`).run(...values);
  function append(sessionId: string, events: object[]) {
    insert("session_windows", sessionId, `agent:${agent}:${sessionId}`);
    for (const json of events.map((event) => JSON.stringify(event))) {
      const columns = json.length > 2000 ? [null, zstdCompressSync(json)] : [json, null];
      insert("transcript_events", sessionId, ++seq, ...columns, START + seq);
    }
  }
  return { path, database, append, insert };
}
