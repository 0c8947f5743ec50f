/** The spellings of Gemini's format that its official client does not use, and Claude on Vertex. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { RECALL_RECEIPT } from "./recall-receipt.ts";
import { fileText, KEY, PNG, RECALL } from "./testing/agents.ts";
import { pointerIn, read, recall, send, startRig } from "./testing/rig.ts";

const MODEL = "gemini-3-pro-preview";
const VERTEX = "/v1/projects/shop/locations/global/publishers";
const tools = [{ googleSearch: {} }, { functionDeclarations: [{ name: "read" }, { name: RECALL }] }];
const user = (text) => ({ role: "user", parts: [{ text }] });
const reply = (text) => ({ role: "model", parts: [{ text }] });
const call = (path, id?) => ({ functionCall: { id, name: "read", args: { path } } });
const answer = (response, more?) => ({ functionResponse: { name: "read", response, ...more } });

/** One step of calls, which two more turns have made old. */
const aged = (calls, answers) => [
  user("Read."),
  { role: "model", parts: calls },
  { role: "user", parts: answers },
  ...[reply("Read."), user("And?"), reply("Yes."), user("And?")],
];

const post = async (rig, path, body) =>
  String(
    (await send(rig.url() + path, { body: JSON.stringify(body), headers: { "content-type": "text/json" } })).bytes,
  );
const generate = async (rig, contents, model = MODEL) =>
  JSON.parse(await post(rig, `/v1beta/models/${model}:generateContent`, { contents, tools }));
const repliesOf = (rig) =>
  rig.transcripts().flatMap((lines) => lines.flatMap(({ message }) => (message?.usage ? message : [])));

it.each([
  ["as one JSON array", `/v1beta/models/${MODEL}:streamGenerateContent`, false],
  ["on Vertex", `${VERTEX}/google/models/${MODEL}:streamGenerateContent?alt=sse`, false],
  ["in Code Assist's envelope", "/v1internal:streamGenerateContent?alt=sse", true],
  ["in that envelope, unstreamed", "/v1internal:generateContent", true],
])("evicts and meters %s", async (_, path, isWrapped) => {
  const rig = await startRig({ script: { thinking: "Hm.", text: "All read." } });
  const request = { contents: aged([call("a.ts")], [answer({ output: fileText("a.ts") })]), tools };
  const envelope = { model: MODEL, project: "shop" };
  await post(rig, path, isWrapped ? { ...envelope, request } : request);
  expect(rig.last()).toMatchObject({ path, status: 200, body: isWrapped ? envelope : { tools } });
  expect(pointerIn(rig.last().results[0])).toBeDefined();
  const content = [{ thinking: "Hm." }, { text: "All read." }];
  expect(repliesOf(rig)).toMatchObject([{ model: MODEL, stopReason: "stop", usage: rig.last().usage, content }]);
});

it.each([
  ["none has an id", [call("a.ts"), call("b.ts")], [undefined, undefined], ["a.ts", "b.ts"]],
  ["only the responses have ids", [call("a.ts"), call("b.ts")], ["x", "y"], ["a.ts", "b.ts"]],
  ["they come back in another order", [call("a.ts", "x"), call("b.ts", "y")], ["y", "x"], ["b.ts", "a.ts"]],
])("pairs parallel calls with their responses where %s", async (_, calls, ids, files) => {
  const rig = await startRig();
  const answers = ids.map((id, at) => answer({ output: fileText(`file ${at}`) }, { id }));
  await generate(rig, aged(calls, answers));
  expect(rig.last().results).toEqual(files.map((file) => expect.stringContaining(`: ${file}, `)));
});

