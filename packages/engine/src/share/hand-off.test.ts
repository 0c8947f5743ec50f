import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { pointersIn, textOf } from "@contextclaw/core";
import { isStub } from "@contextclaw/core/testing/conversation";
import { describe, expect, test } from "vitest";
import { flakyStore } from "../testing/set-up.ts";
import { indexesIn, setUpFamily } from "./testing/family.ts";

describe("a fork", () => {
  test("sends its parent's bytes, under other settings and in another engine too", async () => {
    const { agent, parent, sent, handOff, restart } = await setUpFamily();
    await handOff("child", "fork");
    const other = await restart({ preset: "balanced", rules: [{ digest: "none" }] });
    const messages = await agent("child", parent.messages).send({}, other);
    expect(sent.filter(isStub)).toHaveLength(1);
    expect(JSON.stringify(messages.slice(0, sent.length))).toBe(JSON.stringify(sent));
    expect(messages.slice(sent.length).map(({ role }) => role)).toEqual(["assistant", "toolResult", "user"]);
  });

  test("recalls what is cold and what is whole, and is told what has changed", async () => {
    const { cwd, cold, whole, handOff, recall } = await setUpFamily();
    appendFileSync(join(cwd, cold.path), "\n// more");
    const { index } = await handOff("child", "fork");
    expect(index.split("\n").slice(1)).toEqual([
      `${cold.id} "cold.ts", 150 lines, CHANGED since`,
      `${whole.id} "whole.ts", 150 lines, unchanged`,
    ]);
    expect([await recall("child", cold), await recall("child", whole)]).toEqual([cold.text, whole.text]);
    expect(await recall("stranger", cold)).toBe("UNKNOWN_POINTER");
  });

  test("gets nothing that its parent or a sibling stores later", async () => {
    const { engine, agent, parent, handOff, recall } = await setUpFamily();
    await Promise.all([handOff("a", "fork"), handOff("b", "fork")]);
    const sibling = agent("b", parent.messages);
    const found = sibling.readFile("found");
    await engine.handBack({ childSessionId: "b", messages: sibling.messages });
    expect([await recall("parent", found), await recall("a", found)]).toEqual([found.text, "UNKNOWN_POINTER"]);
  });

  test("keeps no dead stub after its parent is purged, since its own history has the text", async () => {
    const { engine, agent, parent, cold, whole, handOff, recall } = await setUpFamily();
    await handOff("child", "fork");
    await engine.purge({ sessionId: "parent" });
    expect(await recall("child", whole)).toBe("PURGED");
    await agent("child", parent.messages).send();
    expect(await recall("child", cold)).toBe(cold.text);
  });
});

describe("an isolated child", () => {
  test("gets nothing", async () => {
    const { agent, cold, whole, handOff, recall } = await setUpFamily();
    expect(await handOff("child", "isolated")).toEqual({ ids: [] });
    const child = agent("child");
    expect(await child.send()).toEqual(child.messages);
    expect([await recall("child", cold), await recall("child", whole)]).toEqual(Array(2).fill("UNKNOWN_POINTER"));
  });

  test("gets files, and only files, if the settings say so, until the parent is purged", async () => {
    const { engine, parent, cold, whole, handOff, recall } = await setUpFamily({ shareWithIsolated: true });
    parent.tool("exec", { command: "./payroll" }, "salary 100\n".repeat(400));
    for (let turn = 0; turn < 3; turn++) parent.nextTurn();
    await parent.send();
    expect(await engine.search({ sessionId: "parent", query: "salary" })).toHaveLength(1);
    await handOff("child", "isolated");
    await engine.handOff({ parentSessionId: "child", childSessionId: "grandchild", mode: "fork", messages: [] });
    expect(await engine.search({ sessionId: "child", query: "salary" })).toEqual([]);
    expect([await recall("child", cold), await recall("grandchild", whole)]).toEqual([cold.text, whole.text]);
    await engine.purge({ sessionId: "parent" });
    expect([await recall("child", cold), await recall("grandchild", whole)]).toEqual(["PURGED", "PURGED"]);
    expect(await engine.search({ sessionId: "child", query: "coldValue11" })).toEqual([]);
  });
});

