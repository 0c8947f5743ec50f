import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pointersIn } from "@contextclaw/core";
import { anthropic } from "@contextclaw/wire/testing/scripted-model/anthropic";
import { canonical, type SeenRequest } from "@contextclaw/wire/testing/scripted-model/protocol";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { type Chat, openChat } from "./testing/chat.ts";
import { dumpStore, filesWith } from "./testing/disk.ts";
import { freePort } from "./testing/gateway-process.ts";
import { PATIENCE, useHost } from "./testing/host.ts";
import { MODELS } from "./testing/offline-config.ts";
import { call, type Notes, prefixBreaks, recall, writeNotes } from "./testing/wire.ts";

const host = await useHost();

const route = (baseUrl: string, config: object) =>
  host.configure({
    models: { providers: { anthropic: { baseUrl }, scripted: { baseUrl: `${baseUrl}/v1` } } },
    plugins: { entries: { contextclaw: { config } } },
  });

const stubCount = ({ results }: SeenRequest) => results.filter((result) => pointersIn(result).length > 0).length;
const firstPointer = ({ results }: SeenRequest) => pointersIn(results[0] ?? "")[0];

/** One turn that reads a file a step, and recalls the first before it ends. */
function readAll(chat: Chat, files: Notes[]) {
  const reads = files.map(({ path }) => call("read", { path }));
  const recallFirst = (request: SeenRequest) => call("contextclaw_recall", { id: firstPointer(request) });
  return chat.say("Read every ledger.", [...reads, recallFirst, "I have read them."]);
}

/** As Anthropic bills: a read needs an earlier request that ended within the last 20 blocks, or else only the head. */
function billOf(requests: string[][]): number {
  const size = (blocks: string[]) => blocks.reduce((sum, block) => sum + block.length, 0);
  return requests.reduce((bill, blocks, at) => {
    const isEntry = (earlier: string[]) =>
      earlier.length >= blocks.length - 20 && earlier.every((block, index) => block === blocks[index]);
    const read = at === 0 ? 0 : size(requests.slice(0, at).findLast(isEntry) ?? requests[0]);
    return bill + 0.1 * read + 1.25 * (size(blocks) - read);
  }, 0);
}

const ledgers = (count: number, lines: number) => Array.from({ length: count }, () => writeNotes(host, lines));

beforeAll(async () => {
  const port = await freePort();
  await route(`http://127.0.0.1:${port}`, { inTurnProxy: { upstream: host.model.url, port } });
  // The listener must go on working once the copy of the plugin that started it is gone.
  await host.configurePlugin({ preset: "balanced", fold: false, boundTurns: "wait" });
});
afterAll(() => route(host.model.url, { inTurnProxy: null, preset: null, fold: null, boundTurns: null }));

describe("a turn of 100 steps through the proxy", () => {
  const SECRET = "sk-proj-Zq81kVm3Xb7Lp0Rt5Yw2Nc9DfGh4JjKk6";
  let chat: Chat;
  let files: Notes[];
  let turn: Awaited<ReturnType<typeof readAll>>;

  beforeAll(async () => {
    chat = openChat(host);
    files = ledgers(100, 60);
    writeFileSync(join(host.workspace, files[1].path), `${files[1].text}\nOPENAI_API_KEY=${SECRET}\n${files[1].text}`);
    turn = await readAll(chat, files);
  });

  it("changes its prefix only in sweeps, and costs less than it would unswept", () => {
    expect(turn.requests).toHaveLength(102);
    expect(stubCount(turn.last)).toBeGreaterThan(40);
    expect(prefixBreaks(turn.requests).filter(({ swept }) => !swept)).toEqual([]);
    // Without the host's note at the end, which is never cached.
    const sent = turn.requests.map(({ body }) => anthropic.parts(body).slice(0, -1).map(canonical));
    // Each step adds a call and its result, which are whole on their first request. Unswept, there is no recall.
    const unswept = sent
      .slice(0, -1)
      .map((_, step) => [...sent[0], ...sent.slice(1, step + 1).flatMap((blocks) => blocks.slice(-2))]);
    expect(billOf(sent) / billOf(unswept)).toBeLessThan(0.8);
  });

  it("shows each result whole on its first request, and the model never sees the session's tag", () => {
    for (const [step, { text }] of files.entries()) expect(turn.requests[step + 1]?.results.at(-1)).toContain(text);
    expect(turn.requests.filter(({ raw }) => raw.includes("contextclaw-session"))).toEqual([]);
  });

  it("has its pointers redeemed by the plugin's tool, and by no other chat", async () => {
    expect(turn.last.results.at(-1)).toContain(files[0]?.text);
    expect(await recall(openChat(host), { id: firstPointer(turn.last) })).not.toContain(files[0]?.middle);
  });

  it("stores no secret that the host masks", async () => {
    expect(pointersIn(turn.last.results[1] ?? "")).not.toEqual([]);
    expect(JSON.stringify(await dumpStore(host))).not.toContain(SECRET);
  });

  it("is neither undone nor done again by the next turn", async () => {
    const { first } = await chat.say("And now?");
    const pointers = ({ results }: SeenRequest) => results.slice(0, 40).flatMap(pointersIn);
    expect(pointers(first)).toEqual(pointers(turn.last));
    const [, { entries }] = JSON.parse((await dumpStore(host))[await chat.sessionId()] ?? "");
    const decisions = entries.flatMap((entry) => entry.decisions ?? []).map(({ id, state }) => `${id} ${state}`);
    expect(decisions).toEqual([...new Set(decisions)]);
    expect(prefixBreaks([turn.last, first]).filter(({ swept }) => !swept)).toEqual([]);
  });

  it("is forgotten when the chat is deleted", async () => {
    const sessionId = await chat.sessionId();
    await host.rpc("sessions.delete", { key: chat.key });
    await expect.poll(() => dumpStore(host), PATIENCE).not.toHaveProperty(sessionId);
  });
});

