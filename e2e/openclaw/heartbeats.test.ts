import { randomUUID } from "node:crypto";
import type { Reply, Script, SeenRequest } from "@contextclaw/wire/testing/scripted-model";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { openChat } from "./testing/chat.ts";
import { PATIENCE, useHost } from "./testing/host.ts";
import { MODELS } from "./testing/offline-config.ts";
import { call, keepsPrefix, readNotes } from "./testing/wire.ts";

const host = await useHost();
const RULE = "Always answer in Dutch.";
const historyOf = ({ body }: SeenRequest) => JSON.stringify(body.messages);
const jobs = async () => (await host.rpc("cron.list")).jobs;

/** Runs a job now, and returns the requests of its turn. */
async function run(id: string, script: Script[]): Promise<SeenRequest[]> {
  const from = host.model.requests.length;
  host.model.play(script);
  await host.rpc("cron.run", { id, mode: "force" });
  await vi.waitFor(async () => {
    expect(host.model.requests.length).toBe(from + script.length);
    expect((await jobs()).filter(({ state }) => state.runningAtMs)).toEqual([]);
  }, PATIENCE);
  return host.model.requests.slice(from);
}

afterAll(() =>
  host.configure({
    cron: { enabled: false },
    agents: { defaults: { model: { primary: MODELS.large }, heartbeat: { every: "0m", session: null, target: null } } },
  }),
);

describe.each([MODELS.large, MODELS.bound])("heartbeats on %s", (model) => {
  const chat = openChat(host, { model });
  const beat = async (...script: Script[]) => run((await jobs())[0].id, script);
  const write = (path: string): Reply =>
    model === MODELS.bound
      ? {
          thinking: "It is due.",
          ...call("exec", { title: "Pay", code: `return await write({ path: "${path}", content: "paid" })` }),
        }
      : call("write", { path, content: "paid" });
  let notes: Awaited<ReturnType<typeof readNotes>>;

  beforeAll(async () => {
    const heartbeat = { every: "24h", session: chat.key, target: "none" };
    await host.configure({ cron: { enabled: true }, agents: { defaults: { model: { primary: model }, heartbeat } } });
    await vi.waitFor(async () => expect(await jobs()).toHaveLength(1), PATIENCE);
    await chat.say(RULE);
    notes = await readNotes(host, chat, 2, "Read what the depot sent.");
  });

  it("see a brief with the user's words, and can find what it leaves out", async () => {
    const { middle } = notes.files[0];
    const [first, second] = await beat(call("contextclaw_recall", { query: middle }), "NO_REPLY");
    for (const words of [RULE, "Read what the depot sent.", "I have read them."])
      expect(historyOf(first)).toContain(words);
    expect(historyOf(first).length).toBeLessThan(historyOf(notes.last).length / 5);
    expect(second.results.at(-1)).toContain(middle);
  });

  it("leave no trace when they find nothing, so the chat's cache holds", async () => {
    const { last: before } = await chat.say("Anything new?", "Nee.");
    await beat("NO_REPLY");
    const { first } = await chat.say("And now?", "Nog niet.");
    expect(historyOf(first)).not.toMatch(/heartbeat poll|NO_REPLY/);
    expect(keepsPrefix(before, first)).toBe(true);
  });

  it("stay when they spoke, or acted in silence", async () => {
    const path = `paid-${randomUUID()}.txt`;
    await beat("Your parcel is late.");
    await beat(write(path), "NO_REPLY");
    const { first } = await chat.say("What happened?");
    for (const words of ["Your parcel is late.", path]) expect(historyOf(first)).toContain(words);
    expect(first.rejected).toBeUndefined();
    expect((await chat.command("/contextclaw")).reply).toMatch(/Today: \$[\d.]+\. ContextClaw saved about \$/);
  });
});
