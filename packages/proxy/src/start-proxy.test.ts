import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createEngine } from "@contextclaw/engine";
import { describe, expect, it } from "vitest";
import { RECALL_RECEIPT } from "./recall-receipt.ts";
import { fileText, KEY, PNG, PROTOCOLS, RECALL } from "./testing/agents.ts";
import { keptPrefix, pointerIn, read, recall, send, startRig, temporaryFolder } from "./testing/rig.ts";

const PIP_INSTALL = readFileSync(new URL("../../core/src/compress/fixtures/pip-install.txt", import.meta.url), "utf8");
const MODES = PROTOCOLS.flatMap((protocol) => [false, true].map((stream) => ({ protocol, stream })));

describe.each(MODES)("the official $protocol client, stream $stream", (mode) => {
  it("evicts, recalls and goes on, and keeps its bytes across a restart", async () => {
    const rig = await startRig();
    const agent = rig.agent(mode);
    rig.model.play([{ thinking: "Both at once.", ...read("a.ts", "b.ts") }, "Read.", "Yes.", "Still here."]);
    await agent.say("Look at this and read both files.", { image: true });
    expect(rig.last().results).toEqual([fileText("a.ts"), fileText("b.ts")]);
    await agent.say("Are you there?");
    await agent.say("And now?");

    const [stubA, stubB] = rig.last().results;
    expect([pointerIn(stubA), pointerIn(stubB)]).toEqual([expect.any(String), expect.any(String)]);
    expect(rig.last().raw).not.toContain("line 150 of");
    expect(rig.last().raw.includes(PNG)).toBe(mode.protocol === "chat");
    // The chat client's stream helper does not keep reasoning.
    if (mode.protocol !== "chat" || !mode.stream) expect(rig.last().raw).toMatch(/Both at.* once\./);
    expect(JSON.stringify(agent.history)).toContain("line 150 of a.ts");

    rig.model.play([{ thinking: "I need b.", ...recall({ id: pointerIn(stubB) }) }, "Got it.", "Bye."]);
    await agent.say("What is value150 in the second?");
    const answered = rig.last();
    expect(answered.results[2]).toContain(fileText("b.ts"));

    await rig.restart({ preset: "balanced" });
    await agent.say("Thanks.");
    expect(rig.last().results).toEqual(answered.results);
    expect(keptPrefix(answered, rig.last())).toBe(true);

    const [[header, ...events], ...others] = rig.transcripts();
    expect(others).toEqual([]);
    expect(events.flatMap(({ message }) => message.usage ?? [])).toEqual(rig.model.requests.map(({ usage }) => usage));
    // Once at the start, and once after the restart.
    const prefixes = events.flatMap(({ prefix }) => prefix ?? []);
    expect(prefixes).toHaveLength(2);
    expect(prefixes[0].parts).toContainEqual({
      kind: "mcp",
      name: "contextclaw",
      tokens: expect.any(Number),
      tools: [RECALL],
    });
    const engine = await createEngine({ storeDir: rig.storeDir });
    expect(await engine.inspect({ sessionId: header.id })).toMatchObject({ recalls: 1 });
    await engine.close();
  });
});

describe.each(PROTOCOLS)("over %s", (protocol) => {
  it("changes nothing, and says why once, where the recall tool is not offered", async () => {
    const rig = await startRig({ script: [read("a.ts"), "Read.", "Yes.", "Yes."] });
    const agent = rig.agent({ protocol, offersRecall: false });
    for (const text of ["Read it.", "And?", "And?"]) await agent.say(text);
    expect(rig.last().results).toEqual([fileText("a.ts")]);
    expect(rig.log.filter((line) => /not evicting.*no contextclaw_recall/.test(line))).toHaveLength(1);
  });

  it("evicts no arguments, even when aggressive", async () => {
    const content = fileText("new.ts");
    const script = [{ calls: [{ name: "write", arguments: { path: "new.ts", content } }] }, read("a.ts"), "Written."];
    const rig = await startRig({ script, settings: { preset: "aggressive" } });
    const agent = rig.agent({ protocol, run: (name) => (name === "write" ? "ok" : undefined) });
    await agent.say("Write it.");
    rig.model.play("Yes.");
    for (let turn = 0; turn < 12; turn++) {
      rig.wait(60);
      await agent.say("And?");
    }
    expect(pointerIn(rig.last().results[1])).toBeDefined();
    expect(rig.last().raw).toContain("line 150 of new.ts");
  });

  it("spells an excerpt that comes back unasked as a call of the client's own recall tool", async () => {
    const rig = await startRig({ script: [read("src/parser.ts"), "Read.", "Yes.", "Yes.", "Ok.", "Ok."] });
    await rig.restart({ rehydrate: true });
    const agent = rig.agent({ protocol });
    for (const text of ["Read it.", "And?", "And?", "What is `value150` in src/parser.ts?"]) await agent.say(text);
    const first = rig.last();
    expect(first.results[1]).toContain("earlier snapshot of read src/parser.ts");
    expect(JSON.stringify(first.body.messages ?? first.body.input ?? first.body.contents)).toContain(
      `"name":"${RECALL}"`,
    );
    await agent.say("Thanks.");
    expect(keptPrefix(first, rig.last())).toBe(true);
  });
});

