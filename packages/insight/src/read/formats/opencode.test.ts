import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { outline, readAll, readText, START, tempHome, usagesOf } from "../../testing/transcripts.ts";

const tokens = { input: 10, output: 5, reasoning: 7, cache: { read: 100, write: 20 } };
const text = { type: "text", text: "Words" };
const tool = { type: "tool", tool: "bash", callID: "c", state: { status: "completed", input: {}, output: "Out" } };
const message = (at: number, info: object, ...parts: object[]) => ({
  info: { id: `msg_${at}`, time: { created: START + at }, ...info },
  parts,
});
const user = (at: number, part: object = text) => message(at, { role: "user" }, part);
const reply = (at: number, info = {}, part: object = text) =>
  message(at, { role: "assistant", modelID: "gpt-5.4", finish: "stop", tokens, ...info }, part);
const read = async (messages: unknown[], created = START) =>
  (await readText(JSON.stringify({ info: { id: "ses_a", time: { created } }, messages }, null, 2))).sessions[0];

test("reasoning is billed once, whether or not the output includes it, and a recorded cost is kept", async () => {
  const session = await read([user(1), reply(2, { cost: 0.5 }, tool), reply(3, { tokens: { ...tokens, total: 135 } })]);
  expect(outline(session)).toEqual(["start UATA"]);
  const prompt = { input: 10, cacheRead: 100, cacheWrite: 20 };
  expect(usagesOf(session)).toEqual([
    { ...prompt, output: 12, charged: 0.5 },
    { ...prompt, output: 5 },
  ]);
});

test("a compaction keeps its tail, and its summary and a failed reply are billed", async () => {
  const compaction = user(5, { type: "compaction", tail_start_id: "msg_3" });
  const failed = reply(9, { error: { name: "APIError" } });
  const session = await read([
    user(1),
    reply(2),
    user(3),
    reply(4),
    compaction,
    reply(6, { summary: true }),
    user(7),
    reply(8),
    failed,
  ]);
  expect(outline(session)).toEqual(["start UAUA", "compaction CuaUA"]);
  expect(usagesOf(session).map(({ sideCalls }) => sideCalls?.length)).toEqual([undefined, undefined, 2]);
});

test("a fork does not pay for its copies, and entries of no known shape are passed over", async () => {
  const odd = [null, { info: { role: "assistant", tokens: "many" }, parts: [7] }];
  expect(outline(await read([user(1), reply(2), ...odd, user(4), reply(5)], START + 3))).toEqual(["start uaUA"]);
});

test("the database is found with no set-up, a broken row is named, and one session can be asked for", async () => {
  const path = tempHome().write(".local/share/opencode/opencode.db", "");
  const database = new DatabaseSync(path);
  database.exec(`
    CREATE TABLE session (id, parent_id, title, directory, time_created);
    CREATE TABLE message (id, session_id, time_created, time_updated, data);
    CREATE TABLE part (id, message_id, data);
    INSERT INTO session VALUES ('ses_a', NULL, 'Shop', '/shop', 0), ('ses_b', 'ses_a', 'Look', '/shop', 0);
    INSERT INTO message VALUES ('broken', 'ses_a', 0, 0, '{');
  `);
  for (const [at, id] of ["ses_a", "ses_b"].entries()) {
    database.prepare("INSERT INTO message VALUES (?, ?, 1, ?, ?)").run(id, id, at, JSON.stringify(reply(at).info));
    database.prepare("INSERT INTO part VALUES (1, ?, ?)").run(id, JSON.stringify(text));
  }
  database.close();
  const { sessions, warnings } = await readAll();
  expect(sessions).toMatchObject([
    { id: "ses_a", agent: "opencode", title: "Shop", project: "/shop" },
    { id: "ses_b", parentId: "ses_a" },
  ]);
  expect(warnings).toEqual([expect.stringContaining("session ses_a, event 1 is not valid JSON")]);
  expect((await readAll(`${path}#ses_b`)).sessions.map(({ id }) => id)).toEqual(["ses_b"]);
});
