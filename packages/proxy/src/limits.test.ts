import { LIMITS } from "@contextclaw/core";
import { expect, it } from "vitest";
import { fileText, RECALL } from "./testing/agents.ts";
import { send, startRig, startServer } from "./testing/rig.ts";

const DEEP = `{"command":${"[".repeat(20_000)}"ls"${"]".repeat(20_000)}}`;
const HERE = "the deep arguments";

const user = (content) => ({ role: "user", content });
const said = { role: "assistant", content: "Done." };
const PROTOCOLS = {
  "/v1/messages": {
    tools: [{ name: RECALL }],
    step: (id, name, input, content) => [
      { role: "assistant", content: [{ type: "tool_use", id, name, input }] },
      user([{ type: "tool_result", tool_use_id: id, content }]),
    ],
    deep: DEEP,
    reply: ({ content }) => ({ content }),
  },
  "/v1/chat/completions": {
    tools: [{ type: "function", function: { name: RECALL } }],
    step: (id, name, input, content) => [
      {
        role: "assistant",
        tool_calls: [
          { id, type: "function", function: { name, arguments: input === HERE ? HERE : JSON.stringify(input) } },
        ],
      },
      { role: "tool", tool_call_id: id, content },
    ],
    deep: JSON.stringify(DEEP),
    reply: (message) => ({ choices: [{ message }] }),
  },
};

async function proxyBefore(reply) {
  const received = [];
  const { url } = await startServer(async (request, response) => {
    received.push(Buffer.concat(await request.toArray()).toString());
    response.end(reply);
  });
  return { rig: await startRig({ upstream: url }), received };
}

it.each(Object.entries(PROTOCOLS))("evicts and records around calls nested 20,000 deep at %s", async (path, wire) => {
  const print = (value) => JSON.stringify(value).replaceAll(`"${HERE}"`, wire.deep);
  const { rig, received } = await proxyBefore(print(wire.reply(wire.step("3", RECALL, HERE, "")[0])));
  const messages = [
    user("Read it."),
    ...wire.step("1", "exec", HERE, "Bad arguments."),
    ...wire.step("2", "read", { path: "a.ts" }, fileText("a.ts")),
    ...[1, 2, 3].flatMap((turn) => [said, user(`And ${turn}?`)]),
  ];
  await send(rig.url() + path, { body: print({ model: "m", tools: wire.tools, messages }) });
  await rig.restart();
  expect([received[0].includes(wire.deep), received[0].includes("[contextclaw_recall cc_")]).toEqual([true, true]);
  expect(rig.log).toEqual([expect.stringContaining("200 levels"), expect.stringContaining("evicted 1 item")]);
  expect(rig.transcripts()[0].at(-1).message.content).toMatchObject([{ name: RECALL }]);
});

it("passes on a body with too many brackets without parsing it", async () => {
  const { rig, received } = await proxyBefore("{}");
  const body = `{"messages":[${"{},".repeat(LIMITS.bodyBrackets)}{}]}`;
  expect((await send(`${rig.url()}/v1/messages`, { body })).status).toBe(200);
  expect([received[0] === body, rig.log]).toEqual([true, [expect.stringContaining("4,000,000 brackets")]]);
});
