/** The host loads only the last 8 bytes per window token of a transcript, and drops the rest without a word. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pointersIn } from "@contextclaw/core";
import type { SeenRequest } from "@contextclaw/wire/testing/scripted-model/protocol";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { type Chat, openChat } from "./testing/chat.ts";
import { useHost } from "./testing/host.ts";
import { MODELS, SMALL_WINDOW } from "./testing/offline-config.ts";
import { PRUNING_MODES, setPruning } from "./testing/pruning.ts";
import { call, keepsPrefix, type Notes, prefixBreaks, readNotes, recall, thinkingBlocks } from "./testing/wire.ts";

const host = await useHost();
const RAW_TAIL_BYTES = SMALL_WINDOW * 8;
const FACT = "PELICAN-7";
const SECRET = "sk-proj-Hw52nTc8Qa1Ls9Dv4Ke7Xu3MfBy6RzPp0";
const SUMMARY = "compacted into the following summary";

/** A chat that opens with the fact and a secret, and then reads files until they alone come to `bytes`. */
async function longChat(bytes: number, options: Parameters<typeof openChat>[1] = {}) {
  const chat = openChat(host, { model: MODELS.small, ...options });
  const files: Notes[] = [];
  writeFileSync(join(host.workspace, "launch.txt"), `OPENAI_API_KEY=${SECRET}`);
  await chat.say(`The launch code is ${FACT}.`, [call("read", { path: "launch.txt" }), "Noted."]);
  while (files.reduce((sum, { text }) => sum + text.length, 0) < bytes) {
    files.push(...(await readNotes(host, chat, 5, `Read on (${files.length}).`, 440)).files);
  }
  return { chat, files };
}

/** The summariser is the call without tools. It repeats the fact only if it was shown it. */
const summarising = ({ tools, raw }: SeenRequest) =>
  tools.length > 0 ? "NO_REPLY" : `## Goal\nRead notes.${raw.includes(FACT) ? ` The launch code is ${FACT}.` : ""}`;

const userTexts = ({ body }: SeenRequest): string =>
  JSON.stringify(body.messages.filter(({ role }) => role === "user"));

const chats = new Map<string, { chat: Chat; files: Notes[] }>();
const chatFor = (mode: string) => chats.get(mode) as { chat: Chat; files: Notes[] };

// The plugin's own compaction waits for a memory flush, so this keeps the histories long.
beforeAll(() => host.flushAt(2 ** 30));
afterAll(() => host.flushAt(0));
afterAll(() => setPruning(host, "off"));

describe.each(PRUNING_MODES)("after three times the raw-tail limit, with contextPruning %s", (mode) => {
  beforeAll(async () => {
    await setPruning(host, mode);
    chats.set(mode, await longChat(3 * RAW_TAIL_BYTES));
  });

  it("has sent the first message with every request, and the host never had to compact", () => {
    const { requests } = chatFor(mode).chat;
    expect(requests.filter(({ body }) => !JSON.stringify(body.messages[0]).includes(FACT))).toEqual([]);
    expect(requests.filter(({ raw, rejected }) => rejected || raw.includes(SUMMARY))).toEqual([]);
  });

  it("recalls a file that the host no longer loads", async () => {
    const { chat, files } = chatFor(mode);
    const [fold] = pointersIn(chat.requests.at(-1)?.results[0] ?? "");
    const [id] = pointersIn(await recall(chat, { id: fold, pattern: `read ${files[0]?.path}` }));
    expect(await recall(chat, { id, pattern: "entry 220 " })).toContain(files[0]?.middle);
  });

  it("keeps the prefix between sweeps, while the host's tail moves on", async () => {
    const { chat } = chatFor(mode);
    // Each is larger than a file, so each pushes one more out of the host's tail.
    for (const word of ["alpha ", "gamma "]) await chat.say(word.repeat(5500));
    for (let turn = 0; turn < 4; turn++) await chat.say(`Rest (${turn}).`);
    expect(prefixBreaks(chat.requests).filter(({ swept }) => !swept)).toEqual([]);
  });
});