it("sweeps inside an incognito turn over Chat Completions, and leaves nothing on disk", async () => {
  const { key, sessionId } = await host.rpc("sessions.create", { incognito: true });
  const files = ledgers(30, 200);
  const { last } = await readAll(openChat(host, { key, model: MODELS.chat }), files);
  expect(last.protocol).toBe("chat");
  expect(last.results.at(-1)).toContain(files[0]?.text);
  expect(await dumpStore(host)).not.toHaveProperty(sessionId);
  for (const folder of [host.stateDir, join(host.root, "home")]) expect(filesWith(folder, files[0].middle)).toEqual([]);
});

it("leaves the turn of a model that binds its thinking alone, and nothing is rejected", async () => {
  const chat = openChat(host, { model: MODELS.bound });
  const steps = ledgers(15, 200).map(({ path }) => ({
    thinking: `On to ${path}.`,
    ...call("exec", { title: "Read", code: `return await read({ path: "${path}" })` }),
  }));
  const { last } = await chat.say("Read every ledger.", [...steps, { thinking: "Enough.", text: "Read." }]);
  expect([last.results.length, stubCount(last)]).toEqual([15, 0]);
  const { first } = await chat.say("And now?", { thinking: "So.", text: "Nothing." });
  await chat.say("And then?");
  expect(stubCount(first)).toBeGreaterThan(0);
  expect(chat.requests.flatMap(({ rejected }) => rejected ?? [])).toEqual([]);
});

it("asks for the long cache on the wire, once pauses have outlived the short one", async () => {
  async function lifetimeAfterSomeTurns() {
    const chat = openChat(host);
    for (let turn = 0; turn < 4; turn++) await chat.say(`Message ${turn}.`);
    expect(chat.requests.flatMap(({ rejected }) => rejected ?? [])).toEqual([]);
    return chat.requests.at(-1).body.system.findLast((block) => block.cache_control).cache_control.ttl;
  }
  expect(await lifetimeAfterSomeTurns()).toBeUndefined();
  // With a cache that lives for a millisecond, any gap between two requests is such a pause.
  await host.configurePlugin({ models: { [MODELS.large]: { ttlMs: 1 } } });
  onTestFinished(() => host.configurePlugin({ models: null }));
  expect(await lifetimeAfterSomeTurns()).toBe("1h");
});

describe("with folds and the provider's clearing", () => {
  beforeAll(() => host.configurePlugin({ fold: true, boundTurns: "clear" }));
  const foldIn = ({ results }: SeenRequest) => results.find((result) => result.startsWith("[contextclaw: the fold "));

  it("folds inside one turn after another, and each next turn goes on from the same bytes", async () => {
    const chat = openChat(host);
    const files = ledgers(120, 120);
    for (const half of [files.slice(0, 60), files.slice(60)]) {
      const { last } = await chat.say("Read these ledgers.", [
        ...half.map(({ path }) => call("read", { path })),
        "Read.",
      ]);
      expect(last.results.length).toBeLessThan(50);
      const { first } = await chat.say("And now?");
      expect(prefixBreaks([last, first]).filter(({ swept }) => !swept)).toEqual([]);
    }
    const steps = await recall(chat, { id: pointersIn(foldIn(chat.requests.at(-1)))[0], pattern: files[0].path });
    expect(await recall(chat, { id: pointersIn(steps)[0] })).toContain(files[0].middle);
    expect(chat.requests.flatMap(({ rejected }) => rejected ?? [])).toEqual([]);
  });

  it("has old results cleared in a turn of bound thinking, and the plugin's tool finds them", async () => {
    const chat = openChat(host, { model: MODELS.bound });
    const files = ledgers(50, 100);
    const steps = files.map(({ path }) => ({
      thinking: `On to ${path}.`,
      ...call("exec", { title: "Read", code: `return await read({ path: "${path}" })` }),
    }));
    const { last } = await chat.say("Read every ledger.", [
      ...steps,
      call("contextclaw_recall", { query: files[1].middle }),
      "Read.",
    ]);
    expect(last.results[1]).toBe("[cleared]");
    expect(last.results.at(-1)).toContain(files[1].path.slice(6, 14));
    await chat.say("And now?");
    expect(chat.requests.flatMap(({ rejected }) => rejected ?? [])).toEqual([]);
  });
});
