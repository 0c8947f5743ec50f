import { pointersIn, textOf } from "@contextclaw/core";
import { expect, test } from "vitest";
import { indexesIn, setUpFamily } from "./testing/family.ts";

const NO_SWEEPS = { pins: { tools: ["*"] } };

async function afterChild(mode = "isolated", options = {}) {
  const family = await setUpFamily(options);
  family.parent.tool("exec", { command: "./report" }, "the parent's own output\n".repeat(100));
  await family.handOff("child", mode);
  const child = family.agent("child", mode === "fork" ? family.parent.messages : []);
  const found = child.readFile("found");
  child.tool("exec", { command: "./probe" }, "probe answered\n".repeat(100));
  child.idle(1);
  await child.send();
  const handBack = () => family.engine.handBack({ childSessionId: "child", cwd: family.cwd });
  return { ...family, child, found, handBack };
}

test.each(["fork", "isolated"])("the parent gets what is new (%s), at the end, and keeps it", async (mode) => {
  const { engine, found, handBack, recall } = await afterChild(mode);
  expect(await recall("parent", found)).toBe("UNKNOWN_POINTER");
  const { index } = await handBack();
  expect(index.split("\n").slice(1)).toEqual([
    `${found.id} "found.ts", 150 lines, unchanged`,
    expect.stringMatching(/"\$ \.\/probe", 100 lines$/),
  ]);
  await engine.purge({ sessionId: "child" });
  expect([await recall("parent", found), await recall("stranger", found)]).toEqual([found.text, "UNKNOWN_POINTER"]);
  await engine.purge({ sessionId: "parent" });
  expect(await recall("parent", found)).toBe("PURGED");
});

test("output that only the store has comes too", async () => {
  const { engine, handBack, recall } = await afterChild("isolated", { compression: "eco" });
  const text = Array.from({ length: 600 }, (_, line) => `entry ${line}`).join("\n");
  const call = { type: "toolCall", id: "c", name: "exec", arguments: { command: "./run" } };
  const result = { role: "toolResult", content: [{ type: "text", text }] };
  const [id] = pointersIn(textOf(await engine.admit({ sessionId: "child", call, result })));
  await handBack();
  expect(await recall("parent", { id })).toBe(text);
});

test("a second call gives only what is new since", async () => {
  const { child, handBack } = await afterChild();
  await handBack();
  expect(await handBack()).toEqual({ ids: [] });
  const later = child.readFile("later");
  expect(pointersIn((await handBack()).index)).toEqual([later.id]);
});

test("the parent sees its children's indexes once, at its next turn, and what it sent stays as it was", async () => {
  const { engine, agent, parent, handOff, handBack } = await afterChild("isolated", NO_SWEEPS);
  await handOff("second", "isolated");
  const second = agent("second");
  second.readFile("other");
  const shared = [await handBack(), await engine.handBack({ childSessionId: "second", messages: second.messages })];
  const before = await parent.send();
  expect(indexesIn(before)).toEqual([]);
  parent.nextTurn();
  const after = await parent.send();
  expect(after.slice(0, before.length)).toEqual(before);
  parent.nextTurn();
  expect(indexesIn(await parent.send()).map(textOf)).toEqual([shared.map(({ index }) => index).join("\n\n")]);
});

test("an index that the caller returned as a tool result is not shown twice", async () => {
  const { parent, handBack } = await afterChild("isolated", NO_SWEEPS);
  parent.tool("delegate", {}, `Done.\n${(await handBack()).index}`);
  parent.nextTurn();
  expect(indexesIn(await parent.send())).toHaveLength(1);
});

test("a parent that was reset gets nothing from a child of its earlier conversation", async () => {
  const { engine, store, handBack } = await afterChild();
  await engine.purge({ sessionId: "parent" });
  expect(await handBack()).toEqual({ ids: [] });
  expect(await store.listSessions()).toEqual(["child"]);
});

test("a session without a parent is refused", async () => {
  const { engine } = await setUpFamily();
  await expect(engine.handBack({ childSessionId: "parent" })).rejects.toThrow(/has no parent/);
});
