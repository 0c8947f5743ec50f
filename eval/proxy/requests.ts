import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCES = fileURLToPath(new URL("../../packages/core/src", import.meta.url));
const RESULT_CHARS = 8000;
const TOOLS = ["read", "contextclaw_recall"];

/** Real code, since its quotes and line breaks make JSON slower to read than prose does. */
const code = readdirSync(SOURCES, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => readFileSync(join(SOURCES, file), "utf8"))
  .join("\n");

function fileText(path: string, step: number): string {
  const start = (step * RESULT_CHARS) % (code.length - RESULT_CHARS);
  return `// ${path}\n${code.slice(start, start + RESULT_CHARS)}`.toWellFormed();
}

export interface Api {
  name: string;
  path: string;
  body(history: unknown[]): unknown;
  step(id: string, path: string, text: string): unknown[];
}

export const APIS: Api[] = [
  {
    name: "Messages",
    path: "/v1/messages",
    body: (messages) => ({ model: "claude-sonnet-4-6", tools: TOOLS.map((name) => ({ name })), messages }),
    step: (id, path, content) => [
      { role: "assistant", content: [{ type: "tool_use", id, name: "read", input: { path } }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] },
    ],
  },
  {
    name: "Chat Completions",
    path: "/v1/chat/completions",
    body: (messages) => ({ model: "gpt-5", tools: TOOLS.map((name) => ({ function: { name } })), messages }),
    step: (id, path, content) => [
      { role: "assistant", tool_calls: [{ id, function: { name: "read", arguments: JSON.stringify({ path }) } }] },
      { role: "tool", tool_call_id: id, content },
    ],
  },
  {
    name: "Responses",
    path: "/v1/responses",
    body: (input) => ({ model: "gpt-5", tools: TOOLS.map((name) => ({ name })), input }),
    step: (call_id, path, output) => [
      { type: "function_call", call_id, name: "read", arguments: JSON.stringify({ path }) },
      { type: "function_call_output", call_id, output },
    ],
  },
];

/** The requests of an agent that reads one file a call, until they reach `maxBytes`. */
export function* requestsOf(api: Api, conversation: string, maxBytes: number): Generator<Buffer> {
  const history: unknown[] = [{ role: "user", content: `Review ${conversation}.` }];
  for (let step = 0; ; step++) {
    const body = Buffer.from(JSON.stringify(api.body(history)));
    if (body.length > maxBytes) return;
    yield body;
    const path = `${conversation}/file-${step}.ts`;
    history.push(...api.step(`call_${step}`, path, fileText(path, step)));
  }
}
