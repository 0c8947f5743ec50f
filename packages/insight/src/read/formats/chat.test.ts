import { expect, test } from "vitest";
import { outline, readText, usage, usagesOf } from "../../testing/transcripts.ts";

const read = async (value) => (await readText(JSON.stringify(value, null, 2))).sessions[0];
const ask = { role: "user", content: "Go" };

test.each([
  [
    "OpenAI's chat",
    [
      { role: "developer", content: "Rules" },
      ask,
      {
        role: "assistant",
        content: null,
        tool_calls: [{ id: "c", function: { name: "read", arguments: '{"path":"a.ts"}' } }],
      },
      { role: "tool", tool_call_id: "c", content: "text" },
    ],
  ],
  [
    "OpenAI's Responses",
    {
      instructions: "Rules",
      input: [
        ask,
        { type: "reasoning", summary: [] },
        { type: "function_call", call_id: "c", name: "read", arguments: '{"path":"a.ts"}' },
        { type: "function_call_output", call_id: "c", output: "text" },
      ],
    },
  ],
  [
    "Anthropic's",
    {
      system: [{ type: "text", text: "Rules" }],
      messages: [
        ask,
        { role: "assistant", content: [{ type: "tool_use", id: "c", name: "read", input: { path: "a.ts" } }] },
        {
          role: "user",
          content: [{ type: "tool_result", tool_use_id: "c", content: [{ type: "text", text: "text" }] }],
        },
      ],
    },
  ],
])("%s list gives OpenClaw's shapes", async (_, list) => {
  expect((await read(list)).stretches[0].messages).toMatchObject([
    { role: "system", content: [{ text: "Rules" }] },
    { role: "user" },
    { role: "assistant", content: [{ type: "toolCall", id: "c", name: "read", arguments: { path: "a.ts" } }] },
    { role: "toolResult", toolCallId: "c", toolName: "read", content: [{ text: "text" }] },
  ]);
});

test("mini-swe-agent's output is a tool result, and its usage and charge are read", async () => {
  const response = {
    model: "m",
    usage: { prompt_tokens: 100, completion_tokens: 9, cost: 0.5, prompt_tokens_details: { cached_tokens: 70 } },
  };
  const thought = { role: "assistant", content: "Look.\n```bash\nls -a\n```", extra: { response } };
  const session = await read({ messages: [ask, thought, { role: "user", content: "<returncode>0</returncode>" }] });
  expect(outline(session)).toEqual(["start UAT"]);
  expect(session.stretches[0].messages[1].content[1]).toMatchObject({ arguments: { command: "ls -a" } });
  expect(usagesOf(session)).toEqual([{ ...usage(30, 70, 0, 9), charged: 0.5 }]);
});
