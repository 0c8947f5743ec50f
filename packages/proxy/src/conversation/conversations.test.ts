import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { fileText } from "../testing/agents.ts";
import { keptPrefix, pointerIn, read, recall, send, startRig } from "../testing/rig.ts";

type Rig = Awaited<ReturnType<typeof startRig>>;
type Agent = ReturnType<Rig["agent"]>;

/** Reads a file, and talks until it is evicted. */
async function evict(rig: Rig, agent: Agent, path: string): Promise<string | undefined> {
  rig.model.play([read(path), "Read.", "Yes.", "Yes."]);
  for (const text of ["Read the file.", "And?", "And?"]) await agent.say(text);
  return pointerIn(rig.last().results.at(-1));
}

async function answerTo(rig: Rig, agent: Agent, input: Record<string, unknown>): Promise<string | undefined> {
  rig.model.play([recall(input), "Ok."]);
  await agent.say("Fetch it.");
  return rig.last().results.at(-1);
}

it("keeps apart conversations whose words, replies and call ids are all the same", async () => {
  const rig = await startRig({
    script: ({ body }) =>
      body.messages.length === 3 ? { calls: [{ id: "call_0", name: "read", arguments: { path: "notes" } }] } : "Hello.",
  });
  const [one, two] = ["one", "two"].map((owner) =>
    rig.agent({ run: (name) => (name === "read" ? fileText(owner) : undefined) }),
  );
  for (const text of ["Hi.", "Read my notes.", "And?", "And?"])
    await Promise.all([one, two].map((agent) => agent.say(text)));
  await one.say("And?");
  const id = pointerIn(rig.last().results[0]);

  expect(await answerTo(rig, one, { id })).toContain("line 150 of one");
  expect(await answerTo(rig, two, { id })).not.toContain("of one");
  const found = await answerTo(rig, two, { query: "value150" });
  expect(found).toContain("line 150 of two");
  expect(found).not.toContain("of one");
  expect(rig.transcripts()).toHaveLength(2);
});

it("gives a sub-agent that starts afresh nothing of its parent's", async () => {
  const rig = await startRig();
  const [parent, child] = [rig.agent(), rig.agent()];
  const id = await evict(rig, parent, "parent.ts");
  await evict(rig, child, "child.ts");
  expect(await answerTo(rig, child, { id })).not.toContain("line 150");
  expect(await answerTo(rig, parent, { id })).toContain("line 150 of parent.ts");
});

it("lets a fork keep the shared prefix and its items, and nothing from after the parting", async () => {
  const rig = await startRig();
  const trunk = rig.agent();
  const shared = await evict(rig, trunk, "shared.ts");
  const beforeParting = rig.last();
  const branch = rig.agent({ history: trunk.history });
  const later = await evict(rig, trunk, "later.ts");

  await rig.restart({ preset: "balanced" });
  rig.model.play("Another way.");
  await branch.say("Try it differently.");
  expect(keptPrefix(beforeParting, rig.last())).toBe(true);
  expect(await answerTo(rig, branch, { id: shared })).toContain("line 150 of shared.ts");
  expect(await answerTo(rig, branch, { id: later })).not.toContain("line 150");
  expect(await answerTo(rig, trunk, { id: later })).toContain("line 150 of later.ts");
  const calls = rig.transcripts().flatMap((events) => events.filter(({ message }) => message?.usage));
  expect(calls).toHaveLength(rig.model.requests.length);
});

it("keeps bound thinking valid in two branches that go on side by side", async () => {
  const rig = await startRig({ bindThinking: true });
  const turn = async (agent: Agent, name: string) => {
    rig.model.play([
      { thinking: name, ...read(`${name}.ts`) },
      { thinking: "Enough.", text: name },
    ]);
    await agent.say(`Read ${name}.`);
  };
  const trunk = rig.agent({ model: "claude-opus-5-5" });
  await turn(trunk, "start");
  const branch = rig.agent({ model: "claude-opus-5-5", history: trunk.history });
  for (const round of [1, 2, 3]) {
    await turn(trunk, `trunk${round}`);
    await turn(branch, `branch${round}`);
  }
  expect(pointerIn(rig.last().results[0])).toBeDefined();
  expect(rig.model.requests.flatMap(({ rejected }) => rejected ?? [])).toEqual([]);
});

