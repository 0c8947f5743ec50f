/** Every field that `--json` printed is still there, with its type. Additions are allowed. */
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { createEngine, type Message } from "contextclaw";
import { expect, it } from "vitest";
import { runJson, start, tempHome, writeIn } from "./testing/command.ts";
import { chat, openClaw, reading, workday } from "./testing/conversations.ts";
import { expectStillThere, valuesIn } from "./testing/fixtures.ts";
import { playLibrary } from "./testing/play-library.ts";
import { source } from "./testing/samples.ts";
import { createClock, pointerTo, type Turn } from "./testing/script.ts";
import { startUpstream } from "./testing/upstream.ts";
import { anthropic } from "./testing/wires.ts";

const tariff = { input: 1, cacheRead: 0.1, cacheWrite: 1.25, output: 5, ttlMs: 300_000 };

const typeOf = (value: unknown) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

/** A field need only be in one of the outputs. */
function expectFields(command: string, ...outputs: unknown[]): void {
  const fields = outputs.flatMap((output) => [...valuesIn(output)].map(([path, value]) => `${path}: ${typeOf(value)}`));
  expectStillThere(`json/${command}`, fields);
}

const jsonLines = (entries: object[]) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join("");
const entriesOf = (messages: Message[]) => jsonLines(messages.map((message) => ({ type: "message", message })));

/** Plays a conversation into the home's store, and leaves its transcript where OpenClaw would. */
async function converse(home: string, sessionId: string, turns: Turn[], options = {}) {
  const [clock, history] = [createClock(), []];
  clock.pass(sessionId.length);
  const engine = await createEngine({
    storeDir: join(home, ".contextclaw/store"),
    clock: clock.now,
    maxAgeDays: 36_500,
  });
  await playLibrary(turns, { engine, clock, sessionId }, { tariff, tokenBudget: 100_000, history, ...options });
  await engine.close();
  const header = { type: "session", id: sessionId, cwd: "/depot", parentSession: "lead.jsonl" };
  const title = { type: "session_info", name: "Fees" };
  return writeIn(
    home,
    `.openclaw/agents/main/sessions/${sessionId}.jsonl`,
    jsonLines([header, title]) + entriesOf(history),
  );
}

/** One session that ends on a sweep, and one that waits for it, on a model without a price. */
async function twoSessions() {
  const home = tempHome();
  const priced = await converse(home, "priced", [...workday(openClaw).slice(0, 4), ...chat(1, 90)]);
  const unpriced = await converse(home, "unpriced", workday(openClaw).slice(0, 1), { model: "home-made" });
  return { home, priced, unpriced };
}

it("analyze, status and replay", async () => {
  const { home, priced, unpriced } = await twoSessions();
  const onEach = (...args: string[]) => Promise.all([priced, unpriced].map((file) => runJson(home, [...args, file])));
  // Where the engine has run there is nothing left to advise, so these two are read in a home without its store.
  const advised = ["claude-sonnet-4-6", "home-made"].map(async (model) => {
    const file = await converse(tempHome(), "advised", [...workday(openClaw).slice(0, 4), ...chat(4, 90)], { model });
    return runJson(tempHome(), ["analyze", file]);
  });
  expectFields("analyze", ...(await onEach("analyze", "--lines", "100")), ...(await Promise.all(advised)));
  expectFields("status", ...(await onEach("status")));
  expectFields("replay", ...(await onEach("replay")));
});

it("snapshot and compare", async () => {
  const { home, priced } = await twoSessions();
  const [before] = await Promise.all([
    runJson(home, ["snapshot", "before.json", priced]),
    runJson(home, ["snapshot", "more.json"]),
  ]);
  expectFields("snapshot", before);
  const totals = { ...before.totals, cacheRead: 0, calls: before.totals.calls + 1 };
  writeIn(home, "leaner.json", JSON.stringify({ ...before, totals, sessions: [] }));
  const against = (file: string) => runJson(home, ["compare", "before.json", file]);
  expectFields("compare", ...(await Promise.all(["more.json", "leaner.json"].map(against))));
});

