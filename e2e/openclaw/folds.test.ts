import { pointersIn } from "@contextclaw/core";
import type { SeenRequest } from "@contextclaw/wire/testing/scripted-model/protocol";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { type Chat, openChat } from "./testing/chat.ts";
import { useHost } from "./testing/host.ts";
import { MODELS } from "./testing/offline-config.ts";
import { PRUNING_MODES, setPruning } from "./testing/pruning.ts";
import { keepsPrefix, prefixBreaks, readNotes, recall } from "./testing/wire.ts";

const host = await useHost();
const RULE = "Never write to the depot.";
const foldIn = ({ results }: SeenRequest) => results.find((result) => result.startsWith("[contextclaw: the fold "));

async function talkUntilFolded(chat: Chat) {
  const { files } = await readNotes(host, chat, 3, RULE);
  while (!foldIn(chat.requests.at(-1)) && chat.requests.length < 80) await readNotes(host, chat, 3);
  return { first: files[0], fold: foldIn(chat.requests.at(-1)) };
}

describe.each([undefined, MODELS.bound])("a long chat with the model %s", (model) => {
  it("is folded, keeps the user's words and its prefix, and gives the first file back", async () => {
    const chat = openChat(host, { model });
    const { first, fold } = await talkUntilFolded(chat);
    const folded = chat.requests.at(-1);
    expect(fold).toContain(`"${RULE}": you answered "I have read them."`);
    expect(JSON.stringify(folded.body.messages[0])).toContain(RULE);
    const { last: rested } = await chat.say("Anything else?");
    expect(keepsPrefix(rested, (await chat.say("Sure?")).first)).toBe(true);

    const steps = await recall(chat, { id: pointersIn(fold)[0], pattern: first.path });
    expect(await recall(chat, { id: pointersIn(steps)[0] })).toContain(first.middle);
    expect(chat.requests.flatMap(({ rejected }) => rejected ?? [])).toEqual([]);
    expect(prefixBreaks(chat.requests).filter(({ swept }) => !swept)).toEqual([]);
    expect((await chat.command("/contextclaw status")).reply).toMatch(/Folded: \d+ steps/);
  });
});

describe.each(PRUNING_MODES)("with contextPruning %s", (mode) => {
  beforeAll(() => setPruning(host, mode));
  afterAll(() => setPruning(host, "off"));

  it("the host compacts once the user's own words have outgrown the ceiling, and the folded steps are still found", async () => {
    const chat = openChat(host, { model: MODELS.small });
    const summarising = ({ tools }: SeenRequest) => (tools.length > 0 ? "Noted." : "## Goal\nTake notes.");
    const { first } = await talkUntilFolded(chat);
    const from = chat.requests.length;
    for (const paste of [1, 2, 3]) await chat.say(`Paste ${paste}: ${"some pasted words ".repeat(2600)}`, summarising);
    for (const turn of [1, 2, 3]) await chat.say(`Go on (${turn}).`, summarising);
    const summaries = chat.requests.slice(from).filter(({ tools }) => tools.length === 0);
    expect(new Set(summaries.map(({ body }) => body.model))).toEqual(new Set(["claude-sonnet-4-5"]));

    const { last } = await chat.say("Still there?");
    expect(JSON.stringify(last.body.messages[0])).toContain("compacted into the following summary");
    for (const turn of [1, 2, 3]) expect(last.raw).toContain(`Go on (${turn}).`);
    expect(await recall(chat, { query: first.middle })).toContain(first.middle);
  });
});
