import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { send, startServer, temporaryFolder } from "@contextclaw/proxy/testing/rig";
import { filesIn, isOnDisk, noise } from "@contextclaw/store/testing/samples";
import { expect, it, vi } from "vitest";
import { startCommand } from "../testing/start-command.ts";

const [PROMPT, QUERY] = [noise("prompt", 48), noise("query", 48)];
const SEARCH = { name: "contextclaw_recall", arguments: JSON.stringify({ query: QUERY }) };
const REPLY = { choices: [{ message: { role: "assistant", tool_calls: [{ id: "1", function: SEARCH }] } }] };

/** A proxy process. Its upstream answers each request with a search, once `beforeReply` is done. */
async function running(settings = {}, beforeReply = async (_machine) => {}) {
  const home = temporaryFolder();
  const store = (...args) => startCommand(home, "store", ...args).ended;
  const upstream = await startServer(async (request, response) => {
    await request.toArray();
    await beforeReply({ home, store });
    response.end(JSON.stringify(REPLY));
  });
  writeFileSync(join(home, "settings.json"), JSON.stringify(settings));
  const proxy = startCommand(home, "proxy", "--upstream", upstream.url, "--port", "0", "--config", "settings.json");
  const [url] = /http:\/\/[\d.:]+/.exec(String(await once(proxy.child.stdout, "data")));
  const tools = [{ type: "function", function: { name: "contextclaw_recall" } }];
  const body = JSON.stringify({ model: "gpt-5.4", tools, messages: [{ role: "user", content: PROMPT }] });
  const reply = String((await send(`${url}/v1/chat/completions`, { body })).bytes);
  async function traces(sessionId) {
    proxy.child.kill();
    await proxy.ended;
    const inNames = filesIn(home).filter((file) => file.includes(sessionId));
    return [...inNames, ...[PROMPT, QUERY, sessionId].filter((text) => isOnDisk(home, text))];
  }
  return { home, store, reply, traces };
}

const sessionIn = (home) => /proxy-[0-9a-f]{12}/.exec(readdirSync(join(home, ".contextclaw/proxy")).join())[0];

it.each([
  ["by name", "level", (id) => ["purge", id]],
  ["with all others", "level", () => ["purge-all"]],
  ["by name, though no store on the machine knows it", "memory", (id) => ["purge", id]],
  ["with all others, though no store on the machine knows it", "memory", () => ["purge-all"]],
])("leaves nothing of a running proxy's session that is purged %s", async (_, kind, argumentsFor) => {
  const { home, store, traces } = await running({ store: kind });
  // The proxy writes its files after it has passed the reply on, and the lineage last.
  const lineages = () => filesIn(home).filter((file) => file.endsWith(".ndjson"));
  await vi.waitUntil(() => lineages().some((file) => readFileSync(file).includes(QUERY)), 10_000);
  expect(isOnDisk(home, PROMPT)).toBe(true);
  const sessionId = sessionIn(home);
  expect((await store(...argumentsFor(sessionId))).code).toBe(0);
  expect(await traces(sessionId)).toEqual([]);
});

it("does not record a reply that arrives after the purge, and still passes it on", async () => {
  let sessionId = "";
  const { reply, traces } = await running({}, async ({ home, store }) => {
    sessionId = sessionIn(home);
    await store("purge", sessionId);
  });
  expect(reply).toContain(QUERY);
  expect(await traces(sessionId)).toEqual([]);
});
