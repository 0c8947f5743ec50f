import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

const SOURCES = join(import.meta.dirname, "../../packages/core/src");

export const textOfTranscript = (path: string): string =>
  (path.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path)).toString();

/** This project's own source, as text for generated tool results. */
export const sourceFiles = (): { path: string; text: string }[] =>
  readdirSync(SOURCES, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => ({ path, text: readFileSync(join(SOURCES, path), "utf8") }));

/** Writes entries as lines until the file has this size. */
export function writeLines(path: string, entries: Iterable<object>, bytes: number): void {
  const file = openSync(path, "w");
  let written = 0;
  for (const entry of entries) {
    written += writeSync(file, `${JSON.stringify(entry)}\n`);
    if (written >= bytes) break;
  }
  closeSync(file);
}

/** Each copy reports other usage, or `analyze` would know it for a copy and skip it. */
export function writeCorpusCopies(paths: readonly string[], folder: string, bytes: number): void {
  const texts = paths.map(textOfTranscript);
  mkdirSync(folder);
  for (let file = 0, written = 0; written < bytes; file++) {
    const copy = Math.floor(file / texts.length);
    const text = (texts[file % texts.length] ?? "").replace(
      /("input(?:_tokens)?":)(\d+)/g,
      (_, key, count) => key + (Number(count) + copy),
    );
    writeFileSync(join(folder, `${file}.jsonl`), text);
    written += Buffer.byteLength(text);
  }
}

/** An OpenClaw session that reads this project's own source, file after file. */
function* sessionLines(id: number, files: readonly { path: string; text: string }[]): Generator<object> {
  let at = Date.UTC(2026, 0, 1) + id * 86_400_000;
  let entries = 0;
  let prompt = 12_000;
  const entry = (message: object) => {
    const link = { id: `e${entries + 1}`, parentId: entries++ === 0 ? null : `e${entries - 1}` };
    return { type: "message", ...link, timestamp: new Date(at).toISOString(), message: { ...message, timestamp: at } };
  };
  yield { type: "session", version: 3, id: `session-${id}`, timestamp: new Date(at).toISOString(), cwd: "/project" };
  for (let step = 0; ; step++, at += 5000) {
    const { path, text } = files[step % files.length] ?? { path: "", text: "" };
    if (step % 10 === 0) yield entry({ role: "user", content: `Go on with part ${step / 10} of the review.` });
    const tool =
      step % 2
        ? { name: "read", arguments: { path } }
        : { name: "exec", arguments: { command: `git show HEAD~${step}:${path}` } };
    const usage = { input: 3, output: 80, cacheRead: prompt, cacheWrite: 700 };
    yield entry({
      role: "assistant",
      model: "claude-sonnet-4-6",
      usage,
      content: [{ type: "toolCall", id: `c${step}`, ...tool }],
    });
    yield entry({
      role: "toolResult",
      toolCallId: `c${step}`,
      toolName: tool.name,
      content: [{ type: "text", text: `${text}// ${id} ${step}` }],
    });
    prompt += 700;
  }
}

export function writeGenerated(folder: string, bytes: number, sessions: number): void {
  const files = sourceFiles();
  mkdirSync(folder);
  for (let id = 0; id < sessions; id++)
    writeLines(join(folder, `${id}.jsonl`), sessionLines(id, files), bytes / sessions);
}
