/** Every released command, flag, environment variable and route is still there. Additions are allowed. */
import { join } from "node:path";
import { expect, it } from "vitest";
import { run, runJson, start, tempHome, writeIn } from "./testing/command.ts";
import { expectAsReleased, expectStillThere } from "./testing/fixtures.ts";
import { greenTests } from "./testing/samples.ts";

/** The entries under one heading of a help text, each on one line. */
const entriesOf = (help: string, heading: string): string[] =>
  (help.split(`\n${heading}:\n`)[1] ?? "")
    .split("\n\n")[0]
    .replace(/\n {3,}/g, " ")
    .split("\n")
    .filter(Boolean)
    .map((line) => line.trim());

/** An argument that has become optional can still be given. */
function waysToCall(usage: string): string[] {
  const stricter = usage.replace(/\[(value[.]*)\]/, "<$1>");
  return stricter === usage ? [usage] : [usage, ...waysToCall(stricter)];
}

/** A line for the command and its arguments, and for each flag, choice and default. Wording is left out. */
async function surfaceOf(home: string, path: string[]): Promise<string[]> {
  const { stdout: help } = await run(home, [...path, "--help"]);
  const unnamed = (usage: string) => usage.replace(/([<[])[\w-]+/g, "$1value");
  const name = ["contextclaw", ...path].join(" ");
  const lines = waysToCall(unnamed(help.split("\n")[0].replace(/^Usage: | \[options\]/g, "")));
  for (const entry of entriesOf(help, "Options")) {
    const flag = `${name} ${unnamed(entry.split("  ")[0])}`;
    const choices = /choices: ("[^"]+"(?:, "[^"]+")*)/.exec(entry)?.[1].split(", ") ?? [];
    const [byDefault] = /default: ("[^"]+"|\d+k?)(?=\))/.exec(entry) ?? [];
    lines.push(
      flag,
      ...choices.map((choice) => `${flag} takes ${choice}`),
      ...(byDefault ? [`${flag} ${byDefault}`] : []),
    );
  }
  const commands = entriesOf(help, "Commands")
    .map((entry) => entry.split(" ")[0])
    .filter((each) => each !== "help");
  return lines.concat(...(await Promise.all(commands.map((each) => surfaceOf(home, [...path, each])))));
}

it("has every command and flag", async () => {
  expectStillThere("surface/commands", await surfaceOf(tempHome(), []));
});

function writeSession(home: string, folder: string, id: string): string {
  const usage = { input: 10, output: 5, cacheRead: 0, cacheWrite: 0 };
  const reply = { role: "assistant", content: [{ type: "text", text: id }], model: "claude-sonnet-4-6", usage };
  const messages = [{ role: "user", content: `Hello, ${id}` }, reply];
  const entries = [{ type: "session", id }, ...messages.map((message) => ({ type: "message", message }))];
  return writeIn(home, `${folder}/${id}.jsonl`, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
}

it.each([
  [
    {},
    [
      ".openclaw/agents/main/sessions",
      ".pi/agent/sessions",
      ".claude/projects",
      ".config/claude/projects",
      ".codex/sessions",
      ".codex/archived_sessions",
      ".contextclaw/proxy",
    ],
  ],
  [
    {
      OPENCLAW_STATE_DIR: "a",
      PI_CODING_AGENT_DIR: "b",
      CLAUDE_CONFIG_DIR: "c",
      CODEX_HOME: "d",
      CONTEXTCLAW_HOME: "e",
    },
    ["a/agents/main/sessions", "b/sessions", "c/projects", "d/sessions", "e/proxy"],
  ],
  [{ OPENCLAW_HOME: "a", OPENCLAW_PROFILE: "work" }, ["a/.openclaw-work/agents/main/sessions"]],
])("finds transcripts with the environment %j", async (env, folders) => {
  const home = tempHome();
  const files = folders.map((folder, at) => writeSession(home, folder, `session-${at}`));
  const { sessions } = await runJson(home, ["analyze"], { env });
  expect(sessions.map(({ source }) => source).sort()).toEqual(files.sort());
});

it("compresses into the store under CONTEXTCLAW_HOME, and recalls from it", async () => {
  const home = tempHome();
  const env = { CONTEXTCLAW_HOME: join(home, "moved") };
  const { stdout } = await run(home, ["compress", "--command", "pytest", "--level", "eco"], { env, input: greenTests });
  expectAsReleased("surface/compress", stdout);
  const [id] = /cc_\w{12}/.exec(stdout);
  expect(await run(home, ["recall", id, "--store-dir", "moved/store"])).toMatchObject({ stdout: greenTests, code: 0 });
});

it("exits with 1 for nothing found and 2 for bad input, with a stack under CONTEXTCLAW_DEBUG", async () => {
  const home = tempHome();
  const stack = expect.stringMatching(/^\s+at /m);
  const env = { CONTEXTCLAW_DEBUG: "1" };
  expect(await run(home, ["status"])).toMatchObject({ code: 1, stderr: expect.not.stringMatching(/^\s+at /m) });
  expect(await run(home, ["status", "missing.jsonl"], { env })).toMatchObject({ code: 2, stderr: stack });
});

it("offers the same tool and receipt over MCP", async () => {
  const server = start(tempHome(), ["mcp"]);
  const ask = async (method: string, params: object) => {
    server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: method, method, params })}\n`);
    return (await server.nextJson()).result;
  };
  await ask("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "test", version: "1" },
  });
  expectAsReleased("surface/mcp-tools", `${JSON.stringify(await ask("tools/list", {}), null, 2)}\n`);
  const { content } = await ask("tools/call", { name: "contextclaw_recall", arguments: { id: "cc_000000000000" } });
  expectAsReleased("surface/mcp-receipt", content[0].text);
});

it("serves Studio's page and data to the holder of the token alone", async () => {
  const home = tempHome();
  const { url } = await start(home, ["studio", writeSession(home, ".", "one"), "--json"]).nextJson();
  const { origin, search } = new URL(url);
  const list = async () => (await (await fetch(`${origin}/api/sessions${search}`)).json()).value;
  // Studio answers at once, and counts the sessions that it is still reading.
  await expect.poll(list, { timeout: 60_000 }).toMatchObject({ pending: 0 });
  const { sessions } = await list();
  const query = `${search}&key=${encodeURIComponent(sessions[0].key)}&item=0`;
  for (const route of ["/", "/api/sessions", "/api/session", "/api/text"]) {
    const answers = await Promise.all([fetch(origin + route + query), fetch(origin + route)]);
    expect(
      answers.map(({ status }) => status),
      route,
    ).toEqual([200, 401]);
  }
});
