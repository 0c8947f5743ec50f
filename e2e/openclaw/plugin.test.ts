import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { SeenRequest } from "@contextclaw/adapters/testing/scripted-model";
import { pointersIn } from "@contextclaw/core";
import { expect, it, onTestFinished } from "vitest";
import { openChat } from "./testing/chat.ts";
import { dumpStore } from "./testing/disk.ts";
import { useHost } from "./testing/host.ts";
import { MODELS } from "./testing/offline-config.ts";
import { call, evictNotes, keepsPrefix, readNotes, recall } from "./testing/wire.ts";

const host = await useHost();

it("is selected by the install alone", () => {
  const { plugins } = JSON.parse(readFileSync(host.configFile, "utf8"));
  expect(plugins.slots.contextEngine).toBe("contextclaw");
  expect(plugins.entries.contextclaw.enabled).toBe(true);
});

it("refuses a wrong setting, and names the key and what is allowed", async () => {
  await expect(host.configurePlugin({ preset: "frugal" })).rejects.toThrow(/preset.*balanced.*classic/s);
  await expect(host.configurePlugin({ presets: "classic" })).rejects.toThrow(/presets/);
});

it("evicts and recalls over Chat Completions, where the host rewrites call ids", async () => {
  const chat = openChat(host, { model: MODELS.chat });
  const { id, original, notes } = await evictNotes(host, chat);
  expect(await recall(chat, { id })).toContain(original);
  expect(await recall(chat, { query: notes.middle })).toContain(id);
});

it("purges the items of a deleted session", async () => {
  const chat = openChat(host);
  const { notes } = await evictNotes(host, chat);
  const stored = async () => JSON.stringify(await dumpStore(host)).includes(notes.middle);
  expect(await stored()).toBe(true);
  await host.rpc("sessions.delete", { key: chat.key });
  await expect.poll(stored, { timeout: 60_000, interval: 500 }).toBe(false);
});

it("hands an overflow to the host, which compacts and tries again", async () => {
  const chat = openChat(host);
  for (let turn = 0; turn < 2; turn++) await readNotes(host, chat, 6);
  const overflow = { error: { status: 400, message: "prompt is too long: 210000 tokens > 200000 maximum" } };
  const isCompacted = ({ raw }: SeenRequest) => raw.includes("compacted into the following summary");
  const { reply } = await chat.say("Go on.", (request) =>
    request.tools.length === 0 ? "## Goal\nRead notes." : isCompacted(request) ? "Recovered." : overflow,
  );
  expect(reply).toContain("Recovered.");
});

it("replies with a corrupt store, evicts nothing new, and says why", async () => {
  const chat = openChat(host);
  await evictNotes(host, chat);
  const current = join(host.storeDir, "CURRENT");
  // The gateway lets go of the store when it is idle.
  await sleep(3000);
  const intact = readFileSync(current);
  writeFileSync(current, "garbage");
  onTestFinished(() => writeFileSync(current, intact));
  const { files } = await readNotes(host, chat, 4);
  for (let turn = 0; turn < 6; turn++) expect((await chat.say("Go on.", "Yes.")).reply).toBe("Yes.");
  expect(chat.requests.at(-1)?.raw).toContain(files[0]?.middle);
  expect((await chat.command("/contextclaw")).reply).toMatch(/corrupt|damaged/i);
  expect(host.log()).toMatch(/ContextClaw: .*(corrupt|damaged)/i);
});

it("evicts nothing for a model that is denied the recall tool, and says so", async () => {
  await host.configure({ tools: { deny: ["contextclaw_recall"] } });
  onTestFinished(() => host.configure({ tools: { deny: null } }));
  const chat = openChat(host);
  await readNotes(host, chat, 4);
  for (let turn = 0; turn < 8; turn++) await chat.say("Go on.");
  expect(chat.requests.at(-1)?.raw).not.toContain("contextclaw_recall");
  expect((await chat.command("/contextclaw")).reply).toContain("does not have contextclaw_recall");
});

it("brings an excerpt back unasked once `rehydrate` is set, and keeps it in the prefix", async () => {
  const chat = openChat(host);
  const { notes, id, request } = await evictNotes(host, chat);
  await host.configurePlugin({ rehydrate: true });
  onTestFinished(() => host.configurePlugin({ rehydrate: null }));
  const { first } = await chat.say(`What does ${notes.path} say about crate 700?`);
  expect(keepsPrefix(request, first)).toBe(true);
  expect(first.rejected).toBeUndefined();
  expect(pointersIn(first.results.at(-1) ?? "")).toContain(id);
  expect(first.results.at(-1)).toContain(notes.middle);
  expect(keepsPrefix(first, (await chat.say("Thanks.")).first)).toBe(true);
  // The search index is loaded on first use, which must still work after the plugin was reloaded.
  expect(await recall(chat, { query: notes.middle })).toContain(id);
  const edit = call("edit", { path: notes.path, edits: [{ oldText: `${notes.middle}\nno such line`, newText: "x" }] });
  expect((await chat.say("Edit it.", [edit, "Oh."])).last.results.at(-1)).toContain("earlier snapshot");
});

it("has not tried to reach anything but loopback", () => {
  expect(host.outbound()).toEqual([]);
});
