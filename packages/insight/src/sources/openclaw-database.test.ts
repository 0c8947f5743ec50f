import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zstdCompressSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { agentDatabase } from "../testing/database.ts";
import {
  entry,
  fileText,
  header,
  jsonl,
  readAll,
  reply,
  START,
  tempHome,
  usage,
  usagesOf,
  user,
} from "../testing/transcripts.ts";

const events = (id: string, input: number) => [
  header(id),
  entry(user(fileText(100))),
  entry(reply(usage(input, 0, 0, 1))),
];

function setUp() {
  const { home, write } = tempHome();
  const state = join(home, ".openclaw");
  const main = agentDatabase(state);
  main.append("a", events("a", 1));
  return { ...main, state, write };
}

test("reads every agent's plain and zstd rows while they are open for writing", async () => {
  const { state, database, append } = setUp();
  agentDatabase(state, "ops").append("b", [
    ...events("b", 2),
    ...Array.from({ length: 450 }, (_, at) => entry(user(`${at}`))),
  ]);
  database.exec("BEGIN IMMEDIATE");
  append("unfinished", events("unfinished", 3));
  const { sessions } = await readAll();
  expect(sessions.map(({ title, agent, stretches }) => [title, agent, stretches[0].messages.length])).toEqual([
    ["agent:main:a", "main", 2],
    ["agent:ops:b", "ops", 452],
  ]);
  expect(sessions[0].stretches[0].messages[0].content).toBe(fileText(100));
});

test("leaves a closed database and its folder as they were", async () => {
  const { path, database } = setUp();
  database.close();
  const bytes = readFileSync(path);
  expect((await readAll(path)).sessions).toHaveLength(1);
  expect(readdirSync(dirname(path))).toEqual(["openclaw-agent.sqlite"]);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test("reads archives once, whether in the database, in a file or in both", async () => {
  const { insert, write } = setUp();
  const deleted = zstdCompressSync(jsonl(events("d", 2)));
  const cold = (id, input) =>
    zstdCompressSync(
      jsonl([
        { kind: "header" },
        ...events(id, input).map((event) => ({ kind: "event", row: { event_json: JSON.stringify(event) } })),
      ]),
    );
  insert("session_transcript_archives", "d", "agent:main:d", deleted, "d.jsonl.deleted.1.zst", START);
  write(".openclaw/agents/main/sessions/d.jsonl.deleted.1.zst", deleted);
  insert("session_transcript_cold_archives", "e", cold("e", 3), "e.jsonl.zst", START);
  insert("session_transcript_cold_archives", "f", null, "f.jsonl.zst", START);
  write(".openclaw/agents/main/sessions/cold/f.jsonl.zst", cold("f", 4));
  const { sessions, warnings } = await readAll();
  expect(
    sessions
      .flatMap(usagesOf)
      .map(({ input }) => input)
      .sort(),
  ).toEqual([1, 2, 3, 4]);
  expect(warnings).toEqual([]);
});

test("skips a damaged row, and names it", async () => {
  const { database } = setUp();
  database.exec("UPDATE transcript_events SET event_zstd = x'00ff' WHERE seq = 2");
  const { sessions, warnings } = await readAll();
  expect(usagesOf(sessions[0])).toHaveLength(1);
  expect(warnings).toEqual([expect.stringContaining("session a, event 2")]);
});

test("names what an unknown schema lacks", async () => {
  const { path, database } = setUp();
  database.exec("ALTER TABLE transcript_events RENAME event_json TO body; PRAGMA user_version = 99");
  await expect(readAll(path)).rejects.toThrow(/unknown database schema \(version 99\).*lacks event_json/);
});

test("on a Node without SQLite, says so and reads the rest", async () => {
  const { path, write } = setUp();
  write(".pi/agent/sessions/b.jsonl", jsonl(events("b", 2)));
  const spy = vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
  onTestFinished(() => spy.mockRestore());
  await expect(readAll(path)).rejects.toThrow(/needs Node 22/);
  expect(await readAll()).toMatchObject({
    sessions: [{ id: "b" }],
    warnings: [expect.stringContaining("needs Node 22")],
  });
});

test("OpenClaw's report of the system prompt gives the prefix of its session", async () => {
  const { path, database, append, insert } = agentDatabase(tempHome().home);
  const systemPromptReport = {
    systemPrompt: { chars: 10_000 },
    injectedWorkspaceFiles: [
      { path: "/w/SOUL.md", injectedChars: 4000 },
      { path: "/w/USER.md", missing: true, injectedChars: 40 },
    ],
    skills: { promptChars: 2000 },
    tools: { entries: [{ name: "tides__high", summaryChars: 40, schemaChars: 360 }] },
  };
  database.exec("CREATE TABLE session_nodes (session_key, current_session_id, entry_json)");
  insert("session_nodes", "agent:main:a", "a", JSON.stringify({ systemPromptReport }));
  insert("session_nodes", "agent:main:b", "b", "{broken");
  for (const [at, id] of ["a", "b"].entries()) append(id, events(id, at + 1));
  expect((await readAll(path)).sessions.map(({ prefix }) => prefix)).toEqual([
    [
      { kind: "system", name: "system prompt", tokens: 1000 },
      { kind: "memory", name: "/w/SOUL.md", tokens: 1000 },
      { kind: "skills", name: "skill listing", tokens: 500 },
      { kind: "mcp", name: "tides", tokens: 100, tools: ["tides__high"] },
    ],
    undefined,
  ]);
});
