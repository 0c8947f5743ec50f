/** Clients' own compactions, forks and sub-agents. */
import { pointerOf } from "@contextclaw/core";
import { describe, expect, it } from "vitest";
import { RECALL_RECEIPT } from "../recall-receipt.ts";
import { fileText, PROTOCOLS, RECALL } from "../testing/agents.ts";
import { keptPrefix, pointerIn, read, recall, send, startRig } from "../testing/rig.ts";

const SUMMARISE = "Summarise this conversation, so that the work can go on from the summary alone.";
const SUMMARY =
  "The user wanted the ledger read. I have read its parts, and found the rate. The report is still to be written.";
const CLAUDES_PROMPT =
  "CRITICAL: Respond with TEXT ONLY.\n\nYour task is to create a detailed summary of the conversation.";
const TASK = "Look through the parts of the ledger for the rate. Report the line that it stands in, and nothing else.";
const idOf = (path) => pointerOf({ kind: "text", text: fileText(path) });
const inThread = (session, agent?) => ({
  "x-claude-code-session-id": session,
  ...(agent && { "x-claude-code-agent-id": agent }),
});

/** An agent whose first file is evicted, and whose last is not. */
async function worked(rig, options = {}) {
  const agent = rig.agent(options);
  rig.model.play([read("first.ts"), "The rate is nineteen.", "Yes.", read("last.ts"), "Read."]);
  for (const text of ["Read the ledger.", "And?", "One more."]) await agent.say(text);
  expect(rig.last().results).toEqual([expect.stringContaining(idOf("first.ts")), fileText("last.ts")]);
  return agent;
}

async function answerTo(rig, agent, input, text = "Fetch it.") {
  rig.model.play([recall(input), "Ok."]);
  await agent.say(text);
  return rig.last().results.at(-1);
}

async function summarise(rig, agent, summary = SUMMARY, prompt = SUMMARISE) {
  rig.model.play([summary]);
  await agent.say(prompt);
  return rig.last();
}

