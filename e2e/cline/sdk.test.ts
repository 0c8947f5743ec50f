import { existsSync } from "node:fs";
import { setGlobalProxyFromEnv } from "node:http";
import { join } from "node:path";
import { startScriptedModel } from "@contextclaw/wire/testing/scripted-model";
import { middleOf, NO_CACHE, PNG, pointerIn, sourceOf } from "@contextclaw/wire/testing/workbench";
import { createEngine } from "contextclaw";
import { contextClawPlugin } from "contextclaw/cline";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { scratchCline } from "./testing/scratch-cline.ts";

const { project, env, remove } = await scratchCline();
for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
setGlobalProxyFromEnv(env);
globalThis.AI_SDK_LOG_WARNINGS = false;
// Only now, since it looks for its home as it loads.
const { ClineCore } = await import("@cline/sdk");
const cline = await ClineCore.create({ clientName: "test", backendMode: "local" });
afterAll(() => cline.dispose().then(remove));

const readFiles = (name) => ({ name: "read_files", arguments: { files: [{ path: join(project, name) }] } });
const recall = (id) => ({ calls: [{ name: "contextclaw_recall", arguments: { id } }] });

async function setUp({ settings, options, config, history } = {}) {
  const model = await startScriptedModel();
  const engine = await createEngine({ preset: "classic", store: "memory", ...settings });
  onTestFinished(() => Promise.all([model.close(), engine.close()]));
  const sessions = [];
  const plugin = contextClawPlugin({ engine, onReport: (_, id) => sessions.push(id), ...options });
  const start = (resumed) =>
    cline.start({
      interactive: true,
      initialMessages: resumed?.messages,
      toolPolicies: { "*": { autoApprove: true } },
      config: {
        ...{ providerId: "anthropic", modelId: "claude-sonnet-4-6", apiKey: "none", baseUrl: `${model.url}/v1` },
        ...{
          cwd: project,
          systemPrompt: "Be brief.",
          enableTools: true,
          enableSpawnAgent: true,
          enableAgentTeams: true,
        },
        sessionId: resumed?.sessionId,
        extensions: [plugin],
        ...config,
      },
    });
  const { sessionId } = await start({ messages: history });

  async function turn(script, prompt = "Go on.") {
    model.play([...script, "Done."]);
    await cline.send({ sessionId, prompt });
    expect(model.requests.flatMap((request) => request.rejected ?? [])).toEqual([]);
    return model.requests.at(-1);
  }
  async function idle(turns = 2) {
    for (let left = turns; left > 0; left--) await turn([]);
    return model.requests.at(-1);
  }
  return { model, sessionId, sessions, start, turn, idle };
}

it("keeps Cline's transcript whole, and its pointers alive after a resume", async () => {
  const { turn, idle, start, sessionId } = await setUp();
  await turn([{ calls: [readFiles("a.ts")] }]);
  const [stub] = (await idle()).results;
  expect(stub).not.toContain(middleOf("a.ts"));

  const messages = await cline.readMessages(sessionId);
  expect(JSON.stringify(messages)).toContain(middleOf("a.ts"));
  await cline.stop(sessionId);
  await start({ sessionId, messages });
  expect((await turn([recall(pointerIn(stub))])).results).toEqual([stub, expect.stringContaining(middleOf("a.ts"))]);
});

it("folds old steps, and gives one back", async () => {
  const { turn } = await setUp({ settings: { preset: "balanced" }, options: { tariff: NO_CACHE } });
  const step = (at) => ({
    text: `Step ${at}: reading the same files again, to see whether they still add up as they did before.`,
    calls: [
      {
        name: "read_files",
        arguments: { files: ["a.ts", "b.ts"].map((name) => ({ path: join(project, name), start_line: at + 1 })) },
      },
    ],
  });
  const { results, raw } = await turn(
    Array.from({ length: 30 }, (_, at) => step(at)),
    "Never touch main.",
  );
  expect(raw).toContain("Never touch main.");
  expect(raw).not.toContain("Step 2: reading");
  const fold = results.find((result) => result.startsWith("[contextclaw: the fold "));
  expect((await turn([recall(pointerIn(fold))])).results.at(-1)).toContain("Step 2: reading");
});

