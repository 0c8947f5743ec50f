/** Folds, bound thinking and the cache plan, through the proxy with the providers' own clients. */
import { setTimeout as sleep } from "node:timers/promises";
import { removeProxyFiles } from "@contextclaw/store";
import { describe, expect, it, vi } from "vitest";
import { fileText, KEY, PROTOCOLS, RECALL } from "./testing/agents.ts";
import { keptPrefix, pointerIn, read, recall, send, startRig, startServer } from "./testing/rig.ts";

const BALANCED = { preset: "balanced" };
const isFold = (result) => result.startsWith("[contextclaw: the fold ");
const reads = (count, extra = {}) =>
  Array.from({ length: count }, (_, at) => ({
    text: "Now the next part of the ledger.",
    ...extra,
    ...read(`part-${at}.ts`),
  }));
const refused = ({ requests }) => requests.flatMap(({ rejected }) => rejected ?? []);
const tokensOf = ({ usage }) => usage.input + usage.cacheRead + usage.cacheWrite;

describe.each(PROTOCOLS)("over %s", (protocol) => {
  it.each([false, true])("folds inside a long turn, and gives a folded step back (stream: %s)", async (stream) => {
    const rig = await startRig({ settings: BALANCED });
    const agent = rig.agent({ protocol, stream });
    rig.model.play([
      ...reads(70, { thinking: "On." }),
      ({ results }) => recall({ id: pointerIn(results.find(isFold)), pattern: "read part-3\\.ts" }),
      ({ results }) => recall({ id: pointerIn(results.at(-1)) }),
      "Done.",
      "Again.",
    ]);
    await agent.say("Read it all, and change nothing.");
    const last = rig.last();
    expect(last.results.at(-1)).toBe(fileText("part-3.ts"));
    expect(last.results.length).toBeLessThan(50);
    expect(last.raw).toContain("Read it all, and change nothing.");

    await rig.restart();
    await agent.say("And?");
    expect(rig.last().results.filter(isFold)).toHaveLength(1);
    expect(refused(rig.model)).toEqual([]);
  });
});

it("keeps a step whose result carries the user's words, and folds one with a routine reminder", async () => {
  const rig = await startRig({ settings: BALANCED });
  const note = (words) => `\n<system-reminder>\n${words}\n</system-reminder>`;
  const run = (_, { path }) =>
    fileText(path) +
    note(path === "part-2.ts" ? "The user wrote: skip the tests." : `Token usage: ${path.length}/${path}`);
  rig.model.play([...reads(70), "Done."]);
  await rig.agent({ run }).say("Read it all.");
  expect(rig.last().results.some(isFold)).toBe(true);
  expect(rig.last().raw).toContain("The user wrote: skip the tests.");
  expect(rig.last().raw).not.toContain("/part-3.ts");
});

it("keeps the user's words that came with one of several equal steps", async () => {
  const rig = await startRig({ settings: BALANCED });
  const notes = ["\n<system-reminder>\nThe user wrote: do not deploy.\n</system-reminder>"];
  const run = (_, { path }) => (path === "status" ? `Running.${notes.pop() ?? ""}` : undefined);
  rig.model.play([read("status"), read("status"), ...reads(70), "Done."]);
  await rig.agent({ run }).say("Read it all.");
  expect([rig.last().results.some(isFold), rig.last().raw.includes("do not deploy")]).toEqual([true, true]);
});

it("puts no fold into Gemini's running turn over Chat Completions, and folds that turn once it is over", async () => {
  const rig = await startRig({ settings: BALANCED, signCalls: true });
  const agent = rig.agent({ protocol: "chat", model: "gemini-3-pro-preview" });
  rig.model.play([...reads(60), "Done.", ...reads(30), "Done."]);
  await agent.say("Read it all.");
  expect(rig.last().results.some(isFold)).toBe(false);
  rig.wait(60);
  await agent.say("Once more.");
  expect(rig.last().results.some(isFold)).toBe(true);
  expect(refused(rig.model)).toEqual([]);
});

it("moves no breakpoint inside a turn of a model that binds its reasoning", async () => {
  const rig = await startRig({ settings: BALANCED, script: [...reads(3, { thinking: "On." }), "Done."] });
  await rig.agent({ protocol: "responses", model: "gpt-6.2-sol" }).say("Read it all.");
  for (const { body } of rig.model.requests)
    expect(rig.last().body.input.slice(0, body.input.length)).toEqual(body.input);
});

