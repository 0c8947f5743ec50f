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

test.each([
  [0, true],
  [0.5, undefined],
])("a call to OpenAI that cost %d shows a subscription: %s", async (cost, subscription) => {
  expect((await read([reply(1, { providerID: "openai", cost })])).subscription).toBe(subscription);
});

test("an old OpenAI reply's output has its reasoning, and each request of a reply is billed", async () => {
  const old = (at: number, modelID: string) => reply(at, { modelID, time: { created: Date.UTC(2025, 11, at) } });
  const step = (input: number) => ({ type: "step-finish", tokens: { input }, cost: input });
  const twice = { ...reply(3, { cost: 3 }), parts: [text, step(1), step(2)] };
  expect(usagesOf(await read([old(1, "gpt-5"), old(2, "gemini-2.5-pro"), twice], 0))).toMatchObject([
    { output: 5 },
    { output: 12 },
    { input: 2, charged: 2, sideCalls: [{ input: 1, charged: 1 }] },
  ]);
});

const version2 = (at: number, type: string, data: object) => ({
  id: `msg_${at}`,
  type,
  time: { created: START + at },
  ...data,
});
const reply2 = (at: number, ...content: object[]) =>
  version2(at, "assistant", { model: { id: "gpt-5.4", providerID: "github-copilot" }, tokens, content });

test("an export of version 2 is read, and a plan's provider shows a subscription", async () => {
  const ran = { type: "tool", id: "c", name: "shell", state: { status: "completed", input: {}, content: [text] } };
  const session = await read([
    version2(1, "user", { text: "Go" }),
    version2(2, "agent-switched", { agent: "plan" }),
    reply2(3, ran),
    version2(4, "compaction", { status: "completed", summary: "So far", tokens }),
    reply2(5, text),
  ]);
  expect([session.subscription, ...outline(session)]).toEqual([true, "start UAT", "compaction CA"]);
  expect(session.stretches[0].messages[2]).toMatchObject({ toolName: "shell", content: [text] });
  expect(usagesOf(session)).toMatchObject([{ output: 12 }, { output: 12, sideCalls: [{ output: 12 }] }]);
});

const SESSIONS = "(id, parent_id, title, directory, time_created)";
const VERSION_1 = `CREATE TABLE session ${SESSIONS}; INSERT INTO session VALUES ('ses_a', NULL, '', '/shop', 0);
  CREATE TABLE message (id, session_id, time_created, time_updated, data); CREATE TABLE part (id, message_id, data);
  INSERT INTO message VALUES ('msg_1', 'ses_a', 1, 1, '${JSON.stringify(reply(1).info)}');
  INSERT INTO part VALUES (1, 'msg_1', '${JSON.stringify(text)}');`;
const VERSION_2 = `CREATE TABLE session_v2 ${SESSIONS}; INSERT INTO session_v2 VALUES ('ses_a', NULL, '', '/shop', 0);`;

test.each([
  ["version 2", VERSION_2, "start AA"],
  ["version 1, continued in 2", VERSION_1 + VERSION_2, "start AA"],
  ["version 1, mirrored", VERSION_1, "start A"],
])("a database of %s has each message once", async (_name, tables, messages) => {
  const database = new DatabaseSync(tempHome().write(".local/share/opencode/opencode.db", ""));
  database.exec(`${tables} CREATE TABLE session_message (id, session_id, type, time_created, time_updated, data)`);
  for (const at of [1, 2]) {
    const { id, type, ...data } = reply2(at, text);
    const insert = database.prepare("INSERT INTO session_message VALUES (?, 'ses_a', ?, ?, ?, ?)");
    insert.run(id, type, at, at, JSON.stringify(data));
  }
  database.close();
  const { sessions } = await readAll();
  expect(sessions.map((session) => [session.project, ...outline(session)])).toEqual([["/shop", messages]]);
});

test("the older files are found, but for sessions that were moved into the database and parts that are cut", async () => {
  const { write } = tempHome();
  const save = (name: string, value: object) =>
    write(`.local/share/opencode/storage/${name}.json`, JSON.stringify(value, null, 2));
  for (const [at, id] of ["ses_a", "ses_b"].entries()) {
    save(`session/project/${id}`, { id, directory: "/old" });
    save(`message/${id}/msg_${at + 7}`, reply(at + 7).info);
    save(`part/msg_${at + 7}/prt_1`, tool);
  }
  write(".local/share/opencode/storage/part/msg_8/prt_2.json", '{"id":');
  const database = new DatabaseSync(write(".local/share/opencode/opencode.db", ""));
  database.exec(VERSION_1);
  database.close();
  const { sessions, warnings } = await readAll();
  expect(warnings).toEqual([expect.stringContaining("prt_2.json is not valid JSON")]);
  expect(sessions.map((session) => [session.id, session.project, ...outline(session)])).toEqual([
    ["ses_a", "/shop", "start A"],
    ["ses_b", "/old", "start AT"],
  ]);
});