it("stays in one session through side requests, retries and a lineage file cut short", async () => {
  const rig = await startRig();
  const agent = rig.agent();
  const id = await evict(rig, agent, "a.ts");
  rig.model.play(["A title", { error: { status: 529, message: "Overloaded" } }, "Yes."]);
  await rig.agent({ history: agent.history }).say("Suggest a title.");
  await expect(rig.agent({ history: agent.history }).say("And?")).rejects.toMatchObject({ status: 529 });
  const lineage = readdirSync(rig.recordsDir).find((name) => name.endsWith(".ndjson")) ?? "";
  await rig.restart(undefined, () => appendFileSync(join(rig.recordsDir, lineage), '{"id":"cut'));
  await agent.say("And?");
  await rig.restart();
  expect(await answerTo(rig, agent, { id })).toContain("line 150 of a.ts");
  expect(rig.transcripts()).toHaveLength(1);
});

it("follows a client that trims its own history, by the provider's call ids", async () => {
  const rig = await startRig();
  const agent = rig.agent({ protocol: "chat" });
  const id = await evict(rig, agent, "a.ts");
  const callId = "call_Zx81kQm3Vb7Lp0Rt5Yw2Nc9D";
  rig.model.play([
    () => {
      agent.history.splice(0, 4);
      return { calls: [{ ...recall({ id }).calls[0], id: callId }] };
    },
    "Ok.",
  ]);
  await agent.say("Fetch it.");
  expect(rig.last().results).toEqual([expect.stringContaining("line 150 of a.ts")]);
  expect(rig.transcripts()).toHaveLength(1);
});

it("follows a client that changes its system prompt and adds a passing note to each request", async () => {
  const rig = await startRig({ script: "Yes." });
  const history = [];
  for (const turn of [1, 2, 3]) {
    history.push({ role: "user", content: `Question ${turn}` });
    const messages = [
      { role: "system", content: `Turn ${turn}` },
      ...history,
      { role: "user", content: `Clock: ${turn}` },
    ];
    await send(`${rig.url()}/chat/completions`, { body: JSON.stringify({ model: "gpt-5", messages }) });
    history.push({ role: "assistant", content: [{ type: "text", text: "Yes." }] });
  }
  expect(rig.transcripts()).toHaveLength(1);
});

it("takes a history from elsewhere in once, however often it is sent, and parts its branches", async () => {
  const rig = await startRig({ script: [read("a.ts"), "Read.", "Yes."] });
  const elsewhere = rig.agent({ url: () => rig.model.url });
  for (const text of ["Read it.", "And?"]) await elsewhere.say(text);
  const [refused, one, other] = [0, 1, 2].map(() => rig.agent({ history: elsewhere.history }));
  rig.model.play([{ error: { status: 429, message: "Slow down" } }, "One.", "Other.", "Ok.", "Ok."]);
  await expect(refused.say("Go on.")).rejects.toThrow("Slow down");
  for (const agent of [one, other]) await agent.say("Go on.");
  const [[_, ...events], ...others] = rig.transcripts();
  expect([others, events.length, events.at(-1).parentId]).toEqual([[], 9, events.at(-2).parentId]);

  for (const agent of [one, other]) await agent.say("And now?");
  expect(rig.transcripts()).toHaveLength(2);
  expect(pointerIn(rig.last().results[0])).toBeDefined();
});

it.each(["chat", "responses", "gemini"])(
  "follows a client over %s that clears old results, where ids are counters",
  async (protocol) => {
    const rig = await startRig();
    const agent = rig.agent({ protocol });
    for (const at of [0, 1, 2, 3]) {
      rig.model.play([{ calls: [{ ...read(`${at}.ts`).calls[0], id: `read:${at}` }] }, "Read."]);
      await agent.say("Read the next.");
      const cleared = JSON.stringify(agent.history).replace(JSON.stringify(fileText(`${at}.ts`)), '"(cleared)"');
      agent.history.splice(0, Infinity, ...JSON.parse(cleared));
    }
    expect(rig.last().results[0]).toBe("(cleared)");
    expect(rig.transcripts()).toHaveLength(1);
  },
);
