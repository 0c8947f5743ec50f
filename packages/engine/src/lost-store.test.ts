import { once } from "node:events";
import { cpSync, renameSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { pointersIn, textOf } from "@contextclaw/core";
import { Conversation, source, TARIFF, text } from "@contextclaw/core/testing/conversation";
import { openStore, purgeFromStore, tidyStore } from "@contextclaw/store";
import { DAY, tempDir } from "@contextclaw/store/testing/samples";
import { startValkey } from "@contextclaw/store/testing/valkey-server";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createEngine } from "./create-engine.ts";

const PASSED = Array.from({ length: 200 }, (_, at) => `tests/test_cart.py::test_total_${at} PASSED`).join("\n");
const TEST_RUN = `${PASSED}\n\n========== 200 passed in 1.20s ==========`;

/** An agent that loops over a real store. */
async function agent(address = { storeDir: join(tempDir(), "store") }) {
  const warnings = [];
  const chat = new Conversation();
  chat.user();
  const self = { ...address, chat, warnings, request: {} };
  self.start = async () => {
    self.opened = openStore(address);
    self.engine = await createEngine({
      store: self.opened,
      preset: "aggressive",
      compression: "eco",
      onWarning: (it) => warnings.push(it),
    });
  };
  self.stop = () => self.engine.close().then(() => self.opened.close());
  self.restart = (meanwhile) => self.stop().then(meanwhile).then(self.start);
  self.send = () =>
    self.engine.assemble({ sessionId: "s", messages: chat.messages, now: chat.now, tariff: TARIFF, ...self.request });
  self.turns = async (count, step = () => chat.read(`part${chat.messages.length}`)) => {
    for (let turn = 0; turn < count; turn++) {
      step();
      await self.send();
      chat.nextTurn();
      chat.wait();
      await self.send();
    }
  };
  /** As a host does that keeps the engine's output in place of its history. */
  self.keepOutput = async () => {
    chat.messages = (await self.send()).messages;
  };
  await self.start();
  onTestFinished(self.stop);
  return self;
}

async function admitStep({ engine, chat }, args = { command: "pytest -v" }, output = TEST_RUN) {
  const at = chat.tool("exec", args, output);
  const [call] = chat.messages[at - 1].content;
  chat.messages[at] = await engine.admit({ sessionId: "s", call, result: chat.messages[at] });
}

const POINTERS = {
  async stubs(self) {
    await self.turns(6);
    await self.keepOutput();
  },
  async "a fold"(self) {
    self.request = { can: { fold: true }, squeeze: true };
    await self.turns(12, () => self.chat.idle(20));
    await self.keepOutput();
    self.request = {};
  },
  async "replaced arguments"(self) {
    self.request = { writeGuard: true };
    for (const name of ["old", "new"]) self.chat.tool("write", { path: `${name}.ts`, content: source(name) }, "ok");
    await self.turns(4, () => self.chat.idle(15));
    await self.keepOutput();
  },
  "compressed output": (self) => admitStep(self),
  "what a script returned"(self) {
    const returned = JSON.stringify({ status: "completed", value: { exitCode: 0, aggregated: TEST_RUN } });
    return admitStep(self, { code: 'return await exec({ command: "pytest -v" });' }, returned);
  },
};

const remove = ({ storeDir }) => rmSync(storeDir, { recursive: true });
const LOSSES = [
  ["deleted while the engine runs", /has lost/, (self) => self.opened.listSessions().then(() => remove(self))],
  ["deleted between runs", /has lost/, (self) => self.restart(() => remove(self))],
  [
    "purged by another",
    /after a purge/,
    ({ storeDir, opened }) => opened.close().then(() => purgeFromStore({ storeDir }, ["s"])),
  ],
  [
    "expired by another",
    /an expiry/,
    ({ storeDir, opened }) =>
      opened.close().then(() => tidyStore({ storeDir, maxAgeDays: 2, clock: () => Date.now() + 3 * DAY })),
  ],
];

describe.each(Object.entries(POINTERS))("a history with pointers in %s", (_, prepare) => {
  it.each(LOSSES)("goes out, with one warning in all, when the store is %s", async (_, cause, lose) => {
    const self = await agent();
    await prepare(self);
    const [id] = pointersIn(JSON.stringify(self.chat.messages));
    expect([id, self.warnings]).toEqual([expect.any(String), []]);
    await lose(self);

    const { messages, report } = await self.send();
    expect(JSON.stringify(messages)).toContain(id);
    expect(report.warnings).toEqual([expect.stringMatching(cause)]);
    expect(report.warnings[0]).toMatch(/"s".*pointers? that cannot be recalled/);
    await expect(self.engine.recall({ sessionId: "s", id })).rejects.toMatchObject({ code: "PURGED" });
    await self.turns(2);
    await self.restart();
    await self.turns(1);
    expect(self.warnings).toEqual(report.warnings);
  });

  it("costs no look-up, and no warning, while the store is whole", async () => {
    const self = await agent();
    await prepare(self);
    await self.restart();
    const lookups = ["findMissing", "readItem", "listItems"].map((name) => vi.spyOn(self.opened, name));
    await self.turns(2);
    expect([lookups.flatMap((spy) => spy.mock.calls), self.warnings]).toEqual([[], []]);
  });
});