it.each(["anthropic", "responses"] as const)("returns a recalled image over %s", async (protocol) => {
  const rig = await startRig({ script: ["Seen.", "Yes."] });
  const agent = rig.agent({ protocol });
  await agent.say("Look.", { image: true });
  await agent.say("And?");
  const { messages, input } = rig.last().body;
  expect(rig.last().raw).not.toContain(PNG);
  rig.model.play([recall({ id: pointerIn(JSON.stringify(messages ?? input)) }), "Seen again."]);
  await agent.say("Look again.");
  expect(rig.last().raw).toContain(PNG);
});

it("keeps prefix-bound thinking valid, with reminders beside the results", async () => {
  const rig = await startRig({ bindThinking: true });
  const agent = rig.agent({ model: "claude-opus-5-5", stream: true });
  for (const turn of [1, 2, 3]) {
    const steps = ["a", "b", "c"].map((name) => ({ thinking: `On ${name}.`, ...read(`${name}${turn}.ts`) }));
    rig.model.play([...steps, { thinking: "Enough.", text: `Done ${turn}.` }]);
    await agent.say("Go on.");
  }
  expect(pointerIn(rig.last().results[0])).toBeDefined();

  const messages = agent.history.slice(0, -1);
  const { model, system, tools } = rig.last().body;
  messages.at(-1).content.push({ type: "text", text: "<system-reminder>Mind the tests.</system-reminder>" });
  rig.wait(60);
  rig.model.play("Ok.");
  await send(`${rig.url()}/v1/messages`, { body: JSON.stringify({ model, system, tools, messages }) });
  expect(rig.last().raw).toContain("On c.");
  expect(rig.model.requests.flatMap(({ rejected }) => rejected ?? [])).toEqual([]);
});

it("waits for the cache to expire, by the lifetime that the request asks for", async () => {
  const sweptAfter = async (ttl: string) => {
    const rig = await startRig({ script: [read("a.ts"), "Read."], settings: { preset: "balanced" } });
    const agent = rig.agent({ model: "too-new-for-the-price-list" });
    await agent.say("Read it.");
    rig.model.play("Yes.");
    const { model, tools } = rig.last().body;
    const system = [{ type: "text", text: "Be brief.", cache_control: { type: "ephemeral", ttl } }];
    const messages = [...agent.history, { role: "user", content: "And?" }];
    rig.wait(20);
    await send(`${rig.url()}/v1/messages`, { body: JSON.stringify({ model, system, tools, messages }) });
    return rig.log.some((line) => line.includes("cache-expired"));
  };
  expect([await sweptAfter("5m"), await sweptAfter("1h")]).toEqual([true, false]);
});

it("shrinks command output on arrival, and sends the same text from then on", async () => {
  const script = [{ calls: [{ name: "bash", arguments: { command: "pip install shop" } }] }, "Installed.", "Yes."];
  const rig = await startRig({ script, settings: { preset: "balanced" } });
  const agent = rig.agent({ run: () => PIP_INSTALL });
  await agent.say("Install it.");
  const { results } = rig.last();
  expect(results[0]?.length).toBeLessThan(PIP_INSTALL.length / 2);
  await rig.restart({ preset: "balanced", compression: "off" });
  await agent.say("And?");
  expect(rig.last().results).toEqual(results);
});

it.each(["text", "block"])("keeps a client's note, as %s, after a stub, a recall and shrunk output", async (form) => {
  const note = `<system-reminder>\n${"The user says: stop, and use pnpm.\n".repeat(40)}</system-reminder>`;
  const noted = (text: string) =>
    form === "text" ? `${text}\n${note}` : [text, note].map((each) => ({ type: "text", text: each }));
  const outputs = { read: fileText("a.ts"), [RECALL]: RECALL_RECEIPT, bash: PIP_INSTALL };
  const rig = await startRig({ script: [read("a.ts"), "Read.", "Yes.", "Yes."] });
  const agent = rig.agent({ run: (name) => noted(outputs[name]) });
  for (const text of ["Read it.", "And?", "And?"]) await agent.say(text);
  const { calls } = recall({ id: pointerIn(rig.last().results[0]) });
  rig.model.play([{ calls: [...calls, { name: "bash", arguments: { command: "pip install shop" } }] }, "Ok."]);
  await agent.say("Again.");
  const { results } = rig.last();
  expect(results.map((result) => result.slice(result.indexOf("<system-reminder>")))).toEqual([note, note, note]);
  expect(results[1]).toContain(fileText("a.ts"));
  expect(results[2]?.length).toBeLessThan(note.length + PIP_INSTALL.length / 2);
});