it("evicts old arguments, and refuses an edit that copies their stub", async () => {
  const { turn, idle } = await setUp({ settings: { preset: "aggressive" }, options: { tariff: NO_CACHE } });
  const create = (name, text) => ({
    calls: [{ name: "editor", arguments: { path: join(project, name), new_text: text } }],
  });
  await turn([create("made.ts", sourceOf("made.ts").slice(0, 5000)), create("next.ts", "1")]);
  const stub = (await idle(20)).body.messages[1].content[0].input.new_text;
  expect(stub).toMatch(/cc_[0-9a-f]{12}/);
  expect((await turn([create("copy.ts", stub)])).results[2]).toContain("contextclaw_recall");
  expect(["made.ts", "copy.ts"].map((name) => existsSync(join(project, name)))).toEqual([true, false]);
});

it("does not let a sub-agent or a teammate recall its parent's item", async () => {
  const { turn, idle, model, sessions } = await setUp();
  await turn([{ calls: [readFiles("b.ts")] }]);
  const id = pointerIn((await idle()).results[0]);
  const call = (name, input) => ({ calls: [{ name, arguments: input }] });
  const child = [recall(id), "Nothing."];
  await turn([call("spawn_agent", { systemPrompt: "Help.", task: "Look." }), ...child]);
  await turn([
    call("team_spawn_teammate", { agentId: "mate", rolePrompt: "Help." }),
    call("team_run_task", { agentId: "mate", task: "Look.", runMode: "sync" }),
    ...child,
  ]);
  const answers = model.requests.map((request) => request.results.at(-1));
  expect(answers.filter((answer) => answer?.includes("This conversation has no item"))).toHaveLength(2);
  expect(new Set(sessions).size).toBe(3);
  for (const request of model.requests.slice(4)) expect(request.raw).not.toContain(middleOf("b.ts"));
});

it("drops the signed thinking that a sweep makes invalid, and keeps what came before", async () => {
  // Cline sends a signature back only where its history came with one.
  const { name, arguments: input } = readFiles("a.ts");
  const thinking = (signature) => ({ type: "thinking", thinking: "Hm.", signature });
  const result = { type: "tool_result", tool_use_id: "t", name, content: sourceOf("a.ts") };
  const modelInfo = { id: "claude-opus-5-5", provider: "anthropic" };
  const history = [
    { role: "user", content: "Read a.ts." },
    { role: "assistant", content: [thinking("before"), { type: "tool_use", id: "t", name, input }], modelInfo },
    { role: "user", content: [result] },
    { role: "assistant", content: [thinking("after"), { type: "text", text: "Done." }], modelInfo },
  ];
  const config = { modelId: modelInfo.id, thinking: true };
  const sent = async (settings) => (await (await setUp({ history, config, settings })).idle(1)).raw;
  expect(await sent({ observe: true })).toContain('"signature":"after"');
  const swept = await sent({});
  expect(swept).toContain('"signature":"before"');
  expect(swept).not.toMatch(/"signature":"after"|step 77 of/);
});

it("carries auto-rehydration's call and result", async () => {
  const { turn, idle } = await setUp({ settings: { rehydrate: true } });
  await turn([{ calls: [readFiles("a.ts")] }]);
  await idle();
  expect((await turn([], "What was in a.ts?")).results[1]).toContain("earlier snapshot");
});

it("brings an image back over Chat Completions, where no tool message may hold one", async () => {
  const { turn, idle } = await setUp({ config: { providerId: "openai-compatible", modelId: "gpt-5" } });
  await turn([{ calls: [readFiles("dot.png")] }]);
  const swept = await idle(1);
  expect(swept.raw).not.toContain(PNG);
  const { body } = await turn([recall(pointerIn(swept.results[0]))]);
  expect(body.messages.filter((message) => JSON.stringify(message).includes(PNG))).toMatchObject([{ role: "user" }]);
});
