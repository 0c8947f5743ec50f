import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { type Chat, openChat } from "./testing/chat.ts";
import { corruptStore, dumpStore, filesWith } from "./testing/disk.ts";
import { useHost } from "./testing/host.ts";
import { MODELS } from "./testing/offline-config.ts";
import { PRUNING_MODES, setPruning } from "./testing/pruning.ts";
import { call, evictNotes, prefixBreaks, readNotes, recall, thinkingBlocks } from "./testing/wire.ts";

const host = await useHost();

afterAll(() => setPruning(host, "off"));

describe.each(PRUNING_MODES)("with contextPruning %s", (mode) => {
  let chat: Chat;
  let evicted: Awaited<ReturnType<typeof evictNotes>>;

  beforeAll(async () => {
    await setPruning(host, mode);
    chat = openChat(host);
    evicted = await evictNotes(host, chat);
  });

  it("sends a stub in place of an old result", () => {
    const { notes, stub, original, request } = evicted;
    expect(original).toContain(notes.text);
    expect(stub).toContain(notes.path);
    expect(stub.length).toBeLessThan(original.length / 5);
    expect(request.raw).not.toContain(notes.middle);
    expect(request.tools).toContain("contextclaw_recall");
  });

  it("gives the original back on a recall", async () => {
    expect(await recall(chat, { id: evicted.id })).toContain(evicted.original);
  });

  it("changes the prefix in a sweep, and at no other time", () => {
    expect(prefixBreaks(chat.requests)).toEqual([{ index: chat.requests.indexOf(evicted.request), swept: true }]);
  });

  it("refuses to write a stub into a file", async () => {
    const path = `${randomUUID()}.txt`;
    const { last } = await chat.say("Copy it.", [call("write", { path, content: evicted.stub }), "Oh."]);
    expect(last.results.at(-1)).toContain("contextclaw_recall");
    expect(existsSync(join(host.workspace, path))).toBe(false);
  });

  it("does not let another chat recall the item", async () => {
    const other = openChat(host);
    expect(await recall(other, { id: evicted.id })).toContain(evicted.id);
    await recall(other, { query: "ledger crate depot" });
    expect(other.requests.at(-1)?.raw).not.toContain("went to the depot");
  });

  it("shows the state of the conversation on /contextclaw", async () => {
    const { reply, requests } = await chat.command("/contextclaw status");
    expect(reply).toMatch(/Behind pointers: \d+ tool-file-read/);
    expect(reply).toContain("1 recall");
    expect(reply).toContain(host.storeDir);
    expect(requests).toEqual([]);
  });

  it("replies with a corrupt store, evicts nothing new, and says why", async () => {
    onTestFinished(await corruptStore(host));
    const broken = openChat(host);
    const { files } = await readNotes(host, broken, 4);
    // As many turns as the sweep took with the store whole.
    for (let turn = 0; turn < evicted.turns; turn++) expect((await broken.say("Go on.", "Yes.")).reply).toBe("Yes.");
    expect(broken.requests.at(-1)?.results).toEqual(files.map(({ text }) => text));
    expect((await broken.command("/contextclaw status")).reply).toMatch(/corrupt|damaged/i);
    expect(host.log()).toMatch(/ContextClaw: .*(corrupt|damaged)/i);
  });

  it("starts clean after a reset", async () => {
    await host.rpc("sessions.reset", { key: chat.key });
    const answer = await recall(chat, { id: evicted.id });
    expect(answer).toMatch(/purged|deleted/);
    expect(chat.requests.at(-1)?.results).toEqual([answer]);
    expect(chat.requests.at(-1)?.raw).not.toContain(evicted.notes.middle);
    expect(JSON.stringify(await dumpStore(host))).not.toContain(evicted.notes.middle);
  });

  it("leaves nothing of an incognito chat on disk", async () => {
    const { key, sessionId } = await host.rpc("sessions.create", { incognito: true });
    const incognito = openChat(host, { key });
    const { id, notes, original } = await evictNotes(host, incognito);
    expect(await recall(incognito, { id })).toContain(original);
    expect(await dumpStore(host)).not.toHaveProperty(sessionId);
    for (const trace of [notes.middle, id]) expect(filesWith(host.stateDir, trace)).toEqual([]);
  });

  it("sweeps and guards writes in Code Mode, and a model that binds its thinking rejects nothing", async () => {
    const bound = openChat(host, { model: MODELS.bound });
    const { id, stub, notes, original, request } = await evictNotes(host, bound);
    expect(request.tools).not.toContain("read");
    expect(stub).toContain(`: ${notes.path}`);
    expect((await bound.command("/contextclaw status")).reply).toMatch(/Behind pointers: \d+ tool-file-read/);
    expect(await recall(bound, { id })).toContain(original);
    const path = `${randomUUID()}.txt`;
    const code = `return await write(${JSON.stringify({ path, content: stub })});`;
    const { last } = await bound.say("Copy it.", [call("exec", { title: "Copy", code }), "Oh."]);
    expect(last.results.at(-1)).toContain("contextclaw_recall");
    expect(existsSync(join(host.workspace, path))).toBe(false);
    expect(thinkingBlocks(bound.requests[bound.requests.indexOf(request) - 1])).toBeGreaterThan(0);
    // Only the thinking that asked for the evicted read comes before it.
    expect(thinkingBlocks(request)).toBe(1);
    expect(thinkingBlocks(last)).toBeGreaterThan(1);
    expect(bound.requests.filter(({ rejected }) => rejected)).toEqual([]);
  });
});
