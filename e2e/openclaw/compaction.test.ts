import type { SeenRequest } from "@contextclaw/wire/testing/scripted-model";
import { afterAll, describe, expect, it } from "vitest";
import { openChat } from "./testing/chat.ts";
import { useHost } from "./testing/host.ts";
import { MODELS } from "./testing/offline-config.ts";
import { readNotes, recall } from "./testing/wire.ts";

const host = await useHost();
const RULE = "Never write to the depot.";
const sizeOf = ({ body }: SeenRequest) => JSON.stringify(body.messages).length;
const summarising = ({ tools }: SeenRequest) => (tools.length > 0 ? "Noted." : `## Goal\n${RULE}`);

async function chatWithNotes(model?: string) {
  const chat = openChat(host, { model });
  const { files } = await readNotes(host, chat, 4, RULE);
  const { last } = await readNotes(host, chat, 4);
  return { chat, first: files[0], last };
}

describe.each([undefined, MODELS.bound])("with the model %s", (model) => {
  it("/compact makes room with no model call, and loses nothing", async () => {
    const { chat, first, last } = await chatWithNotes(model);
    const { reply, requests } = await chat.command("/compact", summarising);
    expect([reply, requests]).toEqual([expect.stringMatching(/compact/i), []]);
    const { first: next } = await chat.say("Go on.");
    expect(sizeOf(next)).toBeLessThan(sizeOf(last) * 0.7);
    expect(next.raw).toContain(RULE);
    expect(await recall(chat, { query: first.middle })).toContain(first.middle);
  });

  it("an overflow is met by a fold, and the turn goes on", async () => {
    const { chat } = await chatWithNotes(model);
    const overflow = { error: { status: 400, message: "prompt is too long: 250000 tokens > 200000 maximum" } };
    const { reply, requests } = await chat.say("Which crate was first?", [overflow, "Crate 0."]);
    expect(reply).toBe("Crate 0.");
    expect(requests.map(({ tools }) => tools.length > 0)).toEqual([true, true]);
    expect(sizeOf(requests[1])).toBeLessThan(sizeOf(requests[0]) * 0.75);
    expect(requests[1].raw).toContain("Which crate was first?");
  });
});

it("/compact with instructions has a summary written from a brief, and what it drops is still found", async () => {
  const { chat, first } = await chatWithNotes();
  for (let turn = 0; turn < 4; turn++) await readNotes(host, chat, 4);
  const { requests } = await chat.command("/compact keep the rules", summarising);
  expect(requests).toHaveLength(1);
  for (const words of [RULE, "keep the rules"]) expect(requests[0].raw).toContain(words);
  expect(requests[0].raw).not.toContain(first.middle);
  const { first: next } = await chat.say("Go on.");
  expect(JSON.stringify(next.body.messages[0])).toContain("compacted into the following summary");
  expect(await recall(chat, { query: first.middle })).toContain(first.middle);
});

describe("the memory flush", () => {
  const flushAt = (bytes: number) =>
    host.configure({ agents: { defaults: { compaction: { memoryFlush: { forceFlushTranscriptBytes: bytes } } } } });
  afterAll(() => flushAt(0));

  it("is sent a brief, and comes again as the chat grows, with no compaction between", async () => {
    await flushAt(300_000);
    const chat = openChat(host, { model: MODELS.small });
    await host.rpc("sessions.patch", { key: chat.key, model: MODELS.small });
    const isFlush = ({ body }: SeenRequest) => JSON.stringify(body.messages.slice(-2)).includes("memory flush");
    const from = host.model.requests.length;
    const flushes = () => host.model.requests.slice(from).filter(isFlush);
    const talk = (text: string) => chat.command(text, (request) => (isFlush(request) ? "NO_REPLY" : "Noted."));
    await talk(RULE);
    for (let round = 0; round < 14 && flushes().length < 2; round++) {
      await readNotes(host, chat, 5);
      await talk(`Round ${round} is over.`);
    }
    expect(flushes()).toHaveLength(2);
    for (const flush of flushes()) {
      expect(flush.raw).toContain(RULE);
      expect(flush.usage.cacheRead + flush.usage.cacheWrite).toBeLessThan(60_000);
    }
    expect(host.model.requests.slice(from).filter(({ tools }) => tools.length === 0)).toEqual([]);
  });
});