describe("a long turn of a model that binds its thinking", () => {
  const thinkingIn = ({ raw }) => raw.match(/"type":"(thinking|reasoning)"/g)?.length ?? 0;

  async function longTurn(model, settings, script = reads(80, { thinking: "On." })) {
    const rig = await startRig({ settings: { ...BALANCED, ...settings }, bindThinking: true });
    const run = (name, { path }) =>
      name === "read"
        ? `${fileText(path)}\n<system-reminder>\nThe TodoWrite tool hasn't been used.\n</system-reminder>`
        : undefined;
    const agent = rig.agent({ run, model, protocol: model.startsWith("gpt") ? "responses" : "anthropic" });
    rig.model.play([...script, "Done."]);
    await agent.say("Read it all.");
    expect(refused(rig.model)).toEqual([]);
    return { rig, agent, last: rig.last() };
  }
  const WHOLE_TOKENS = (80 * fileText("part-10.ts").length) / 4;

  it("on Claude keeps every thought, has old results cleared a few times, and can still find them", async () => {
    const script = [...reads(80, { thinking: "On." }), recall({ query: "part-1.ts" })];
    const { rig, agent, last } = await longTurn("claude-opus-5-6", {}, script);
    expect(thinkingIn(last)).toBe(80);
    expect(tokensOf(last)).toBeLessThan(WHOLE_TOKENS / 2);
    expect(last.results.at(-1)).toContain("read part-1.ts");
    const { requests } = rig.model;
    const rewrites = requests.filter((request, at) => at > 0 && !keptPrefix(requests[at - 1], request));
    expect(rewrites.length).toBeLessThan(6);

    rig.model.play("Yes.");
    await agent.say("Still there?");
    expect([rig.last().body.context_management, rig.last().results.some(isFold), refused(rig.model)]).toEqual([
      undefined,
      true,
      [],
    ]);
  });

  it.each(["claude-opus-5-6", "gpt-6.2-sol"])(
    "on %s is left whole under `wait`, and folded under `sweep`",
    async (model) => {
      const { last: whole } = await longTurn(model, { boundTurns: "wait" });
      expect([thinkingIn(whole), whole.staleReasoning ?? []]).toEqual([80, []]);
      expect(tokensOf(whole)).toBeGreaterThan(WHOLE_TOKENS);
      const { last: folded } = await longTurn(model, { boundTurns: "sweep" });
      expect(folded.results.some(isFold)).toBe(true);
      expect(tokensOf(folded)).toBeLessThan(WHOLE_TOKENS / 2);
    },
  );

  it.each(["claude-opus-5-6", "gpt-6.2-sol"])(
    "on %s is folded after its last thought, which stays valid",
    async (model) => {
      // The first steps come again later, and only the later copies may be folded.
      const script = [...reads(3, { thinking: "A plan." }), ...reads(80)];
      const { rig, last } = await longTurn(model, { boundTurns: "wait" }, script);
      expect([thinkingIn(last), last.results.some(isFold)]).toEqual([3, true]);
      expect(rig.model.requests.flatMap(({ staleReasoning = [] }) => staleReasoning)).toEqual([]);
    },
  );
});

