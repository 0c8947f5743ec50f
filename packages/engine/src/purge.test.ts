import { Conversation, source } from "@contextclaw/core/testing/conversation";
import { isOnDisk, noise, tempDir } from "@contextclaw/store/testing/samples";
import { expect, it, onTestFinished } from "vitest";
import { createEngine } from "./create-engine.ts";

const [PARENT, CHILD, PATH] = ["parent", "child", "path"].map((seed) => noise(seed, 48).replaceAll(/\W/g, "x"));

async function family() {
  const storeDir = tempDir();
  const engine = await createEngine({ storeDir, shareWithIsolated: true });
  onTestFinished(() => engine.close());
  const parent = new Conversation();
  parent.user();
  parent.tool("read", { path: PATH }, source("pay"));
  await engine.handOff({ parentSessionId: PARENT, childSessionId: CHILD, mode: "isolated", messages: parent.messages });
  const onDisk = () => [PARENT, CHILD, PATH].map((text) => isOnDisk(storeDir, text));
  expect(onDisk()).toEqual([true, true, true]);
  return { engine, onDisk };
}

it("takes a parent's name, and the names of the files that it lent, out of its sub-agent's records", async () => {
  const { engine, onDisk } = await family();
  await engine.purge({ sessionId: PARENT });
  expect(onDisk()).toEqual([false, true, false]);
  expect(await engine.handBack({ childSessionId: CHILD, messages: [] })).toEqual({ ids: [] });
});

it("takes a sub-agent's name out of its parent's journal", async () => {
  const { engine, onDisk } = await family();
  await engine.purge({ sessionId: CHILD });
  expect(onDisk()).toEqual([true, false, true]);
  expect(await engine.holdings({ sessionId: PARENT })).toMatchObject([{ sessionId: PARENT, path: PATH }]);
});
