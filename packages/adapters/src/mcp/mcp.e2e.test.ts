import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { RECALL_TOOL } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { RECALL_RECEIPT } from "@contextclaw/proxy";
import { middleOf, PNG, pointerIn, sourceOf } from "@contextclaw/wire/testing/workbench";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";

const CLI = join(import.meta.dirname, "../../../../dist/cli.js");
const home = mkdtempSync(join(tmpdir(), "contextclaw-mcp-"));
const storeDir = join(home, "elsewhere");
const env = { CONTEXTCLAW_HOME: home };
const ids = {};
// It stays open: the server must share the store with a running agent.
const engine = await createEngine({ storeDir, preset: "classic" });

async function evict(sessionId, block) {
  const call = { type: "toolCall", id: "1", name: "read", arguments: { path: "a.ts" } };
  const turn = ["user", "assistant"].map((role) => ({ role, content: "Go on." }));
  const result = { role: "toolResult", toolCallId: "1", toolName: "read", content: [block] };
  // The same ending would make it the last request, sent again.
  const question = { role: "user", content: `And the ${block.type}?` };
  const messages = [turn[0], { role: "assistant", content: [call] }, result, turn[1], ...turn, question];
  return pointerIn((await engine.assemble({ sessionId, messages })).messages[2].content[0].text);
}

beforeAll(async () => {
  ids.text = await evict("mine", { type: "text", text: sourceOf("a.ts") });
  ids.image = await evict("mine", { type: "image", data: PNG, mimeType: "image/png" });
  ids.foreign = await evict("theirs", { type: "text", text: sourceOf("secret.ts") });
});

afterAll(async () => {
  await engine.close();
  rmSync(home, { recursive: true, force: true });
});

async function connect(...flags) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp", ...flags], env }));
  onTestFinished(() => client.close());
  return { client, recall: (input) => client.callTool({ name: RECALL_TOOL.name, arguments: input }) };
}

it("offers the recall tool, and gives away nothing while it does not know the session", async () => {
  const { client, recall } = await connect("--store-dir", storeDir);
  expect((await client.listTools()).tools).toMatchObject([
    { name: RECALL_TOOL.name, inputSchema: RECALL_TOOL.parameters, _meta: { "anthropic/alwaysLoad": true } },
  ]);
  expect((await recall({ id: ids.text })).content).toEqual([{ type: "text", text: RECALL_RECEIPT }]);
  await expect(client.callTool({ name: "other" })).rejects.toThrow(/Unknown tool "other"/);
  expect(readdirSync(home)).toEqual(["elsewhere"]);
});

it("answers for the session that it was given, and for no other", async () => {
  const { recall } = await connect("--session", "mine", "--store-dir", storeDir);
  const inputs = [{ id: ids.text }, { id: ids.image }, { query: "weigh" }, { id: ids.foreign }, undefined];
  const [text, image, found, foreign, empty] = await Promise.all(inputs.map(recall));
  expect(JSON.stringify(text)).toContain(middleOf("a.ts"));
  expect(image.content).toContainEqual({ type: "image", data: PNG, mimeType: "image/png" });
  expect(JSON.stringify(found)).toContain(ids.text);
  expect(JSON.stringify([found, foreign])).not.toContain("secret.ts");
  expect([foreign.isError, empty.isError]).toEqual([true, true]);
});

it("survives a line that is not JSON, finishes a call in flight, and ends with its input", async () => {
  const run = promisify(execFile)(process.execPath, [CLI, "mcp", "--session", "mine", "--store-dir", storeDir], {
    env,
  });
  const params = { name: RECALL_TOOL.name, arguments: { id: ids.text } };
  run.child.stdin.end(`not json\n${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params })}\n`);
  const { stdout, stderr } = await run;
  expect(JSON.stringify(JSON.parse(stdout).result)).toContain(middleOf("a.ts"));
  expect(stderr).toContain("ignored a message");
});