describe("the cache plan", () => {
  const [SHORT, LONG] = [{ type: "ephemeral" }, { type: "ephemeral", ttl: "1h" }];
  const tools = [{ name: RECALL, input_schema: { type: "object" } }];
  const block = (text, cache_control) => [{ type: "text", text, cache_control }];
  const post = (rig, body, headers = {}) =>
    send(`${rig.url()}/v1/messages`, { headers, body: JSON.stringify({ model: "claude-sonnet-4-6", tools, ...body }) });

  /** Turns that are `minutes` apart, by a client that marks its last block with `marker`. */
  async function converse(rig, turns, { minutes = 20, marker = SHORT, headers = {}, extra = {} } = {}) {
    const messages = [];
    for (let turn = 0; turn < turns; turn += 1) {
      rig.wait(minutes);
      const words = turn === 0 ? "A long brief. ".repeat(2000) : `Question ${turn}`;
      await post(
        rig,
        { system: "Be brief.", messages: [...messages, { role: "user", content: block(words, marker) }], ...extra },
        headers,
      );
      messages.push({ role: "user", content: block(words) }, { role: "assistant", content: block("Done.") });
    }
    expect(refused(rig.model)).toEqual([]);
    return rig.model.requests.map(({ body }) => [
      body.system[0].cache_control,
      body.messages.at(-1).content[0].cache_control,
    ]);
  }

  it("lengthens the client's markers as the pauses show, and never shortens one", async () => {
    expect(await converse(await startRig(), 3)).toEqual([
      [SHORT, SHORT],
      [LONG, SHORT],
      [LONG, LONG],
    ]);
    expect(await converse(await startRig(), 2, { minutes: 1, marker: LONG })).toEqual([
      [LONG, LONG],
      [LONG, LONG],
    ]);
  });

  it("lengthens the messages of a client that gave only its system prompt an hour", async () => {
    const sent = await converse(await startRig(), 3, { extra: { system: block("Be brief.", LONG) } });
    expect(sent.at(-1)).toEqual([LONG, LONG]);
    const unmarked = { marker: null, extra: { system: block("Be brief.", LONG) } };
    expect(await converse(await startRig(), 1, unmarked)).toEqual([[LONG, LONG]]);
  });

  it("keeps the client's hour when a fold takes the step that it had marked", async () => {
    const rig = await startRig({ settings: BALANCED });
    const messages = [{ role: "user", content: "Read it all." }];
    for (let step = 0; step < 40; step += 1) {
      const [id, cache_control] = [`t${step}`, step === 0 ? LONG : undefined];
      messages.push(
        { role: "assistant", content: [{ type: "tool_use", id, name: "note", input: { text: fileText(id) } }] },
        { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: "Noted.", cache_control }] },
      );
      await post(rig, { system: "Be brief.", messages });
    }
    const { body, raw } = rig.last();
    expect(raw).not.toContain('"tool_use_id":"t0"');
    expect([body.system[0].cache_control, body.messages.at(-1).content[0].cache_control]).toEqual([LONG, LONG]);
  });

  it("caches for a client that does not, and adds no fifth marker", async () => {
    const rig = await startRig();
    expect(await converse(rig, 1, { marker: null })).toEqual([[SHORT, SHORT]]);
    const body = {
      system: "Be brief.",
      messages: [{ role: "user", content: [1, 2, 3, 4].flatMap((n) => block(`${n}`, SHORT)) }],
    };
    await post(rig, body);
    expect(rig.last().body).toMatchObject(body);
  });

  it("leaves a subscription's requests as they are", async () => {
    const rig = await startRig({ settings: { cachePlan: "keep-warm" } });
    const sent = await converse(rig, 3, { headers: { authorization: "Bearer sk-ant-oat01-0123456789abcdef" } });
    expect(sent).toEqual(Array(3).fill([undefined, SHORT]));
  });

  it("sends the request again without what an upstream refuses, and does not ask again", async () => {
    const bodies = [];
    const { url } = await startServer(async (request, response) => {
      const body = (await request.toArray()).join("");
      bodies.push(body.includes("cache_control"));
      response.writeHead(bodies.at(-1) ? 400 : 200).end(JSON.stringify({ content: block("Done.") }));
    });
    const rig = await startRig({ upstream: url });
    for (const content of ["One", "Two"])
      expect((await post(rig, { messages: [{ role: "user", content }] })).status).toBe(200);
    expect(bodies).toEqual([true, false, false]);
  });

  it("gives GPT-6.2 a breakpoint after its instructions, and the long lifetime once it pays", async () => {
    const rig = await startRig();
    const agent = rig.agent({ protocol: "chat", model: "gpt-6.2-sol" });
    for (const words of ["A long brief. ".repeat(3000), "Two", "Three", "Four", "Five"]) {
      rig.wait(120);
      await agent.say(words);
    }
    const [first, last] = [rig.model.requests[0].body, rig.last().body];
    expect([first.messages[0].content[0].prompt_cache_breakpoint, first.prompt_cache_options]).toEqual([
      { mode: "explicit" },
      undefined,
    ]);
    expect(last.prompt_cache_options).toEqual({ ttl: "12h" });
  });

  describe("keep-alives", () => {
    // A lifetime just over a minute makes one due every 200 ms.
    const models = { "claude-*": { ttlMs: 60_200, longCache: { ttlMs: 60_201, cacheWrite: 100 } } };
    const pausing = { minutes: 60_550 / 60_000, headers: { "x-api-key": KEY } };
    const keepAlives = ({ model }) => model.requests.filter(({ body }) => body.max_tokens === 0);

    it("repeat the last request without output, a capped number of times, and are recorded", async () => {
      const rig = await startRig({ settings: { cachePlan: "keep-warm", models } });
      await converse(rig, 2, pausing);
      const repeated = rig.model.requests[1];
      await vi.waitUntil(() => keepAlives(rig).length >= 2, 10_000);
      await sleep(3500);
      const sent = keepAlives(rig);
      expect(sent.length).toBeLessThanOrEqual(14);
      expect(sent[0].body).toEqual({ ...repeated.body, stream: false, max_tokens: 0 });
      expect(sent[0].headers["x-api-key"]).toBe(KEY);
      await vi.waitFor(() =>
        expect(rig.transcripts()[0].filter(({ type }) => type === "keep_alive")).toHaveLength(keepAlives(rig).length),
      );
    });

    it("end when the session is purged, and do not bring its transcript back", async () => {
      const rig = await startRig({ settings: { cachePlan: "keep-warm", models } });
      vi.stubEnv("CONTEXTCLAW_HOME", rig.home);
      await converse(rig, 2, pausing);
      await vi.waitUntil(() => keepAlives(rig).length > 0, 10_000);
      await removeProxyFiles(rig.transcripts()[0][0].id).finally(vi.unstubAllEnvs);
      const before = keepAlives(rig).length;
      await sleep(800);
      // One may have been under way.
      expect(keepAlives(rig).length).toBeLessThanOrEqual(before + 1);
      expect(rig.transcripts()).toEqual([]);
    });

    it.each([
      ["unless the user asks", {}, {}],
      ["on a subscription", { cachePlan: "keep-warm" }, { headers: { "anthropic-beta": "oauth-2025-04-20" } }],
      ["where nothing is cached", { cachePlan: "keep-warm" }, { marker: null, extra: { tools: [] } }],
      [
        "where the provider would refuse them",
        { cachePlan: "keep-warm" },
        { extra: { thinking: { type: "enabled" } } },
      ],
    ])("are not sent %s", async (_, settings, client) => {
      const rig = await startRig({ settings: { ...settings, models } });
      await converse(rig, 2, { ...pausing, ...client });
      await sleep(600);
      expect(keepAlives(rig)).toEqual([]);
    });
  });
});
