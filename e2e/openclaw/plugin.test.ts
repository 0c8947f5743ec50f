import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pointersIn } from "@contextclaw/core";
import type { SeenRequest } from "@contextclaw/wire/testing/scripted-model/protocol";
import { expect, it, onTestFinished } from "vitest";
import { openChat } from "./testing/chat.ts";
import { dumpStore } from "./testing/disk.ts";
import { PATIENCE, useHost } from "./testing/host.ts";
import { MODELS } from "./testing/offline-config.ts";
import { call, evictNotes, keepsPrefix, readNotes, recall, TURNS_TO_EVICT } from "./testing/wire.ts";

const host = await useHost();

it("is selected by the install alone", () => {
  const { plugins } = JSON.parse(readFileSync(host.configFile, "utf8"));
  expect(plugins.slots.contextEngine).toBe("contextclaw");
  expect(plugins.entries.contextclaw.enabled).toBe(true);
});

it("refuses a wrong setting, and names the key and what is allowed", async () => {
  await expect(host.configurePlugin({ preset: "frugal" })).rejects.toThrow(/preset.*balanced.*classic/s);
  await expect(host.configurePlugin({ presets: "classic" })).rejects.toThrow(/presets.*allowed: "preset"/s);
});

it("evicts and recalls over Chat Completions, where call ids are rewritten, and purges a deleted chat", async () => {
  const chat = openChat(host, { model: MODELS.chat });
  const { id, original, notes } = await evictNotes(host, chat);
  expect(await recall(chat, { id })).toContain(original);
  expect(await recall(chat, { query: notes.middle })).toContain(id);
  const stored = async () => JSON.stringify(await dumpStore(host)).includes(notes.middle);
  expect(await stored()).toBe(true);
  await host.rpc("sessions.delete", { key: chat.key });
  await expect.poll(stored, PATIENCE).toBe(false);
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

it("offers recall as a direct tool under the other tool profiles too", async () => {
  onTestFinished(() => host.configure({ tools: { profile: "coding" } }));
  for (const profile of ["minimal", "messaging"]) {
    await host.configure({ tools: { profile } });
    expect((await openChat(host).say("Hello.")).first.tools, profile).toContain("contextclaw_recall");
  }
});

it("says that it passes everything through on a CLI backend", async () => {
  const load = { paths: [join(import.meta.dirname, "testing/echo-backend")] };
  await host.configure({ plugins: { load, entries: { "echo-cli": { enabled: true } } } });
  onTestFinished(() => host.configure({ plugins: { load: null, entries: { "echo-cli": null } } }));
  const chat = openChat(host, { model: "echo-cli/echo" });
  // The host names the runtime from the second turn on.
  for (const text of ["Hello.", "Again."])
    expect(await chat.say(text)).toMatchObject({ reply: "Echoed.", requests: [] });
  expect((await chat.command("/contextclaw")).reply).toMatch(/passed through unchanged: CLI backend/);
  expect(host.log()).toContain("ContextClaw: Everything is passed through");
});

it("evicts nothing for a model that is denied the recall tool, and says so", async () => {
  await host.configure({ tools: { deny: ["contextclaw_recall"] } });
  onTestFinished(() => host.configure({ tools: { deny: null } }));
  const chat = openChat(host);
  await readNotes(host, chat, 4);
  for (let turn = 0; turn < TURNS_TO_EVICT; turn++) await chat.say("Go on.");
  expect(chat.requests.at(-1)?.raw).not.toContain("contextclaw_recall");
  expect((await chat.command("/contextclaw")).reply).toContain("does not have contextclaw_recall");
});

it("brings an excerpt back unasked once `rehydrate` is set, and keeps it in the prefix", async () => {
  const chat = openChat(host);
  const { notes, id, request } = await evictNotes(host, chat);
  await host.configurePlugin({ rehydrate: true });
  onTestFinished(() => host.configurePlugin({ rehydrate: null }));
  const { first } = await chat.say(`What does ${notes.path} say?`);
  expect(keepsPrefix(request, first)).toBe(true);
  expect(first.rejected).toBeUndefined();
  expect(pointersIn(first.results.at(-1) ?? "")).toContain(id);
  const line = notes.text.split("\n")[20] as string;
  expect([request.raw.includes(line), first.results.at(-1)?.includes(line)]).toEqual([false, true]);
  expect(keepsPrefix(first, (await chat.say("Thanks.")).first)).toBe(true);
  // The search index is loaded on first use, which must still work after the plugin was reloaded.
  expect(await recall(chat, { query: notes.middle })).toContain(id);
  const edit = call("edit", { path: notes.path, edits: [{ oldText: `${notes.middle}\nno such line`, newText: "x" }] });
  expect((await chat.say("Edit it.", [edit, "Oh."])).last.results.at(-1)).toContain("earlier snapshot");
});
