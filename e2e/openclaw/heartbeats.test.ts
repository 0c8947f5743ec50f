import { randomUUID } from "node:crypto";
import type { Script, SeenRequest } from "@contextclaw/wire/testing/scripted-model";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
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
    expect(host.model.requests.slice(from).map(historyOf)).toHaveLength(script.length);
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

/** A chat that heartbeats run in, with a rule and some reading behind it. The host allows five heartbeats a minute. */
function beatingChat(model: string) {
  const chat = openChat(host, { model });
  beforeAll(async () => {
    const heartbeat = { every: "24h", session: chat.key, target: "none" };
    await host.configure({ cron: { enabled: true }, agents: { defaults: { model: { primary: model }, heartbeat } } });
    await vi.waitFor(async () => expect(await jobs()).toHaveLength(1), PATIENCE);
    await chat.say(RULE);
  });
  return { chat, beat: async (...script: Script[]) => run((await jobs())[0].id, script) };
}

describe.each([MODELS.large, MODELS.bound])("on %s", (model) => {
  const { chat, beat } = beatingChat(model);

  it("a heartbeat sees the user's words, can find the rest, and leaves no trace if it finds nothing", async () => {
    const notes = await readNotes(host, chat, 2, "Read what the depot sent.");
    const { middle } = notes.files[0];
    const { last: before } = await chat.say("Anything new?", "Nee.");
    const [first, second] = await beat(call("contextclaw_recall", { query: middle }), "NO_REPLY");
    for (const words of [RULE, "Read what the depot sent.", "Nee."]) expect(historyOf(first)).toContain(words);
    expect(historyOf(first).length).toBeLessThan(historyOf(notes.last).length / 5);
    expect(second.results.at(-1)).toContain(middle);

    const { first: after } = await chat.say("And now?", "Nog niet.");
    expect(historyOf(after)).not.toMatch(/heartbeat poll|NO_REPLY/);
    expect(keepsPrefix(before, after)).toBe(true);
  });
});

describe("under Code Mode", () => {
  const { chat, beat } = beatingChat(MODELS.bound);

  it("a heartbeat stays if it spoke, or acted in silence", async () => {
    const path = `paid-${randomUUID()}.txt`;
    const code = `return await write({ path: "${path}", content: "paid" })`;
    await beat("Your parcel is late.");
    await beat({ thinking: "It is due.", ...call("exec", { title: "Pay", code }) }, "NO_REPLY");
    const { first } = await chat.say("What happened?");
    for (const words of ["Your parcel is late.", path]) expect(historyOf(first)).toContain(words);
    expect(first.rejected).toBeUndefined();
    expect((await chat.command("/contextclaw")).reply).toMatch(/Today: \$\d.*Largest cause: /s);
  });

  it("a cron job in the chat is sent a brief too", async () => {
    const notes = await readNotes(host, chat, 2);
    const { id } = await host.rpc("cron.add", {
      name: "Tides",
      schedule: { kind: "every", everyMs: 86_400_000 },
      sessionTarget: `session:${chat.key}`,
      payload: { kind: "agentTurn", message: "Look at the tides." },
      delivery: { mode: "none" },
    });
    onTestFinished(() => host.rpc("cron.remove", { id }));
    const [request] = await run(id, ["NO_REPLY"]);
    for (const words of [RULE, "Look at the tides."]) expect(historyOf(request)).toContain(words);
    expect(historyOf(request).length).toBeLessThan(historyOf(notes.last).length / 5);
    expect(historyOf((await chat.say("And now?")).first)).not.toContain("Look at the tides.");
  });
});
