/** What every framework adapter must do, checked on what reaches the model. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RECALL_TOOL_NAME, SYSTEM_ADDITION } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { startScriptedModel } from "@contextclaw/wire/testing/scripted-model";
import { canonical } from "@contextclaw/wire/testing/scripted-model/protocol";
import {
  middleOf,
  NO_CACHE,
  OLD_WRITE,
  PNG,
  pointerIn,
  read,
  recallResult,
  sourceOf,
  TEST_LOG,
  write,
} from "@contextclaw/wire/testing/workbench";
import { describe, expect, it, onTestFinished, vi } from "vitest";

/**
 * `connect({ url, protocol, stream, modelId, options, sessionId, written })` makes an agent with the tools read, write
 * (which appends to `written`), exec and screenshot. It returns `say(content)`, `history()` and `picture`, an image
 * as a user would attach it. A null `options` means no adapter.
 */
export async function setUpAgent(connect, { settings = {}, model: modelOptions = {}, options = {}, ...variant } = {}) {
  const storeDir = mkdtempSync(join(tmpdir(), "contextclaw-adapter-"));
  const model = await startScriptedModel(modelOptions);
  const engines = [];
  const written = [];
  onTestFinished(async () => {
    await Promise.all([model.close(), ...engines.map((each) => each.close())]);
    rmSync(storeDir, { recursive: true, force: true });
  });
  const newEngine = async () =>
    engines[engines.push(await createEngine({ storeDir, preset: "classic", ...settings })) - 1];
  const engine = await newEngine();
  const modelId = variant.protocol && variant.protocol !== "anthropic" ? "gpt-5" : "claude-sonnet-4-5";

  function open(overrides = {}) {
    const defaults = { url: model.url, protocol: "anthropic", stream: false, modelId, sessionId: "one", written };
    const agent = connect({ ...defaults, options: { engine, ...options }, ...variant, ...overrides });
    /** One user turn. Resolves to its last request. */
    async function turn(script, text = "Go on.") {
      model.play([...script, "Done."]);
      await agent.say(text);
      expect(model.requests.filter((request) => request.status !== 200).map((request) => request.rejected)).toEqual([]);
      return model.requests.at(-1);
    }
    async function idle(turns = 2) {
      for (let left = turns; left > 0; left--) await turn([]);
      return model.requests.at(-1);
    }
    return { ...agent, turn, idle };
  }
  return { model, engine, newEngine, written, open, ...open() };
}

/** Markers move with each request, and a bare text must become a block to take one. */
const historyOf = (request) =>
  JSON.parse(canonical(request.body.messages ?? request.body.input)).map((message) =>
    request.protocol === "anthropic" && typeof message.content === "string"
      ? { ...message, content: [{ text: message.content, type: "text" }] }
      : message,
  );
const lifetimesIn = ({ raw }) =>
  [...raw.matchAll(/"cache_control":\{[^}]*\}/g)].map(([marker]) => (marker.includes("1h") ? "1h" : "5m"));
const readsOf = (count, extra = {}) =>
  Array.from({ length: count }, (_, at) => ({ ...extra, calls: [read(`part-${at}.ts`)] }));
const isFold = (result) => result.startsWith("[contextclaw: the fold ");
const VARIANTS = ["anthropic", "chat", "responses"].flatMap((protocol) =>
  [false, true].map((stream) => ({ protocol, stream })),
);

