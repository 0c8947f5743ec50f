/** The host gives a chat a new session id on a rewind, and a fork one of its own. */
import { pointersIn } from "@contextclaw/core";
import { beforeAll, expect, it } from "vitest";
import { type Chat, openChat } from "./testing/chat.ts";
import { dumpStore } from "./testing/disk.ts";
import { PATIENCE, useHost } from "./testing/host.ts";
import { call, distinctLines, evictNotes, printing, recall } from "./testing/wire.ts";

const host = await useHost();
const chat = openChat(host);
const output = distinctLines("barrel");
let evicted: Awaited<ReturnType<typeof evictNotes>>;
/** Of the command's output, which was cut on arrival: the store has its only copy. */
let id: string;

/** Goes back to before the user's newest message. */
async function cut(method: "sessions.rewind" | "sessions.fork", { key }: Chat) {
  const { messages } = await host.rpc("chat.history", { sessionKey: key, limit: 6 });
  return host.rpc(method, { sessionKey: key, entryId: messages.findLast(({ role }) => role === "user").__openclaw.id });
}

beforeAll(async () => {
  evicted = await evictNotes(host, chat);
  await chat.command("/contextclaw eco on");
  const { last } = await chat.say("Run it.", [call("exec", { command: printing(host, output) }), "Ran."]);
  [id] = pointersIn(last.results.at(-1) ?? "");
});

it("keeps the stubs, the pointers and eco through two rewinds in a row", async () => {
  const [before, sessionId] = [chat.requests.at(-1), await chat.sessionId()];
  for (const text of ["A wrong turn.", "And another."]) await chat.say(text);
  for (let rewind = 0; rewind < 2; rewind++) await cut("sessions.rewind", chat);
  const { first, last } = await chat.say("The right turn.", [call("contextclaw_recall", { id }), "Found."]);
  expect(await chat.sessionId()).not.toBe(sessionId);
  expect(first.raw).not.toContain("A wrong turn.");
  expect(first.results.slice(0, 4)).toEqual(before?.results.slice(0, 4));
  expect(last.results.at(-1)).toContain(output.join("\n"));
  expect((await chat.command("/contextclaw eco status")).reply).toContain("Eco is on");
});

it("purges nothing when a new chat is opened beside this one", async () => {
  await host.rpc("sessions.create", { parentSessionKey: chat.key, emitCommandHooks: true, key: `${chat.key}-next` });
  expect(await recall(chat, { id })).toContain(output.join("\n"));
});

it("gives a fork items of its own, and purges all of a deleted chat's sessions", async () => {
  const fork = openChat(host, { key: (await cut("sessions.fork", chat)).sessionKey });
  expect((await fork.say("Another way.")).first.results[0]).toContain(evicted.id);
  await host.rpc("sessions.delete", { key: chat.key });
  const holders = async () =>
    Object.entries(await dumpStore(host)).flatMap(([session, held]) => (held.includes(output[300]) ? session : []));
  await expect.poll(holders, PATIENCE).toEqual([await fork.sessionId()]);
  expect(await recall(fork, { id })).toContain(output.join("\n"));
});
