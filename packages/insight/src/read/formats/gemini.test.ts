import { hash } from "node:crypto";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { jsonl, outline, readAll, readText, START, tempHome, usagesOf } from "../../testing/transcripts.ts";

const PARENT = "9d6229e4-0000-4000-8000-000000000000";
const SUMMARY = "<state_snapshot>So far</state_snapshot>";
const header = (sessionId = PARENT) => ({ sessionId, projectHash: hash("sha256", "/shop") });
const record = (at: number, type: string, content: unknown, more = {}) => ({
  id: `m${at}`,
  timestamp: new Date(START + at * 1000).toISOString(),
  type,
  content,
  ...more,
});
const user = (at: number, text = "Go") => record(at, "user", [{ text }]);
const tokens = { input: 100, cached: 60, output: 5, thoughts: 7, tool: 2 };
const reply = (at: number, more = {}) => record(at, "gemini", "Done.", { model: "gemini-2.5-pro", tokens, ...more });
const read = async (...records: object[]) => (await readText(jsonl([header(), ...records]))).sessions[0];

test("a reply that is written again as it grows is one call, with each result once", async () => {
  const call = { id: "c", name: "read_file", args: { file_path: "a.ts" } };
  const result = [{ functionResponse: { id: "c", name: "read_file", response: { error: "No such file" } } }];
  const thoughts = [{ subject: "Plan", description: "Read it." }];
  const session = await read(
    user(0, "<session_context>\nToday"),
    user(1),
    reply(2, { tokens: null }),
    { $set: { summary: "A read" } },
    reply(2, { toolCalls: [call] }),
    reply(2, { thoughts, toolCalls: [{ ...call, result }] }),
    record(3, "user", result),
    record(4, "info", "Update available"),
    reply(5),
  );
  expect([session.title, ...outline(session)]).toEqual(["A read", "start SUATA"]);
  expect(session.stretches[0].messages.slice(2)).toMatchObject([
    {
      timestamp: START + 1000,
      usage: { input: 42, cacheRead: 60, cacheWrite: 0, output: 12 },
      content: [{ thinking: "Plan\nRead it." }, { text: "Done." }, { name: "read_file", arguments: call.args }],
    },
    { toolName: "read_file", isError: true, content: [{ text: "No such file" }] },
    { timestamp: START + 3000 },
  ]);
});

test("a rewind keeps the calls that it leaves behind", async () => {
  const session = await read(user(1), reply(2), user(3), reply(4), { $rewindTo: "m3" }, user(5), reply(6));
  expect(outline(session)).toEqual(["start UAUA", "branch uaUA"]);
});

const kept = [user(5, SUMMARY), record(6, "gemini", [{ text: "Got it." }]), user(7)];
test.each([
  ["new records", [...kept, { $patch: { removeIds: ["m1", "m2", "m3", "m4"] } }]],
  ["a whole new list", [{ $set: { messages: [kept[0], reply(2), user(3)] } }]],
  ["patches", [{ $patch: { updates: kept.map(({ content }, at) => ({ id: `m${at + 1}`, content })) } }]],
])("a compression that is recorded as %s starts the history again, once", async (_form, records) => {
  const resumed = { $set: { messages: [user(1, SUMMARY), reply(9)] } };
  const session = await read(user(1), reply(2), user(3), reply(4), ...records, user(8), reply(9), resumed);
  expect(outline(session)).toEqual(["start UAUA", "compaction CauUA"]);
});

test("both forms are found with no set-up, with their project and parent, and a resumed copy counts once", async () => {
  const { home, write } = tempHome();
  vi.stubEnv("GEMINI_CLI_HOME", join(home, "other"));
  const save = (name: string, text: string) => write(`other/.gemini/${name}`, text);
  const messages = [user(1), reply(2)];
  save("projects.json", JSON.stringify({ projects: { "/shop": "shop" } }));
  save("tmp/0a1b/chats/session-1.json", JSON.stringify({ ...header(), messages }, null, 2));
  save("tmp/shop/.project_root", "/shop/moved");
  save("tmp/shop/chats/session-1.jsonl", jsonl([header(), ...messages, user(3), reply(4)]));
  save(`tmp/shop/chats/${PARENT}/child.jsonl`, jsonl([header("child"), user(5), reply(6)]));
  save("tmp/shop/tool-outputs/printed.jsonl", jsonl([header("printed"), user(7), reply(8)]));
  const { sessions } = await readAll();
  expect(sessions.map((each) => [each.id, each.parentId, each.project, usagesOf(each).length])).toEqual([
    [PARENT, undefined, "/shop", 1],
    [PARENT, undefined, "/shop/moved", 1],
    ["child", PARENT, "/shop/moved", 1],
  ]);
});