describe.each(["fork", "isolated"])("the index of a child (%s)", (mode) => {
  async function start(options = {}) {
    const family = await setUpFamily({ shareWithIsolated: true, ...options });
    const { index } = await family.handOff("child", mode);
    const system = { role: "system", content: "Be brief." };
    const child = family.agent("child", mode === "fork" ? family.parent.messages : [system]);
    return { ...family, index, child };
  }

  test("is a tool result just before the task, in either cadence, and no file name is anywhere else", async () => {
    const { child, index } = await start();
    const first = await child.send({ cadence: "turn", messages: child.messages.slice(0, -1) });
    const messages = await child.send();
    expect(messages.slice(0, -1)).toEqual(first);
    expect(first.at(-1)).toMatchObject({ role: "toolResult", content: [{ text: index }] });
    expect(messages.find(({ role }) => role !== "system").role).toBe("user");
    expect(
      messages
        .filter(({ role }) => role !== "toolResult")
        .map(textOf)
        .join(),
    ).not.toMatch(/\.ts|cc_/);
  });

  test("keeps its bytes and its place through sweeps, changed files, a restart and the parent's purge", async () => {
    const { engine, child, cwd, whole, handOff, restart, index } = await start();
    const first = await child.send();
    const place = first.indexOf(indexesIn(first)[0]);
    appendFileSync(join(cwd, whole.path), "\n// more");
    expect((await handOff("child", mode)).index).toBe(index);
    await engine.purge({ sessionId: "parent" });
    for (let turn = 0; turn < 6; turn++) {
      child.readFile(`later${turn}`);
      child.nextTurn();
      const messages = await child.send({ tokenBudget: 3000 }, turn % 2 ? engine : await restart());
      expect(indexesIn(messages)).toHaveLength(1);
      expect(messages.slice(place - 1, place + 2)).toEqual(first.slice(place - 1, place + 2));
      expect(await child.send({ messages })).toEqual(messages);
    }
  });

  test("is not shown to a model that cannot recall", async () => {
    const { child } = await start();
    expect(indexesIn(await child.send({ canRecall: false }))).toEqual([]);
    expect(indexesIn(await child.send())).toHaveLength(1);
  });

  test("never enters a running turn, after a store fault either", async () => {
    const { store, failing } = flakyStore();
    const { child, warnings } = await start({ store });
    failing.add("append");
    expect(indexesIn(await child.send())).toEqual([]);
    expect(warnings.join()).toMatch(/The disk is full/);
    failing.clear();
    child.idle(1);
    expect(indexesIn(await child.send())).toEqual([]);
    child.nextTurn();
    expect(indexesIn((await child.send()).slice(-2))).toHaveLength(1);
  });
});

test("a long index is cut to the newest files, and points to the rest", async () => {
  const { parent, handOff, recall, cold } = await setUpFamily();
  for (let file = 0; file < 50; file++) parent.readFile(`file${file}`);
  const lines = (await handOff("child", "fork")).index.split("\n");
  expect(lines).toHaveLength(32);
  expect(lines.at(-2)).toContain("file49.ts");
  expect(lines.at(-1)).toContain("22 more items");
  expect(await recall("child", { id: pointersIn(lines.at(-1))[0] })).toContain(`${cold.id} "cold.ts"`);
});

test("without a folder, only the parent's own edits are known", async () => {
  const { parent, handOff, whole } = await setUpFamily();
  parent.tool("edit", { path: whole.path }, "Done.");
  parent.tool("read", { path: "missing.ts" }, "No such file", { isError: true });
  expect((await handOff("child", "fork", { cwd: undefined })).index).toMatch(/not checked\n.*CHANGED since$/);
});

test("the engine's own output will do as the history, and secrets are masked before they are stored", async () => {
  const redact = (text) => text.replaceAll("sk-123", "***");
  const { parent, sent, cold, handOff, recall, store } = await setUpFamily({ redact, shareWithIsolated: true });
  parent.tool("read", { path: "sk-123.env" }, "KEY=sk-123");
  const { ids, index } = await handOff("child", "isolated", { messages: [...sent, ...parent.messages.slice(-2)] });
  const texts = await Promise.all(ids.map((id) => recall("child", { id })));
  expect(texts).toEqual(expect.arrayContaining([cold.text, "KEY=***"]));
  const kept = [index, texts, await store.listItems("parent"), await store.readRecord("parent", "files")];
  expect(JSON.stringify(kept)).not.toContain("sk-123");
});

test("a hand-off that a fault cut short shows nothing, and can be made again", async () => {
  const { store, failing } = flakyStore();
  const { agent, parent, handOff, recall, whole } = await setUpFamily({ store });
  failing.add("grant");
  await expect(handOff("child", "fork")).rejects.toThrow("The disk is full.");
  expect((await store.readJournal("child")).entries).toEqual([]);
  failing.clear();
  await Promise.all([handOff("child", "fork"), handOff("child", "fork")]);
  expect(indexesIn(await agent("child", parent.messages).send())).toHaveLength(1);
  expect(await recall("child", whole)).toBe(whole.text);
});

test("observing shares and stores nothing", async () => {
  const { handOff, store } = await setUpFamily({ observe: true });
  expect(await handOff("child", "fork")).toEqual({ ids: [] });
  expect(await store.listItems("parent")).toEqual([]);
});

test.each([
  [{ childSessionId: "parent" }, /its own child/],
  [{ mode: "clone" }, /"mode" must be one of "fork", "isolated"/],
  [{ messages: "all" }, /"messages" must be a list/],
  [{ parentSessionId: "unseen" }, /no history of the session "unseen"/],
  [{ parentSessionId: "other", childSessionId: "taken" }, /already has another parent/],
  [{ parentSessionId: "taken", childSessionId: "parent", messages: [] }, /history of its own/],
])("%j is refused", async (request, cause) => {
  const { handOff } = await setUpFamily();
  await handOff("taken", "fork");
  await expect(handOff("child", "fork", request)).rejects.toMatchObject({
    code: "INVALID_INPUT",
    message: expect.stringMatching(cause),
  });
});
