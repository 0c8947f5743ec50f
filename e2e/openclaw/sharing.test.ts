import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { Reply, SeenRequest } from "@contextclaw/wire/testing/scripted-model/protocol";
import { afterAll, describe, expect, it, vi } from "vitest";
import { type Chat, openChat } from "./testing/chat.ts";
import { dumpStore, filesWith } from "./testing/disk.ts";
import { PATIENCE, useHost } from "./testing/host.ts";
import { call, evictNotes, keepsPrefix, type Notes, recall, writeNotes } from "./testing/wire.ts";

const host = await useHost();

const read = ({ path }: Notes) => call("read", { path });
const indexesIn = ({ results }: SeenRequest) => results.filter((text) => text.startsWith("[contextclaw: index of "));
const rowOf = (request: SeenRequest, { path }: Notes) =>
  indexesIn(request)
    .flatMap((index) => index.split("\n"))
    .findLast((line) => line.includes(path)) ?? "";
const idOf = (request: SeenRequest, notes: Notes) => rowOf(request, notes).slice(0, 15);
const recallListed = (notes: Notes) => (request: SeenRequest) =>
  call("contextclaw_recall", { id: idOf(request, notes) });

type Step = Reply | string | ((request: SeenRequest) => Reply | string);

/** A turn in which the parent follows `before` and spawns, the child's run, and the turn that gives its report. */
async function spawn(chat: Chat, options: object, before: Step[], childSteps: Step[]) {
  const [task, report] = [`task-${randomUUID()}`, `report-${randomUUID()}`];
  const steps = {
    parent: [...before, call("tool_call", { id: "sessions_spawn", args: { task, ...options } }), "Started."],
    child: [...childSteps, report],
  };
  const seen = { parent: [] as SeenRequest[], child: [] as SeenRequest[] };
  const isChild = ({ body }: SeenRequest) => JSON.stringify(body.messages).includes("[Subagent Task]");
  const parentDone: Promise<unknown> = chat.say("Delegate this.", async (request) => {
    const who = isChild(request) ? "child" : "parent";
    // The report would otherwise be steered into the parent's running turn.
    if (who === "child") await parentDone;
    seen[who].push(request);
    const step = steps[who].shift() ?? "Noted.";
    return typeof step === "function" ? step(request) : step;
  });
  await parentDone;
  const reported = await vi.waitUntil(
    () => seen.parent.find(({ raw, status }) => status && raw.includes(report)),
    PATIENCE,
  );
  const childKey = /agent:main:subagent:[\w-]+/.exec(seen.child[0]?.raw ?? "")?.[0] as string;
  expect(childKey).toBeDefined();
  expect([...seen.parent, ...seen.child].flatMap(({ rejected }) => rejected ?? [])).toEqual([]);
  return { child: seen.child as [SeenRequest, ...SeenRequest[]], reported, childKey };
}

describe("a real spawn", () => {
  afterAll(() => host.configurePlugin({ shareWithIsolated: null }));

  it("gives a fork its parent's stubs, an index and the items, and the parent what the fork read", async () => {
    const chat = openChat(host);
    const cold = await evictNotes(host, chat);
    const [whole, own] = [writeNotes(host), writeNotes(host)];
    appendFileSync(join(host.workspace, cold.notes.path), "\none more crate");
    const steps = [recallListed(cold.notes), recallListed(whole), read(own)];
    const { child, reported, childKey } = await spawn(chat, { context: "fork" }, [read(whole)], steps);

    const [first] = child;
    expect(first.results[0]).toBe(reported.results[0]);
    expect(first.results[0]).toContain(cold.id);
    expect(rowOf(first, cold.notes)).toMatch(/CHANGED since$/);
    expect(rowOf(first, whole)).toMatch(/200 lines, unchanged/);
    expect(child.at(-1)?.results.slice(-3, -1)).toEqual([cold.original, whole.text]);
    expect(child.slice(1).every((request, at) => keepsPrefix(child[at] as SeenRequest, request))).toBe(true);
    expect(rowOf(reported, whole)).toBe("");
    expect(await recall(chat, { id: idOf(reported, own) })).toBe(own.text);
    expect(await recall(openChat(host), { id: idOf(reported, own) })).toContain("has no item");

    const later = await openChat(host, { key: childKey }).say("One more thing.");
    expect(indexesIn(later.first)).toEqual(indexesIn(first));
  });

  it("gives an isolated child nothing, and its parent the child's reads, though the host deletes the child", async () => {
    const chat = openChat(host);
    const [secret, own] = [writeNotes(host), writeNotes(host)];
    const steps = [call("contextclaw_recall", { query: secret.middle }), read(own)];
    const { child, reported, childKey } = await spawn(chat, { cleanup: "delete" }, [read(secret)], steps);
    expect(child[0].results).toEqual([]);
    expect(child[1]?.results).toEqual(["Nothing that was omitted matches the query."]);
    await vi.waitUntil(
      async () => !JSON.stringify(await host.rpc("sessions.list", {})).includes(`"key":"${childKey}"`),
      PATIENCE,
    );
    expect(await recall(chat, { id: idOf(reported, own) })).toBe(own.text);
  });

  it("shares with an isolated child if the settings say so, until the parent is reset", async () => {
    await host.configurePlugin({ shareWithIsolated: true });
    const chat = openChat(host);
    const notes = writeNotes(host);
    const { child, childKey } = await spawn(chat, {}, [read(notes)], [recallListed(notes)]);
    const [first, second] = child as [SeenRequest, SeenRequest];
    expect(rowOf(first, notes)).toMatch(/200 lines, unchanged$/);
    expect(JSON.stringify(first.body.system)).not.toContain(notes.path);
    expect(second.results.at(-1)).toBe(notes.text);

    const again = openChat(host, { key: childKey });
    const later = await again.say("One more thing.");
    expect(later.first.body.messages.slice(0, 2)).toEqual(first.body.messages.slice(0, 2));
    expect(indexesIn(later.first)).toEqual(indexesIn(first));
    await host.rpc("sessions.reset", { key: chat.key });
    await vi.waitFor(async () => expect(await recall(again, { id: idOf(first, notes) })).toContain("purged"), PATIENCE);
  });

  it("shares within an incognito family, and writes none of it to the disk", async () => {
    const { key } = await host.rpc("sessions.create", { incognito: true });
    const chat = openChat(host, { key });
    const [notes, own] = [writeNotes(host), writeNotes(host)];
    const { child, reported } = await spawn(chat, {}, [read(notes)], [recallListed(notes), read(own)]);
    expect(child[1]?.results.at(-1)).toBe(notes.text);
    expect(await recall(chat, { id: idOf(reported, own) })).toBe(own.text);
    const stored = JSON.stringify(await dumpStore(host));
    for (const { path } of [notes, own]) {
      expect(stored).not.toContain(path);
      expect(filesWith(host.storeDir, path)).toEqual([]);
    }
  });
});