describe.each(PROTOCOLS)("after a compaction over %s", (protocol) => {
  it("all that came before is found, also after a restart and a second compaction, in one session", async () => {
    const rig = await startRig();
    await summarise(rig, await worked(rig, { protocol }));
    await rig.restart();
    const after = rig.agent({ protocol });
    const opening = `So far: ${SUMMARY} Go on.`;
    expect(await answerTo(rig, after, { id: idOf("first.ts") }, opening)).toBe(fileText("first.ts"));

    const second = "Since then I fetched the first file once more. Nothing else has happened in this conversation.";
    await summarise(rig, after, second);
    const third = rig.agent({ protocol });
    expect(await answerTo(rig, third, { query: "line 150 of last.ts" }, second)).toContain(idOf("last.ts"));
    expect(await answerTo(rig, third, { query: "nineteen" })).toContain("The rate is nineteen.");
    expect(rig.transcripts().map((lines) => lines.filter(({ type }) => type === "compaction").length)).toEqual([2]);
  });

  it.each([true, false])("the summariser gets what was omitted (recall tool: %s)", async (offersRecall) => {
    const rig = await startRig();
    const { history } = await worked(rig, { protocol });
    const request = await summarise(rig, rig.agent({ protocol, history, offersRecall }));
    expect(request.rejected).toBeUndefined();
    expect(request.results[0]).toMatch(/^\[contextclaw_recall/);
    expect(request.results.at(-1)).toContain(fileText("first.ts"));
  });
});

it("gives a summariser all of the agent's words and a part of every result, where not all fits", async () => {
  const rig = await startRig({ settings: { preset: "balanced" } });
  const agent = rig.agent();
  const steps = Array.from({ length: 30 }, (_, at) => ({ text: `Finding ${at}.`, ...read(`part-${at}.ts`) }));
  rig.model.play([...steps, "Done."]);
  await agent.say("Read it all.");
  const before = rig.last();
  expect(before.raw).not.toContain("Finding 3.");
  const request = await summarise(rig, agent);
  for (const at of steps.keys())
    for (const text of [`Finding ${at}.`, `line 219 of part-${at}.ts`]) expect(request.raw).toContain(text);
  expect(request.raw.length).toBeLessThan(before.raw.length + 220_000);
  expect(keptPrefix(before, request)).toBe(true);
});

it("keeps bound thinking valid for a client's summary, and for a user who asks for one and goes on", async () => {
  const rig = await startRig({ bindThinking: true });
  const agent = await worked(rig, { model: "claude-opus-5-6" });
  rig.model.play(() => ({ thinking: "Hm.", text: "So." }));
  for (const text of [SUMMARISE, "Thanks."]) await agent.say(text);
  await agent.say(CLAUDES_PROMPT);
  expect(rig.last().results.at(-1)).toContain(fileText("first.ts"));
  expect(rig.model.requests.flatMap(({ rejected }) => rejected ?? [])).toEqual([]);
});

it("stays one session where the user goes on after a summary", async () => {
  const rig = await startRig();
  const agent = await worked(rig);
  await summarise(rig, agent);
  expect(await answerTo(rig, agent, { id: idOf("first.ts") })).toBe(fileText("first.ts"));
  expect(rig.transcripts()).toHaveLength(1);
});

it("gives nothing to a conversation that names a pointer, or quotes an old answer or one sentence of a summary", async () => {
  const rig = await startRig();
  const agent = await worked(rig);
  const answer = "This is an answer of some length. It has three sentences in all. The conversation goes on after it.";
  rig.model.play([answer, "Yes."]);
  for (const text of ["Well?", "And?"]) await agent.say(text);
  await summarise(rig, agent);
  for (const opening of [`Fetch ${idOf("first.ts")}.`, answer, "The report is still to be written."])
    expect(await answerTo(rig, rig.agent(), { id: idOf("first.ts") }, opening)).toContain("has no item");
});

it("follows a client's name for its conversation through a reset with no summary, and no other name", async () => {
  const rig = await startRig();
  await worked(rig, { headers: inThread("a") });
  const query = { query: "line 150 of last.ts" };
  expect(await answerTo(rig, rig.agent({ headers: inThread("b") }), query)).toContain("Nothing that was omitted");
  expect(await answerTo(rig, rig.agent({ headers: inThread("a") }), query)).toContain(idOf("last.ts"));
});

it("notices a compaction that keeps the latest steps, and gives a later fork what it stored", async () => {
  const rig = await startRig();
  const agent = await worked(rig, { headers: inThread("a") });
  rig.model.play([{ calls: [{ ...read("kept.ts").calls[0], id: "toolu_01AbCdEfGhIjKlMnOpQrSt" }] }, "Read."]);
  await agent.say("And another.");
  const history = [{ role: "user", content: [{ type: "text", text: "Notes." }] }, ...agent.history.slice(-3)];
  const after = rig.agent({ history, headers: inThread("a") });
  expect(await answerTo(rig, after, { query: "nineteen" })).toContain("The rate is nineteen.");
  const fork = rig.agent({ history: after.history, headers: inThread("b") });
  expect(await answerTo(rig, fork, { query: "line 150 of last.ts" })).toContain(idOf("last.ts"));
});

it("follows OpenAI's sealed summary from /responses/compact", async () => {
  const rig = await startRig();
  const { history } = await worked(rig, { protocol: "responses" });
  rig.model.play("Sealed.");
  const body = JSON.stringify({ model: "gpt-5", input: history });
  const { output } = JSON.parse(String((await send(`${rig.url()}/v1/responses/compact`, { body })).bytes));
  expect(rig.last().results).toEqual([
    expect.stringMatching(/^\[contextclaw_recall/),
    expect.anything(),
    expect.stringContaining(fileText("first.ts")),
  ]);
  const after = rig.agent({ protocol: "responses", history: output });
  expect(await answerTo(rig, after, { query: "line 150 of last.ts" })).toContain(idOf("last.ts"));
});

it.each([
  ["its headers", inThread("a"), inThread("a", "child"), "Look."],
  ["its task", undefined, undefined, TASK],
  ["a short task", undefined, undefined, "Find the rate."],
])(
  "lets a sub-agent, known by %s, and its parent recall each other's items",
  async (_, headers, childHeaders, prompt) => {
    const rig = await startRig();
    const parent = await worked(rig, { headers });
    const child = rig.agent({ headers: childHeaders });
    const runChild = async () => {
      expect(await answerTo(rig, child, { id: idOf("first.ts") }, prompt)).toBe(fileText("first.ts"));
      rig.model.play([read("own.ts"), "Read.", "Yes.", "Yes."]);
      for (const text of ["Read one.", "And?", "And?"]) await child.say(text);
    };
    rig.model.play([{ calls: [{ name: "Task", arguments: { prompt } }] }, "Started."]);
    await parent.say("Have it looked up.");
    await runChild();
    expect(await answerTo(rig, parent, { id: idOf("own.ts") })).toBe(fileText("own.ts"));
    expect(rig.transcripts()).toHaveLength(2);
  },
);

it("redeems a pointer in a thread that Anthropic's server holds", async () => {
  const rig = await startRig({ lenient: true });
  const { history } = await worked(rig);
  const post = async (request) =>
    JSON.parse(
      String(
        (await send(`${rig.url()}/v1/messages`, { body: JSON.stringify({ model: "claude-sonnet-4-6", ...request }) }))
          .bytes,
      ),
    );
  const next = ({ id }, content) =>
    post({ thread: { type: "continue", previous_message_id: id }, messages: [{ role: "user", content }] });
  rig.model.play(["Yes.", recall({ id: idOf("first.ts") }), "Ok."]);
  const opened = await post({
    thread: { type: "create" },
    tools: [{ name: RECALL }],
    messages: [...history, { role: "user", content: "And?" }],
  });
  const asked = await next(opened, "Fetch it.");
  await next(asked, [{ type: "tool_result", tool_use_id: asked.content[0].id, content: RECALL_RECEIPT }]);
  expect(rig.last().results).toEqual([fileText("first.ts")]);
  expect(rig.transcripts()).toHaveLength(1);
});

it("redeems a fold that a summary names, with as many of its originals as fit the page", async () => {
  const rig = await startRig({ settings: { preset: "balanced" } });
  const short = (_, { path }) => path && fileText(path, 80);
  const agent = rig.agent({ run: short });
  rig.model.play([...Array.from({ length: 60 }, (_, at) => read(`part-${at}.ts`)), "Done."]);
  await agent.say("Read it all.");
  const id = pointerIn(rig.last().results.find((result) => result.startsWith("[contextclaw: the fold")));
  await summarise(rig, agent);
  const answer = await answerTo(rig, rig.agent(), { id }, SUMMARY);
  expect(answer).toMatch(/^\[contextclaw: steps.*line 40 of part-\d+\.ts/s);
  expect(answer).not.toContain("page 1 of");
});

it("hands back the items of a sub-agent whose report is a call", async () => {
  const rig = await startRig();
  const parent = await worked(rig, { headers: inThread("a") });
  const child = rig.agent({ headers: inThread("a", "child"), run: (name) => (name === "finish" ? "Ok." : undefined) });
  const finish = { calls: [{ name: "finish", arguments: { result: `See ${idOf("own.ts")}.` } }] };
  rig.model.play([read("own.ts"), "Read.", finish]);
  await child.say("Read one.");
  await expect(child.say("Report.")).rejects.toThrow("no reply left");
  expect(await answerTo(rig, parent, { id: idOf("own.ts") })).toBe(fileText("own.ts"));
});

describe("gives nothing to a new conversation", () => {
  const RULES = "Always run the linter before you commit. Never push to the main branch without a review by another.";
  const fetchIn = (rig, opening, options) => answerTo(rig, rig.agent(options), { id: idOf("first.ts") }, opening);

  it.each([false, true])(
    "that opens with the rules that an answer or a summary (%s) has repeated",
    async (isSummary) => {
      const rig = await startRig();
      const agent = rig.agent({ history: [{ role: "user", content: RULES }] });
      rig.model.play([read("first.ts"), "Read.", `The rules are these. ${RULES}`]);
      for (const text of ["Read it.", isSummary ? SUMMARISE : "Which rules hold?"]) await agent.say(text);
      expect(await fetchIn(rig, `${RULES} Fix the typo.`)).toContain("has no item");
    },
  );

  it("that has a name of its own, and quotes an ordinary answer", async () => {
    const rig = await startRig();
    await summarise(rig, await worked(rig), SUMMARY, "What have you done?");
    expect(await fetchIn(rig, SUMMARY, { headers: inThread("b") })).toContain("has no item");
  });

  it("that opens with a task of long ago", async () => {
    const rig = await startRig();
    const parent = await worked(rig);
    rig.model.play([{ calls: [{ name: "Task", arguments: { prompt: TASK } }] }, "Started."]);
    await parent.say("Have it looked up.");
    rig.wait(60);
    expect(await fetchIn(rig, TASK)).toContain("has no item");
  });
});

it("follows a compaction whose prompt it does not know, by a summariser without the recall tool", async () => {
  const rig = await startRig();
  const { history } = await worked(rig);
  await summarise(rig, rig.agent({ history, offersRecall: false }), SUMMARY, "Fasse diese Unterhaltung zusammen.");
  expect(await answerTo(rig, rig.agent(), { id: idOf("first.ts") }, SUMMARY)).toBe(fileText("first.ts"));
});

it("adds nothing for a user who wants a summary for their notes", async () => {
  const rig = await startRig();
  const request = await summarise(rig, await worked(rig), "Ok.", "Summarize this session in NOTES.md, then go on.");
  expect(request.raw).not.toContain("line 150 of first.ts");
});
