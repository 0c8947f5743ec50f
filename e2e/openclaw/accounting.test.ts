/** Reads the gateway's own database while it runs, and checks the accounts against what the model billed. */
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { readTranscripts } from "@contextclaw/insight";
import { expect, it } from "vitest";
import { type Chat, openChat } from "./testing/chat.ts";
import { useHost } from "./testing/host.ts";
import { evictNotes, recall } from "./testing/wire.ts";

const CLI = join(import.meta.dirname, "../../dist/cli.js");
const host = await useHost();

async function run(command: string, sessionId: string) {
  const env = { HOME: join(host.root, "home"), OPENCLAW_STATE_DIR: host.stateDir };
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    [CLI, command, "--session", sessionId, "--json"],
    { env },
  );
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

function billed({ requests }: Chat) {
  const sum = (bucket: string) => requests.reduce((total, { usage }) => total + usage[bucket], 0);
  return {
    calls: requests.length,
    input: sum("input"),
    cacheRead: sum("cacheRead"),
    cacheWrite: sum("cacheWrite"),
    output: sum("output"),
  };
}

it("accounts for a session through a sweep, a recall, a reset and its deletion", async () => {
  const chat = openChat(host);
  const { id } = await evictNotes(host, chat);
  await recall(chat, { id });
  const sessionId = await chat.sessionId();

  const status = await run("status", sessionId);
  expect(status).toMatchObject({
    agent: "main",
    title: chat.key,
    recalls: 1,
    totals: billed(chat),
    engine: { bypassed: 0 },
  });
  expect(status.engine.cold["tool-file-read"].items).toBeGreaterThan(0);
  // The sweep's decisions were matched with the items in the host's zstd rows.
  const [swept] = (await run("analyze", sessionId)).estimated.carried.filter(({ type }) => type === "tool-file-read");
  expect(swept.carriedTokens).toBeLessThan(swept.tokens * swept.sends);

  const sessions = await Array.fromAsync(readTranscripts([host.stateDir]));
  const prefix = sessions.find(({ id }) => id === sessionId)?.prefix ?? [];
  expect(prefix.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["system", "tools"]));
  const { input, cacheRead, cacheWrite } = chat.requests[0].usage;
  expect(prefix.reduce((sum, { tokens }) => sum + tokens, 0) / (input + cacheRead + cacheWrite)).toBeCloseTo(1, 0);

  await host.rpc("sessions.reset", { key: chat.key });
  await chat.say("Hello again.");
  expect((await run("status", sessionId)).window.byType["tool-file-read"]).toBeUndefined();

  await host.rpc("sessions.delete", { key: chat.key, deleteTranscript: true });
  expect((await run("analyze", sessionId)).totals).toEqual(billed(chat));
});
