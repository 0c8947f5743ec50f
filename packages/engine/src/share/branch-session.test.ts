import { expect, test } from "vitest";
import { branchSession } from "./branch-session.ts";
import { setUpFamily } from "./testing/family.ts";

test("a branch has the stubs, items and choices up to its point, also once its source is purged", async () => {
  const { engine, store, parent, cold, whole, sent, recall } = await setUpFamily();
  const [messages, at] = [[...parent.messages], parent.now];
  for (let turn = 0; turn < 3; turn++) parent.nextTurn();
  await parent.send();
  await engine.prefer({ sessionId: "parent", compression: "eco" });
  expect(await recall("parent", whole)).toBe(whole.text);

  await branchSession(store, { from: "parent", to: "branch", at });
  await engine.purge({ sessionId: "parent" });
  expect([await recall("branch", cold), await recall("branch", whole)]).toEqual([cold.text, "UNKNOWN_POINTER"]);
  expect(await engine.inspect({ sessionId: "branch" })).toMatchObject({ sweeps: 1, compression: "eco" });
  expect(await parent.send({ sessionId: "branch", messages, now: at })).toEqual(sent);
});

test("a branch keeps what a child handed back", async () => {
  const { engine, store, agent, handOff, recall } = await setUpFamily();
  await handOff("child", "isolated");
  const child = agent("child");
  const own = child.readFile("own");
  await engine.handBack({ childSessionId: "child", messages: child.messages });
  await branchSession(store, { from: "parent", to: "branch", at: Infinity });
  expect(await recall("branch", own)).toBe(own.text);
});
