import { expect, it } from "vitest";
import { fileText } from "./testing/agents.ts";
import { read, send, startRig } from "./testing/rig.ts";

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