export function describeAdapter(connect) {
  const setUp = (variant) => setUpAgent(connect, variant);

  describe.each(VARIANTS)("over $protocol (stream: $stream)", (variant) => {
    it("evicts, recalls and goes on, with parallel calls and thinking", async () => {
      const { turn, idle, history } = await setUp(variant);
      const first = await turn([{ thinking: "Both at once.", text: "Reading.", calls: [read("a.ts"), read("b.ts")] }]);
      expect(first.results).toEqual([sourceOf("a.ts"), sourceOf("b.ts")]);
      expect(first.raw).toContain(JSON.stringify(SYSTEM_ADDITION).slice(1, -1));

      const swept = await idle();
      expect(swept.raw).not.toMatch(/step 77 of/);
      expect(historyOf(swept).slice(0, 2)).toEqual(historyOf(first).slice(0, 2));

      const recalled = await turn([recallResult(1)]);
      expect(recalled.results[2]).toContain(middleOf("b.ts"));
      expect(recalled.raw).not.toContain(middleOf("a.ts"));
      expect(historyOf(recalled).slice(0, historyOf(swept).length)).toEqual(historyOf(swept));
      expect(JSON.stringify(await history())).toContain(middleOf("a.ts"));
    });

    it("folds old steps, and gives any of them back in two recalls", async () => {
      const { turn } = await setUp({ ...variant, settings: { preset: "balanced" }, options: { tariff: NO_CACHE } });
      await turn(
        readsOf(45, { thinking: "On.", text: "Reading the next part of the ledger, to see how it adds up." }),
        "Never touch main.",
      );
      const folded = await turn([]);
      expect(folded.results.filter(isFold)).toHaveLength(1);
      expect(folded.results.length).toBeLessThan(30);
      expect(folded.raw).toContain("Never touch main.");

      const recall = (input) => ({ calls: [{ name: RECALL_TOOL_NAME, arguments: input }] });
      const { results } = await turn([
        (request) => recall({ id: pointerIn(request.results.find(isFold)), pattern: "read part-2\\.ts" }),
        (request) => recall({ id: pointerIn(request.results.at(-1)) }),
      ]);
      expect(results.at(-1)).toBe(sourceOf("part-2.ts"));
    });

    it("lets the recall tool take a read tool's arguments, and say which it does not know", async () => {
      const { turn, idle } = await setUp(variant);
      await turn([{ calls: [read("part-0.ts")] }]);
      const id = pointerIn((await idle()).results[0]);
      const inputs = [
        { id, offset: "2", limit: 2, query: null },
        { id, colour: "red" },
      ];
      const { results } = await turn(
        inputs.map((input) => ({ calls: [{ name: RECALL_TOOL_NAME, arguments: input }] })),
      );
      expect(results.at(-2)).toBe(sourceOf("part-0.ts").split("\n").slice(1, 3).join("\n"));
      expect(results.at(-1)).toMatch(/does not take \W+colour/);
    });

    if (variant.protocol === "chat") {
      it("keeps the user's image, which the recall tool could not bring back", async () => {
        const { turn, idle, picture } = await setUp(variant);
        await turn([], [picture]);
        expect((await idle()).raw).toContain(PNG);
      });
    } else {
      it("replaces the images that the model has seen, and brings one back", async () => {
        const { turn, idle, picture, open } = await setUp(variant);
        const other = open({ sessionId: "two" });
        expect((await other.turn([], [picture])).raw).toContain(PNG);
        expect((await other.idle(1)).raw).not.toContain(PNG);

        expect((await turn([{ calls: [{ name: "screenshot" }] }])).raw).toContain(PNG);
        expect((await idle(1)).raw).not.toContain(PNG);
        expect((await turn([recallResult(0)])).raw).toContain(PNG);
      });
    }
  });

  describe.each([false, true])("with Claude (stream: %s)", (stream) => {
    it("keeps prefix-bound thinking valid across sweeps", async () => {
      const { turn, idle } = await setUp({ stream, modelId: "claude-opus-5-5", model: { bindThinking: true } });
      const thinkAndRead = (path) => ({ thinking: `Next is ${path}.`, calls: [read(path)] });
      const first = await turn(["a.ts", "b.ts", "c.ts"].map(thinkAndRead));
      expect(first.raw).toContain("Next is a.ts.");
      await turn([thinkAndRead("d.ts"), thinkAndRead("e.ts")]);
      const swept = await idle();
      expect(swept.raw).not.toContain(middleOf("a.ts"));
      expect(swept.raw).toContain("Next is a.ts.");
      expect(swept.raw).not.toContain("Next is b.ts.");
      expect((await turn([thinkAndRead("f.ts"), recallResult(0)])).results.at(-1)).toContain(middleOf("a.ts"));
    });

    it("caches by default, and for an hour once the session has shown its pauses", async () => {
      let now = Date.now();
      const { turn, model } = await setUp({ stream, settings: { clock: () => now } });
      const first = await turn(readsOf(1));
      expect(first.body.system.at(-1).cache_control).toEqual({ type: "ephemeral" });
      expect(first.body.cache_control ?? first.body.messages.at(-1).content.at(-1).cache_control).toEqual({
        type: "ephemeral",
      });
      await turn([], "word ".repeat(4000));
      const lifetimes = [];
      for (let pause = 0; pause < 4; pause += 1) {
        now += 20 * 60_000;
        lifetimes.push([...new Set(lifetimesIn(await turn([])))].sort().join());
      }
      expect(lifetimes.slice(0, 1)).toEqual(["1h,5m"]);
      expect(lifetimes.at(-1)).toBe("1h");
      expect(model.requests.filter(({ rejected }) => rejected)).toEqual([]);
    });

    it("has the provider clear old results in a long turn of bound thinking, and still finds them", async () => {
      const { turn } = await setUp({
        stream,
        modelId: "claude-opus-5-6",
        model: { bindThinking: true },
        settings: { preset: "balanced" },
      });
      const search = { calls: [{ name: RECALL_TOOL_NAME, arguments: { query: "weigh part-1.ts" } }] };
      const last = await turn([...readsOf(45, { thinking: "On." }), search]);
      expect(last.results[1]).toBe("[cleared]");
      expect(last.raw.match(/"type":"thinking"/g)).toHaveLength(45);
      expect(last.results.at(-1)).toContain("read part-1.ts");
      expect((await turn([])).body.context_management).toBeUndefined();
    });

    it("evicts old arguments, and refuses a write that copies their stub", async () => {
      const { turn, idle, written } = await setUp({
        stream,
        settings: { preset: "aggressive" },
        options: { tariff: NO_CACHE },
      });
      await turn(OLD_WRITE);
      const stub = historyOf(await idle(4))[1].content.at(-1).input.content;
      expect(stub).not.toContain(middleOf("a.ts"));

      const refused = await turn([write("copy.ts", stub), write("note.md", "The id cc_0123456789ab is only a word.")]);
      expect(refused.results[2]).toContain(RECALL_TOOL_NAME);
      expect(written).toEqual(["a.ts", "b.ts", "note.md"]);
    });
  });

  it("gives GPT-6.2 a breakpoint, and its long lifetime after a long pause", async () => {
    let now = Date.now();
    const { turn } = await setUp({ protocol: "responses", modelId: "gpt-6.2-sol", settings: { clock: () => now } });
    expect((await turn([])).raw).toContain('"prompt_cache_breakpoint":{"mode":"explicit"}');
    for (let pause = 0; pause < 2; pause += 1) {
      now += 2 * 3_600_000;
      await turn([]);
    }
    expect((await turn([])).raw).toContain('"prompt_cache_breakpoint":{"mode":"explicit","ttl":"12h"}');
  });

  it("sweeps inside a long turn by default, and between sweeps only appends", async () => {
    const reports = [];
    const options = { onReport: (report) => reports.push(report) };
    const { turn, model } = await setUp({ settings: { preset: undefined }, options });
    await turn(readsOf(40));
    const rewrites = model.requests.map((request, at) => {
      const before = at === 0 ? [] : historyOf(model.requests[at - 1]);
      return JSON.stringify(historyOf(request).slice(0, before.length)) !== JSON.stringify(before);
    });
    expect(rewrites).toContain(true);
    expect(rewrites).toEqual(reports.map((report) => report.sweep !== undefined));
  });

  it("shrinks command output before it is first sent, and keeps it so", async () => {
    const { turn } = await setUp({ settings: { preset: "balanced", rules: [{ tool: "exec", digestAfter: {} }] } });
    const [admitted] = (await turn([{ calls: [{ name: "exec", arguments: { command: "vitest run" } }] }])).results;
    expect(admitted).toContain("360 passed");
    expect(admitted.length).toBeLessThan(TEST_LOG.length * 0.9);
    expect((await turn([])).results).toEqual([admitted]);
  });

  it("carries auto-rehydration's call and result, and replays them", async () => {
    const { turn, idle } = await setUp({ settings: { rehydrate: true } });
    await turn([{ calls: [read("src/ledger.ts")] }]);
    await idle();
    const asked = await turn([], "What was in src/ledger.ts?");
    expect(historyOf(asked).at(-2).content).toMatchObject([{ type: "tool_use", name: RECALL_TOOL_NAME }]);
    expect(asked.results[1]).toContain("earlier snapshot of read src/ledger.ts");
    expect(historyOf(await turn([])).slice(0, historyOf(asked).length)).toEqual(historyOf(asked));
  });

  it("does not let one session recall another's item", async () => {
    const { turn, idle, open } = await setUp();
    await turn([{ calls: [read("secret.ts")] }]);
    const id = pointerIn((await idle()).results[0]);
    const calls = [{ id }, { query: "weigh secret.ts" }].map((input) => ({ name: RECALL_TOOL_NAME, arguments: input }));
    const other = await open({ sessionId: "two" }).turn([{ calls }]);
    expect(other.results).toHaveLength(2);
    expect(other.raw).not.toMatch(/step \d+ of secret/);
  });

  it("sends under `observe` exactly what the framework alone sends", async () => {
    const reports = [];
    const { open } = await setUp({
      settings: { observe: true },
      options: { onReport: (report) => reports.push(report) },
    });
    const bodies = [];
    for (const agent of [open(), open({ options: null })]) {
      const calls = [read("a.ts"), { name: "exec", arguments: { command: "vitest run" } }];
      await agent.turn([{ calls: calls.map((call, at) => ({ ...call, id: `call_${at}` })) }]);
      bodies.push((await agent.idle()).body);
    }
    expect(bodies[0]).toEqual(bodies[1]);
    expect(reports.at(-1).viewTokens).toBeLessThan(reports.at(-1).originalTokens);
  });

  it("goes on with the whole history, and a warning, when the engine fails", async () => {
    const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const { turn, idle, engine } = await setUp();
    await engine.close();
    await turn([{ calls: [read("a.ts")] }]);
    expect((await idle()).results).toEqual([sourceOf("a.ts")]);
    expect(warn).toHaveBeenCalledWith(expect.stringMatching(/^ContextClaw stood aside: .*closed/));
  });

  it("still tells the model of a tool's error", async () => {
    const { turn } = await setUp();
    expect((await turn([{ calls: [read("missing.ts")] }])).results[0]).toContain("No such file");
  });

  it("names an engine setting that was given to the adapter", async () => {
    const { open } = await setUp();
    await expect(async () => open({ options: { preset: "classic" } }).turn([])).rejects.toThrow(
      /"preset".*createEngine/,
    );
  });
}