describe("across a restart of the gateway", () => {
  beforeAll(() => host.restart());

  it.each(PRUNING_MODES.toReversed())("sends the same prefix, with contextPruning %s", async (mode) => {
    await setPruning(host, mode);
    const { chat } = chatFor(mode);
    const before = chat.requests.at(-1) as SeenRequest;
    const { first } = await chat.say("Are you back?");
    expect(pointersIn(before.raw).length).toBeGreaterThan(20);
    expect(keepsPrefix(before, first)).toBe(true);
    // The start now comes from the transcript, and not through the host's masking.
    const launch = await recall(chat, { id: pointersIn(first.results[0])[0], pattern: "OPENAI_API_KEY" });
    expect(launch).toContain("OPENAI_API_KEY");
    expect(first.raw + launch).not.toContain(SECRET);
  });
});

describe("past the limit", () => {
  it("keeps the first message with a broken store, and goes back to the same stubs once it is mended", async () => {
    const { chat } = chatFor("off");
    const before = chat.requests.at(-1) as SeenRequest;
    const notAFolder = join(host.root, "not-a-folder");
    writeFileSync(notAFolder, "");
    await host.configurePlugin({ storeDir: notAFolder });
    // With its real usage the host would go on to compact, and the stubs would not be needed again.
    const reply = { text: "Yes.", usage: before.usage };
    const broken = await chat.say("Still there?", reply).finally(() => host.configurePlugin({ storeDir: null }));
    expect(broken.reply).toBe("Yes.");
    expect(userTexts(broken.last)).toContain(FACT);
    expect(pointersIn(broken.last.results[1] ?? "")).toEqual([]);
    expect(keepsPrefix(before, (await chat.say("And now?")).first)).toBe(true);
  });

  it("follows a rewind to an earlier message", async () => {
    const { chat } = chatFor("off");
    const before = chat.requests.at(-1) as SeenRequest;
    await chat.say("A wrong turn.");
    const { messages } = await host.rpc("chat.history", { sessionKey: chat.key, limit: 4 });
    const entryId = messages.findLast(({ role }) => role === "user").__openclaw.id;
    await host.rpc("sessions.rewind", { sessionKey: chat.key, entryId });
    const { first } = await chat.say("The right turn.");
    expect(userTexts(first)).toContain(FACT);
    expect(userTexts(first)).not.toContain("A wrong turn.");
    // Not the whole prefix: the host's system prompt names the session, which a rewind replaces.
    expect(first.results).toEqual(before.results);
  });

  it.each(PRUNING_MODES)("accounts for the fact after /compact, with contextPruning %s", async (mode) => {
    await setPruning(host, mode);
    const { chat, files } = chatFor(mode);
    await chat.command("/compact keep the code", summarising);
    const { first } = await chat.say("What is the code?");
    const opening = JSON.stringify(first.body.messages[0]);
    expect(opening).toContain(SUMMARY);
    expect(opening).toContain(FACT);
    expect(userTexts(first)).not.toContain("Read on (0).");
    expect(await recall(chat, { query: files[0]?.middle })).toContain(files[0]?.middle);
  });

  it("starts clean after a reset", async () => {
    const { chat } = chatFor("off");
    await host.rpc("sessions.reset", { key: chat.key });
    await chat.say("Hello.");
    const { first } = await chat.say("Anything?");
    expect(first.raw).not.toContain(FACT);
    expect(first.results).toEqual([]);
  });

  it("honours a channel's dmHistoryLimit", async () => {
    const { chat } = await longChat(1.1 * RAW_TAIL_BYTES, { key: "agent:main:telegram:direct:4711" });
    await chat.say("The turn before.");
    const { first } = await chat.say("Limited.");
    expect(userTexts(first)).toContain("The turn before.");
    expect(userTexts(first)).not.toMatch(/PELICAN|Read on \((0|5|10|15)\)/);
  });

  it("restores the head for a model that binds its thinking, and nothing is rejected", async () => {
    const { chat } = await longChat(1.2 * RAW_TAIL_BYTES, { model: MODELS.bound });
    expect(chat.requests.some((request) => thinkingBlocks(request) > 0)).toBe(true);
    expect(chat.requests.filter(({ raw, rejected }) => rejected || !raw.includes(FACT))).toEqual([]);
    expect(prefixBreaks(chat.requests).filter(({ swept }) => !swept)).toEqual([]);
  });
});
