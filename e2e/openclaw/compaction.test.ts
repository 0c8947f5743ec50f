import type { SeenRequest } from "@contextclaw/wire/testing/scripted-model";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { openChat } from "./testing/chat.ts";
import { useHost } from "./testing/host.ts";
import { MODELS } from "./testing/offline-config.ts";
import { reading, readNotes, recall, writeNotes } from "./testing/wire.ts";

const host = await useHost();
const RULE = "Never write to the depot.";
const sizeOf = ({ body }: SeenRequest) => JSON.stringify(body.messages).length;
const summarising = ({ tools }: SeenRequest) => (tools.length > 0 ? "Noted." : `## Goal\n${RULE}`);

describe.each([undefined, MODELS.bound])("with the model %s", (model) => {
  it("/compact makes room with no model call, and loses nothing", async () => {
    const chat = openChat(host, { model });
    await chat.say(RULE);
    const [{ middle }] = (await readNotes(host, chat, 2)).files;

    const { reply, requests } = await chat.command("/compact", summarising);
    expect([reply, requests]).toEqual([expect.stringMatching(/compact/i), []]);
    const { first: next } = await chat.say("Go on.");
    expect([next.raw.includes(RULE), next.raw.includes(middle)]).toEqual([true, false]);
    expect(await recall(chat, { query: middle })).toContain(middle);
  });

  it("an overflow in the middle of a turn is met by a fold, and the turn goes on", async () => {
    const chat = openChat(host, { model });
    await chat.say(RULE);
    const files = Array.from({ length: 4 }, () => writeNotes(host));
    const overflow = { error: { status: 400, message: "prompt is too long: 250000 tokens > 200000 maximum" } };
    const script = [...files.map((file) => reading(chat, [file])), overflow, "Crate 0."];
    const { reply, requests } = await chat.say("Which crate was first?", script);
    const [refused, retried] = requests.slice(-2);
    expect(reply).toBe("Crate 0.");
    expect(requests.filter(({ tools }) => tools.length === 0)).toEqual([]);
    // The fold aims at a share of the estimated tokens, which one file of the four can just meet.
    expect(files.filter(({ middle }) => !retried.raw.includes(middle))).not.toEqual([]);
    expect(sizeOf(refused) - sizeOf(retried)).toBeGreaterThan(files[0].text.length / 2);
    for (const words of [RULE, "Which crate was first?"]) expect(retried.raw).toContain(words);
    expect(await recall(chat, { query: files[0].middle })).toContain(files[0].middle);
  });
});

it("/compact with instructions has a summary written from a brief, and what it drops is still found", async () => {
  await host.configure({ agents: { defaults: { compaction: { provider: "contextclaw" } } } });
  onTestFinished(() => host.configure({ agents: { defaults: { compaction: { provider: null } } } }));
  const chat = openChat(host);
  const [first] = (await readNotes(host, chat, 4, RULE)).files;
  for (let turn = 0; turn < 5; turn++) await readNotes(host, chat, 4);
  const { requests } = await chat.command("/compact keep the rules", summarising);
  expect(requests).toHaveLength(1);
  for (const words of [RULE, "keep the rules"]) expect(requests[0].raw).toContain(words);
  expect(requests[0].raw).not.toContain(first.middle);
  const { first: next } = await chat.say("Go on.");
  expect(JSON.stringify(next.body.messages[0])).toContain("compacted into the following summary");
  expect(await recall(chat, { query: first.middle })).toContain(first.middle);
});

describe("the memory flush", () => {
  const isFlush = ({ body }: SeenRequest) => JSON.stringify(body.messages.slice(-2)).includes("memory flush");
  afterAll(() => host.flushAt(0));

  it("is sent a brief, and comes again as the chat grows, with no compaction between", async () => {
    await host.flushAt(300_000);
    const chat = openChat(host, { model: MODELS.small });
    await host.rpc("sessions.patch", { key: chat.key, model: MODELS.small });
    const from = host.model.requests.length;
    const flushes = () => host.model.requests.slice(from).filter(isFlush);
    const talk = async (text: string) => {
      await chat.command(text, (request) => (isFlush(request) ? "NO_REPLY" : "Noted."));
      // The host flushes after the reply, unless the next turn comes first.
      await host.rests();
    };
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

  it("comes before a summary that the plugin asks for", async () => {
    await host.flushAt(10_000_000);
    const chat = openChat(host, { model: MODELS.small });
    await host.rpc("sessions.patch", { key: chat.key, model: MODELS.small });
    const from = host.model.requests.length;
    const kinds = () =>
      host.model.requests.slice(from).flatMap((each) => (isFlush(each) ? "flush" : each.tools.length ? [] : "summary"));
    const talk = async (text: string) => {
      await chat.command(text, (request) => (isFlush(request) ? "NO_REPLY" : summarising(request)));
      await host.rests();
    };
    const status = async () => (await chat.command("/contextclaw status")).reply;
    for (let round = 0; round < 25 && !(await status()).includes("Folded"); round++) await readNotes(host, chat, 3);
    for (const paste of [1, 2, 3]) await talk(`Paste ${paste}: ${"some pasted words ".repeat(2600)}`);
    await talk("Go on.");
    expect([await status(), kinds()]).toEqual([expect.stringContaining("cannot be folded"), []]);

    await host.flushAt(100_000);
    for (const turn of [1, 2, 3]) await talk(`Go on (${turn}).`);
    expect([...new Set(kinds())]).toEqual(["flush", "summary"]);
  });
});
