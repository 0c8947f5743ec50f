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