it("watch", async () => {
  const home = tempHome();
  const waiting = await start(tempHome(), ["watch", "--json"]).nextJson();
  const file = await converse(home, "main", [...workday(openClaw).slice(0, 4), ...chat(1, 90)]);
  const watch = start(home, ["watch", "--json", "--warn", "1000", "--huge", "500"]);
  const events = [waiting, await watch.nextJson()];

  // Calls that the engine does not see: one file read three times, on a cold cache.
  const usage = { input: 4, output: 60, cacheRead: 0, cacheWrite: 30_000 };
  const reread = (n: number) => {
    const [id, timestamp] = [`again_${n}`, Date.now() + n * 1000];
    const content = [{ type: "toolCall", id, name: "read", arguments: { path: "src/late.ts" } }];
    return [
      { role: "assistant", content, model: "claude-sonnet-4-6", usage, timestamp },
      {
        role: "toolResult",
        toolCallId: id,
        toolName: "read",
        content: [{ type: "text", text: source("late") }],
        timestamp,
      },
    ];
  };
  appendFileSync(file, entriesOf([1, 2, 3].flatMap(reread)));
  const alerts = ["bloat", "huge-result", "cache-miss", "re-read-loop", "engine-bypassed"];
  while (!alerts.every((kind) => events.some((event) => event.kind === kind))) events.push(await watch.nextJson());
  expect(new Set(events.map(({ event }) => event))).toEqual(new Set(["waiting", "status", "alert"]));
  expectFields("watch", ...events);
});

it("recall and store", async () => {
  const home = tempHome();
  await converse(home, "main", workday(openClaw));
  await converse(home, "other", [
    { ...reading(openClaw, "fees"), image: { data: "AAAA", mimeType: "image/png" } },
    ...chat(4, 90),
  ]);
  const picture = pointerTo("\0image\0image/png\0AAAA");
  const recalls = [[pointerTo(source("fees"))], [picture], ["--search", "surcharge"]];
  expectFields("recall", ...(await Promise.all(recalls.map((args) => runJson(home, ["recall", ...args])))));
  expectFields("store-stats", await runJson(home, ["store", "stats"]));
  expectFields("store-export", await runJson(home, ["store", "export", "backup.jsonl"]));
  expectFields("store-purge", await runJson(home, ["store", "purge", "other"]));
  expectFields("store-import", await runJson(home, ["store", "import", "backup.jsonl"]));
  expectFields("store-gc", await runJson(home, ["store", "gc", "--max-age-days", "1"]));
});

it("doctor", async () => {
  const home = tempHome();
  await converse(home, "main", [reading(openClaw, "fees"), ...chat(1, 90)]);
  writeIn(home, ".openclaw/openclaw.json", "{}");
  writeIn(home, ".contextclaw/store/CURRENT", "damaged");
  expectFields("doctor", await runJson(home, ["doctor", "--repair"]));
});

it("demo and gate", async () => {
  const home = tempHome();
  expectFields("demo", await runJson(home, ["demo"]));
  const file_path = writeIn(home, "long.ts", source("long", 100));
  const input = JSON.stringify({ hook_event_name: "PreToolUse", tool_name: "Read", tool_input: { file_path } });
  const answers = ["observe", "enforce"].map((mode) => runJson(home, ["gate", "--mode", mode], { input }));
  expectFields("gate", ...(await Promise.all(answers)));
});

it("ab, whose agent and check get their environment variables", async () => {
  const home = tempHome();
  const { url } = await startUpstream(anthropic, chat(1));
  const agent = `const { env } = process;
    const body = JSON.stringify({ model: "claude-sonnet-4-6", messages: [{ role: "user", content: env.CONTEXTCLAW_PROMPT }] });
    await (await fetch(env.ANTHROPIC_BASE_URL + "/v1/messages", { method: "POST", body })).text();
    if (env.CONTEXTCLAW_PROMPT === "Go." && env.CONTEXTCLAW_VARIANT && env.OPENAI_BASE_URL) fs.writeFileSync("done", "");`;
  const script = writeIn(home, "agent.mjs", `import fs from "node:fs";\n${agent}`);
  writeIn(home, "task/README", "");
  const check = 'test -f done && test -f "$CONTEXTCLAW_TASKS_DIR/tasks.json"';
  writeIn(home, "tasks.json", JSON.stringify([{ name: "go", prompt: "Go.", folder: "task", check }]));
  const args = ["ab", "tasks.json", "--agent", `"${process.execPath}" "${script}"`, "--upstream", url, "--trials", "2"];
  const [whole, capped] = await Promise.all([
    runJson(home, [...args, "--max-spend", "1", "--out", "whole"]),
    runJson(home, [...args, "--max-spend", "0.0001", "--out", "capped"]),
  ]);
  expect(whole).toMatchObject({ baseline: { passes: 2 }, candidate: { passes: 2 } });
  expectFields("ab", whole, capped);
});