it("says that compressed output was the only copy, after a store in memory has restarted", async () => {
  const self = await agent({ store: "memory" });
  await admitStep(self);
  await self.restart();
  const lookup = vi.spyOn(self.opened, "findMissing");
  await self.turns(3);
  expect(self.warnings).toEqual([expect.stringMatching(/at memory has lost 1 original.*1 of them to the only copy/)]);
  expect(lookup).toHaveBeenCalledTimes(1);
});

it("notices that Redis was flushed", { timeout: 300_000 }, async () => {
  const server = await startValkey();
  onTestFinished(server.stop);
  const self = await agent({ store: server.url });
  await POINTERS.stubs(self);
  await once(connect(server.port, "127.0.0.1").end("FLUSHALL\r\n"), "data");
  await self.turns(3);
  expect(self.warnings).toEqual([expect.stringContaining(`${server.url} has lost`)]);
});

it.each([true, false])("notices that an older backup has taken the store's place (restart: %s)", async (restarts) => {
  const self = await agent();
  const backup = `${self.storeDir}-backup`;
  await self.turns(4);
  await self.restart(() => cpSync(self.storeDir, backup, { recursive: true }));
  await POINTERS.stubs(self);
  await self.opened.close();
  remove(self);
  renameSync(backup, self.storeDir);
  if (restarts) await self.restart();
  await self.turns(2);
  expect(self.warnings).toEqual([expect.stringContaining("has lost")]);
});

it("goes on refusing to write a stub whose original is lost", async () => {
  const self = await agent();
  await POINTERS.stubs(self);
  await self.restart(() => remove(self));
  const content = (await self.send()).messages.map(textOf).find((each) => pointersIn(each).length > 0);
  const call = { name: "write", arguments: { path: "a.ts", content } };
  expect(await self.engine.guardWrite({ sessionId: "s", call })).toMatchObject({ allowed: false });
});

describe("a whole history", () => {
  it("is stored again after the store is lost, which is said once", async () => {
    const self = await agent();
    await self.turns(6);
    await self.opened.close();
    remove(self);
    await self.turns(2);
    expect(self.warnings).toEqual([expect.stringMatching(/has lost.*will be stored again/)]);
    const [id] = pointersIn(JSON.stringify((await self.send()).messages));
    expect((await self.engine.recall({ sessionId: "s", id })).text).toBe(source("part1"));
  });

  it("needs no warning after a purge", async () => {
    const self = await agent();
    await self.turns(6);
    await self.engine.purge({ sessionId: "s" });
    await self.turns(2);
    expect(self.warnings).toEqual([]);
  });
});

describe("text that quotes a marker", () => {
  const STUB = "[contextclaw_recall cc_0123456789ab: src/cart.ts, 150 lines omitted]";
  const FOLD = "[contextclaw: the fold cc_0123456789ab stands for 9 earlier steps of yours.]";
  const ADMITTED = "ok\n[contextclaw: 9 of 10 lines omitted (log). Full output: contextclaw_recall id=cc_0123456789ab]";

  it("raises no alarm in a history that is new to the engine", async () => {
    const { chat, turns, warnings } = await agent();
    chat.user(`What is ${STUB}?\n${ADMITTED}`);
    chat.tool("read", { path: "docs.md" }, `Stubs:\n${STUB}\n${ADMITTED}`);
    chat.tool("exec", { command: "cat saved.log" }, [text(FOLD), text(ADMITTED)]);
    chat.tool("exec", { command: "grep -rn contextclaw ." }, `a.md:1:${ADMITTED.split("\n")[1]}`);
    await turns(2);
    expect(warnings).toEqual([]);
  });

  it.each([
    ["a user's message", (chat) => chat.user(`${STUB}\nWhat is this?`)],
    ["a reply", (chat) => chat.reply(STUB)],
    ["a file", (chat) => chat.tool("read", { path: "stub.txt" }, STUB)],
    ["a script's output", (chat) => chat.tool("exec", { command: "./replay.sh" }, ADMITTED)],
  ])("raises none, even after a restart, where %s arrives that looks just like the engine's", async (_, add) => {
    const { chat, turns, restart, warnings } = await agent();
    await turns(1);
    await turns(1, () => add(chat));
    await restart();
    await turns(1);
    expect(warnings).toEqual([]);
  });
});
