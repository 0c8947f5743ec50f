import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sourceFiles, writeLines } from "./workloads.ts";

const SESSION_BYTES = 4e6;
const MODELS = ["claude-sonnet-4-6", "claude-opus-4-6", "claude-haiku-4-5-20251001"];
const files = sourceFiles();

/** A session as Claude Code spells it: a line for each block of a reply, and each result twice. It never ends. */
export function* claudeCodeLines(session: number, start: number, stepMs = 5000): Generator<object> {
  const idOf = (number: number) =>
    `${String(session).padStart(8, "0")}-0000-4000-8000-${String(number).padStart(12, "0")}`;
  const common = { userType: "external", cwd: "/project", sessionId: idOf(0), version: "2.1.108", gitBranch: "main" };
  let lines = 0;
  let at = start;
  const line = (fields: object, after: object = {}) => ({
    parentUuid: lines === 0 ? null : idOf(lines),
    isSidechain: false,
    ...fields,
    uuid: idOf(++lines),
    timestamp: new Date(at).toISOString(),
    ...after,
    ...common,
  });
  for (let step = 0; ; step++, at += stepMs) {
    const { path, text } = files[(session + step) % files.length] ?? { path: "", text: "" };
    const id = `${idOf(step)}`.replaceAll("-", "");
    if (step % 10 === 0) yield line({ type: "user", message: { role: "user", content: `Review part ${step / 10}.` } });
    const blocks = [
      { type: "thinking", thinking: "The next file may show it.", signature: id.repeat(20) },
      { type: "tool_use", id: `toolu_${id}`, name: "Read", input: { file_path: path } },
    ];
    for (const [index, block] of blocks.entries()) {
      const usage = {
        input_tokens: 3,
        cache_creation_input_tokens: 700,
        cache_read_input_tokens: 12_000 + (step % 200) * 700,
        output_tokens: 8 + 120 * index,
        service_tier: "standard",
        cache_creation: { ephemeral_1h_input_tokens: 700, ephemeral_5m_input_tokens: 0 },
      };
      const model = MODELS[session % MODELS.length];
      const message = { model, id: `msg_${id}`, type: "message", role: "assistant", content: [block], usage };
      yield line({ message, requestId: `req_${id}`, type: "assistant" });
    }
    const content = [{ tool_use_id: `toolu_${id}`, type: "tool_result", content: text }];
    const toolUseResult = { type: "text", file: { filePath: path, content: text } };
    yield line(
      { type: "user", message: { role: "user", content } },
      { toolUseResult, sourceToolAssistantUUID: idOf(lines) },
    );
  }
}

export function writeClaudeCode(folder: string, bytes: number): void {
  mkdirSync(folder, { recursive: true });
  for (let session = 0; session < bytes / SESSION_BYTES; session++) {
    const start = Date.UTC(2026, 4, 1) + session * 3 * 3_600_000;
    writeLines(join(folder, `${session}.jsonl`), claudeCodeLines(session, start), SESSION_BYTES);
  }
}

/** Each copy has message and request ids of its own, or it would be known for a copy and count for nothing. */
export function writeClaudeCodeCopies(texts: readonly string[], folder: string, bytes: number): void {
  mkdirSync(folder, { recursive: true });
  for (let file = 0, written = 0; written < bytes; file++) {
    const copy = Math.floor(file / texts.length);
    const text = (texts[file % texts.length] ?? "").replace(/"(?:msg|req)_/g, (start) => `${start}${copy}x`);
    writeFileSync(join(folder, `${file}.jsonl`), text);
    written += Buffer.byteLength(text);
  }
}
