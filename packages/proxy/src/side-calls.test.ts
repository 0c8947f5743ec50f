import { expect, it } from "vitest";
import { fileText } from "./testing/agents.ts";
import { keptPrefix, read, send, startRig } from "./testing/rig.ts";

it.each([
  ["anthropic", "/v1/messages/count_tokens", "messages", { role: "user", content: [{ type: "text", text: "And?" }] }],
  [
    "responses",
    "/v1/responses/input_tokens",
    "input",
    { role: "user", content: [{ type: "input_text", text: "And?" }] },
  ],
])("counts what the next call over %s sends, and decides nothing", async (protocol, path, field, prompt) => {
  const rig = await startRig();
  const agent = rig.agent({ protocol });
  rig.model.play([read("a.ts"), "Read.", "Yes."]);
  await agent.say("Read it.");
  const { body } = rig.last();
  const count = async (history) => {
    await send(rig.url() + path, { body: JSON.stringify({ ...body, [field]: history }) });
    return rig.model.others.at(-1).raw;
  };
  const history = [...agent.history, prompt];
  const counted = await count(history);
  expect(counted).not.toContain("line 150 of a.ts");
  expect(
    rig
      .transcripts()
      .flat()
      .filter(({ message }) => message?.usage),
  ).toHaveLength(2);

  await agent.say("And?");
  expect(counted).toContain(JSON.stringify(rig.last().results[0]));
  expect(rig.log.filter((line) => /evicted 1 item/.test(line))).toHaveLength(1);
  expect(rig.transcripts()).toHaveLength(1);
});

it("passes on a count of a lone text as it came", async () => {
  const rig = await startRig();
  const body = JSON.stringify(
    { model: "claude-sonnet-4-6", messages: [{ role: "user", content: fileText("a.ts") }] },
    null,
    1,
  );
  await send(`${rig.url()}/v1/messages/count_tokens`, { body });
  expect(rig.model.others.map(({ raw }) => raw)).toEqual([body]);
});

it("keeps the server's clearing in a count, and in a summary, which gets the cleared results back", async () => {
  const rig = await startRig({ bindThinking: true, settings: { preset: "balanced" } });
  const agent = rig.agent({ model: "claude-opus-5-6" });
  rig.model.play([
    ...Array.from({ length: 45 }, (_, at) => ({ thinking: "On.", ...read(`part-${at}.ts`) })),
    "Done.",
    "So.",
  ]);
  await agent.say("Read it all.");
  const last = rig.last();
  expect(last.results[0]).toBe("[cleared]");

  const { context_management: clearing, ...request } = last.body;
  await send(`${rig.url()}/v1/messages/count_tokens`, {
    body: JSON.stringify({ ...request, messages: agent.history.slice(0, -1) }),
  });
  expect(JSON.parse(rig.model.others[0].raw).context_management).toEqual(clearing);

  await agent.say(
    "CRITICAL: Respond with TEXT ONLY.\n\nYour task is to create a detailed summary of the conversation.",
  );
  expect(keptPrefix(last, rig.last())).toBe(true);
  expect(rig.last().results.at(-1)).toContain("line 1 of part-0.ts");
});

it("keeps OpenAI's breakpoints in a summary", async () => {
  const rig = await startRig();
  const agent = rig.agent({ protocol: "chat", model: "gpt-6.2-sol" });
  rig.model.play([read("a.ts"), "Read.", "Yes.", "So."]);
  for (const text of ["Read it.", "And?"]) await agent.say(text);
  const last = rig.last();
  await agent.say("You are performing a CONTEXT CHECKPOINT COMPACTION.");
  expect(keptPrefix(last, rig.last())).toBe(true);
});