it("answers a recall whose call comes back by reference, and keeps OpenAI's cache marker", async () => {
  const rig = await startRig({ script: [read("a.ts"), "Read.", "Yes.", "Yes.", "Ok."] });
  const agent = rig.agent({ protocol: "responses" });
  for (const text of ["Read it.", "And?", "And?"]) await agent.say(text);
  const { body, results } = rig.last();
  const ask = async (...more: object[]) => {
    const sent = JSON.stringify({ ...body, input: [...agent.history, { role: "user", content: "Again." }, ...more] });
    return JSON.parse(String((await send(`${rig.url()}/v1/responses`, { body: sent })).bytes)).output[0];
  };
  rig.model.play([recall({ id: pointerIn(results[0]) }), "Ok."]);
  const { id, call_id } = await ask();
  const marked = { type: "input_text", prompt_cache_breakpoint: { mode: "explicit" } };
  const output = [{ ...marked, text: RECALL_RECEIPT }];
  await ask({ type: "item_reference", id }, { type: "function_call_output", call_id, output });
  expect(rig.last().results[1]).toContain(fileText("a.ts"));
  expect(rig.last().body.input.at(-1).output.at(-1)).toMatchObject(marked);
});

it("leaves a recall that the client refused as it is", async () => {
  const rig = await startRig({ script: [recall({ query: "value" }), "Ok."] });
  await rig.agent({ run: () => "The user said no." }).say("Search.");
  expect(rig.last().results).toEqual(["The user said no."]);
});

it("stops sending a recalled original once its session is purged", async () => {
  const rig = await startRig({ script: [read("a.ts"), "Read.", "Yes.", "Yes."] });
  const agent = rig.agent();
  for (const text of ["Read it.", "And?", "And?"]) await agent.say(text);
  rig.model.play([recall({ id: pointerIn(rig.last().results[0]) }), "Ok.", "Ok."]);
  await agent.say("Again.");
  const engine = await createEngine({ storeDir: rig.storeDir });
  await engine.purge({ sessionId: rig.transcripts()[0]?.[0].id });
  await engine.close();
  await agent.say("And?");
  expect(rig.last().results[1]).toMatch(/purged|deleted/);
});

it("answers a recall, and evicts nothing, where the provider holds the history", async () => {
  const rig = await startRig({ script: [read("a.ts"), "Read.", "Yes.", "Yes."] });
  const agent = rig.agent({ protocol: "responses" });
  for (const text of ["Read it.", "And?", "And?"]) await agent.say(text);
  const { body, results, index } = rig.last();
  const goOn = async (previous_response_id: string, input: unknown) => {
    const sent = JSON.stringify({ ...body, previous_response_id, input });
    return { sent, reply: JSON.parse(String((await send(`${rig.url()}/v1/responses`, { body: sent })).bytes)) };
  };
  rig.model.play([recall({ id: pointerIn(results[0]) }), "Ok."]);
  const { sent, reply } = await goOn(`resp_${index}`, "Again.");
  expect(rig.last().raw).toBe(sent);
  await rig.restart();
  await goOn(reply.id, [{ type: "function_call_output", call_id: reply.output[0].call_id, output: RECALL_RECEIPT }]);
  expect(rig.last().results[0]).toContain(fileText("a.ts"));
  expect(rig.log.join()).toContain("the provider holds the history");
  expect(rig.transcripts()).toHaveLength(1);
});

it("passes the key on and writes it nowhere, even from a tool result", async () => {
  const call = { calls: [{ name: "read", arguments: { path: ".env", token: KEY } }] };
  const rig = await startRig({ script: [call, `It is ${KEY}.`, "Yes.", "Yes."] });
  const agent = rig.agent({ run: () => `API_KEY=${KEY}\n${fileText("env")}` });
  await agent.say("Read it.");
  expect(Object.values(rig.last().headers).some((value) => value?.includes(KEY))).toBe(true);
  expect(rig.last().results[0]).toContain(KEY);
  for (const text of ["And?", "And?"]) await agent.say(text);
  await send(`${rig.url()}/v1/messages?key=${KEY}`, { body: "broken" });

  const engine = await createEngine({ storeDir: rig.storeDir });
  const id = pointerIn(rig.last().results[0]) ?? "";
  expect((await engine.recall({ sessionId: rig.transcripts()[0]?.[0].id, id })).text).toMatch(
    /^API_KEY=\[key withheld]/,
  );
  await engine.close();
  const files = readdirSync(rig.recordsDir).map((name) => join(rig.recordsDir, name));
  expect([...files.map((file) => readFileSync(file, "utf8")), ...rig.log].join()).not.toContain(KEY);
  expect([rig.recordsDir, ...files].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0, 0]);
});

it("sends everything whole, with a warning, when neither the store nor the records can be written", async () => {
  const blocker = join(temporaryFolder(), "file");
  writeFileSync(blocker, "");
  const script = [read("a.ts"), "Read.", "Yes.", "Yes."];
  const rig = await startRig({ script, settings: { storeDir: join(blocker, "store") } });
  writeFileSync(rig.recordsDir, "");
  const agent = rig.agent();
  for (const text of ["Read it.", "And?", "And?"]) await agent.say(text);
  expect(rig.last().results).toEqual([fileText("a.ts")]);
  expect(rig.log.join()).toContain(blocker);
  expect(rig.log.join()).toContain("Usage is not recorded");
});
