import { gzipSync } from "node:zlib";
import { textOf } from "@contextclaw/core";
import { expect, test } from "vitest";
import { readReply } from "./testing/read-reply.ts";

const STREAM =
  'data: {"choices":[{"delta":{"content":"Hé"}}]}\n\ndata: {"usage":{"prompt_tokens":7,"completion_tokens":2}}\n\n';

test.each([
  ["opens with a byte order mark", `\ufeff${STREAM}`],
  ["ends its lines with a carriage return", STREAM.replaceAll("\n", "\r")],
])("a stream that %s keeps its first and last event", async (_, text) => {
  const bytes = Buffer.from(text);
  const byteByByte = Array.from(bytes, (byte) => Buffer.of(byte));
  for (const [chunks, encoding] of [[[bytes]], [byteByByte], [[gzipSync(bytes)], "gzip"]]) {
    const reports = await readReply("/chat/completions", chunks, encoding);
    expect(reports.map(({ reply }) => [textOf(reply), reply.usage?.input])).toEqual([["Hé", 7]]);
  }
});

const usageIn = async (path, body, headers?) => {
  const text = Array.isArray(body)
    ? body.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("")
    : JSON.stringify(body);
  return (await readReply(path, [Buffer.from(text)], undefined, headers))[0].reply.usage;
};
const usage = { prompt_tokens: 7, completion_tokens: 2 };

test.each([
  ["in a stream's last choice", [{ choices: [{ usage }], usage: null }]],
  ["in a whole reply's choice", { choices: [{ usage }] }],
  ["in Groq's own field", [{ choices: [], x_groq: { usage } }]],
  ["before a chunk of zeros", [{ usage }, { usage: { prompt_tokens: 0, completion_tokens: 0 } }]],
  ["spread over two chunks", [{ usage: { prompt_tokens: 7 } }, { usage: { completion_tokens: 2 } }]],
])("finds the usage %s", async (_, body) => {
  expect(await usageIn("/chat/completions", body)).toMatchObject({ input: 7, output: 2 });
});

test.each([
  [{ input_tokens: 0, cache_read_input_tokens: 900 }, [0, 900]],
  [{ input_tokens: 0, cache_read_input_tokens: 0 }, [800, 100]],
  [{ input_tokens: 850, cache_read_input_tokens: null }, [850, 100]],
])("a Messages stream that ends with %j had this input and cache read: %j", async (last, [input, cacheRead]) => {
  const events = [
    { type: "message_start", message: { usage: { input_tokens: 800, cache_read_input_tokens: 100 } } },
    { type: "message_delta", usage: { ...last, output_tokens: 4 } },
  ];
  expect(await usageIn("/messages", events)).toMatchObject({ input, cacheRead, output: 4 });
});

test("takes what LiteLLM charged from its header", async () => {
  expect(await usageIn("/chat/completions", { usage }, { "x-litellm-response-cost": "2.5e-05" })).toMatchObject({
    charged: 0.000025,
  });
});

test("a Gemini stream that fails midway keeps its usage, and is not taken for whole", async () => {
  const chunks = [{ usageMetadata: { promptTokenCount: 7 } }, { error: { code: 503 } }];
  const [{ reply }] = await readReply("/models/gemini-3-pro:streamGenerateContent", [
    Buffer.from(JSON.stringify(chunks)),
  ]);
  expect(reply).toMatchObject({ stopReason: "aborted", usage: { input: 7 } });
});