it("keeps snake_case, signatures and thoughts as they are, and a failure as one", async () => {
  const rig = await startRig({ lenient: true });
  const calls = [
    { text: "Both files.", thought: true },
    { function_call: { name: "read", args: { path: "a.ts" } }, thought_signature: "c2lnbmVk" },
    { function_call: { name: "read", args: { path: "b.ts" } } },
  ];
  const responses = [{ lines: fileText("a.ts").split("\n"), more: false }, { error: fileText("b.ts") }];
  const contents = aged(
    calls,
    responses.map((response) => ({ function_response: { name: "read", response } })),
  );
  const body = { contents, tools: [{ function_declarations: [{ name: RECALL }] }] };
  await post(rig, `/v1beta/models/${MODEL}:generateContent`, body);
  const stub = expect.stringMatching(/^\[contextclaw_recall cc_/);
  const stubs = [{ output: stub }, { error: stub }].map((response) => ({
    function_response: { name: "read", response },
  }));
  expect(rig.last().body).toEqual({ ...body, contents: aged(calls, stubs) });
});

describe.each([MODEL, "gemini-2.5-pro"])("for %s", (model) => {
  it("gives a recalled image back where the model takes one", async () => {
    const rig = await startRig({ script: ["Yes.", ({ raw }) => recall({ id: pointerIn(raw) }), "Seen."] });
    const image = { inlineData: { mimeType: "image/png", data: PNG } };
    const contents = aged([call("a.png")], [answer({ output: "An image." }, model === MODEL && { parts: [image] })]);
    if (model !== MODEL) contents[0].parts.push(image);
    for (const text of ["Look again.", undefined]) {
      const { content } = (await generate(rig, contents, model)).candidates[0];
      expect(rig.last().raw).not.toContain(PNG);
      const receipt = answer({ output: RECALL_RECEIPT }, { name: RECALL, id: content.parts[0].functionCall?.id });
      contents.push(content, text ? user(text) : { role: "user", parts: [receipt] });
    }
    await generate(rig, contents, model);
    expect(rig.last()).toMatchObject({ status: 200, raw: expect.stringContaining(PNG) });
  });
});

it("folds a running turn whose calls have no ids, in one conversation", async () => {
  const rig = await startRig({ settings: { preset: "balanced" } });
  rig.model.play([...Array.from({ length: 60 }, (_, at) => read(`part-${at}.ts`)), "Done."]);
  await rig.agent({ protocol: "gemini", model: "gemini-2.5-pro" }).say("Read it all.");
  expect(rig.last().raw).toContain("[contextclaw: the fold ");
  expect(rig.last().raw).not.toMatch(/"functionCall":\{"id"/);
  expect(rig.transcripts()).toHaveLength(1);
});

it("leaves a request whole whose tools are in a cachedContent, and writes the key in its query nowhere", async () => {
  const rig = await startRig();
  const body = {
    cachedContent: "cachedContents/1",
    contents: aged([call(".env")], [answer({ output: fileText(KEY) })]),
  };
  await post(rig, `/v1beta/models/${MODEL}:generateContent?key=${KEY}`, body);
  expect(rig.last()).toMatchObject({ raw: JSON.stringify(body), path: expect.stringContaining(KEY) });
  const written = readdirSync(rig.recordsDir).map((name) => readFileSync(join(rig.recordsDir, name), "utf8"));
  expect(written.join()).toContain("[key withheld]");
  expect([...written, ...rig.log].join()).not.toContain(KEY);
});

it.each(["rawPredict", "streamRawPredict"])("evicts and meters Claude on Vertex, by %s", async (method) => {
  const rig = await startRig({ script: [read("a.ts"), "Read.", "Yes.", "Yes."] });
  const agent = rig.agent();
  for (const text of ["Read it.", "And?"]) await agent.say(text);
  const messages = [...agent.history, { role: "user", content: "And?" }];
  const body = { anthropic_version: "vertex-2023-10-16", stream: method !== "rawPredict", messages };
  await post(rig, `${VERTEX}/anthropic/models/claude-haiku-4-5%4020251001:${method}`, {
    ...body,
    tools: rig.last().body.tools,
  });
  expect(pointerIn(rig.last().results[0])).toBeDefined();
  expect(rig.last().body).not.toHaveProperty("model");
  expect(repliesOf(rig).at(-1)).toMatchObject({ model: "claude-haiku-4-5@20251001", usage: rig.last().usage });
});

it("follows a conversation by its signatures, and takes a look at its last steps for no compaction", async () => {
  const rig = await startRig({ script: [read("a.ts"), read("b.ts"), read("c.ts"), read("d.ts"), "Read.", "Yes."] });
  const agent = rig.agent({ protocol: "gemini", model: "gemini-2.5-pro" });
  for (const text of ["Read them.", "And?"]) await agent.say(text);
  const id = pointerIn(rig.last().results[0]);
  rig.model.play(["No loop.", recall({ id }), "Got it."]);
  await post(rig, `/v1beta/models/${MODEL}:generateContent`, {
    contents: [user("Loop?"), ...agent.history.slice(-5, -1)],
  });
  agent.history.splice(0, 3, user("Other words."), agent.history[1], {
    role: "user",
    parts: [answer({ output: "Masked." })],
  });
  await agent.say("Again.");
  expect(rig.last().results.at(-1)).toContain(fileText("a.ts"));
  expect(
    rig
      .transcripts()
      .flat()
      .filter(({ type }) => type === "compaction"),
  ).toEqual([]);
});

it.each([
  [`/v1beta/models/${MODEL}:countTokens`, (request) => ({ generateContentRequest: request })],
  [`${VERTEX}/google/models/${MODEL}:countTokens`, (request) => request],
])("has %s count what would be sent", async (path, wrap) => {
  const rig = await startRig({ script: [read("a.ts"), "Read.", "Yes.", "Yes."] });
  const agent = rig.agent({ protocol: "gemini" });
  for (const text of ["Read it.", "And?", "And?"]) await agent.say(text);
  await post(rig, path, wrap({ ...rig.last().body, contents: agent.history }));
  expect(rig.model.others).toMatchObject([{ path, raw: expect.stringContaining(pointerIn(rig.last().results[0])) }]);
});
