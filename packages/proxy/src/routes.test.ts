import { startScriptedModel } from "@contextclaw/wire/testing/scripted-model";
import { expect, it, onTestFinished } from "vitest";
import { startProxy } from "./start-proxy.ts";
import { createAgent, fileText } from "./testing/agents.ts";
import { pointerIn, read, recall, send, startRig, temporaryFolder } from "./testing/rig.ts";

async function startWith(options) {
  const proxy = await startProxy({ settings: { store: "memory" }, recordsDir: temporaryFolder(), ...options });
  onTestFinished(proxy.close);
  return proxy;
}

async function models(count) {
  const started = await Promise.all(Array.from({ length: count }, () => startScriptedModel()));
  for (const model of started) onTestFinished(model.close);
  return started;
}

it("serves each upstream under its name, and a subscription's login at its own", async () => {
  const [plain, key, subscription] = await models(3);
  const pair = { key: `${key.url}/a`, subscription: `${subscription.url}/b` };
  const { url } = await startWith({ upstream: plain.url, upstreams: { work: pair } });
  await createAgent({ protocol: "anthropic", url: () => url }).say("Hello.");
  for (const headers of [{}, { "chatgpt-account-id": "1" }])
    await createAgent({ protocol: "anthropic", url: () => `${url}/work`, headers }).say("Hello.");
  const paths = [plain, key, subscription].map(({ requests }) => requests.map(({ path }) => path));
  expect(paths).toEqual([["/v1/messages"], ["/a/v1/messages"], ["/b/v1/messages"]]);
});

it("names the routes to a request that fits none, and refuses a name that cannot stand in a path", async () => {
  const [model] = await models(1);
  const { url } = await startWith({ upstreams: { work: model.url } });
  const { status, bytes } = await send(`${url}/v1/messages`, { body: "{}" });
  expect([status, String(bytes)]).toEqual([404, expect.stringContaining("/work")]);
  await expect(startWith({ upstreams: { "a b": model.url } })).rejects.toThrow(/name must be/);
});

it("turns down a WebSocket for model calls where the client can use HTTP", async () => {
  const [model] = await models(1);
  const { url } = await startWith({ upstream: model.url, httpOnly: true });
  const headers = { connection: "Upgrade", upgrade: "websocket" };
  expect((await send(`${url}/v1/responses`, { method: "GET", headers })).status).toBe(426);
  expect(model.others).toEqual([]);
});

it("goes on with a conversation that another running proxy has served since it started", async () => {
  const rig = await startRig();
  const other = await startWith({
    upstream: rig.model.url,
    recordsDir: rig.recordsDir,
    settings: { storeDir: rig.storeDir },
  });
  let url = rig.url();
  const agent = rig.agent({ url: () => url });
  rig.model.play([read("a.ts"), "Read.", "Yes.", ({ results }) => recall({ id: pointerIn(results[0]) }), "Ok."]);
  for (const text of ["Read it.", "And?"]) await agent.say(text);
  url = other.url;
  await agent.say("Fetch it.");
  expect(rig.last().results.at(-1)).toBe(fileText("a.ts"));
  expect(rig.transcripts()).toHaveLength(1);
});
