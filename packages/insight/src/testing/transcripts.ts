/** Small transcripts for tests. */
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { readTranscripts } from "../read/read-sessions.ts";
import { isCall, type Session } from "../session.ts";

export const START = Date.UTC(2026, 4, 1, 12);
export const MINUTE = 60_000;

/** At $3 input, $0.30 read, $3.75 write, $6 one-hour write and $15 output for a million tokens. */
export const MODEL = "claude-sonnet-4-6";

export const usage = (input = 0, cacheRead = 0, cacheWrite = 0, output = 0) => ({
  input,
  cacheRead,
  cacheWrite,
  output,
});

export const user = (text: string, timestamp = START) => ({ role: "user", content: text, timestamp });

export const reply = (used: object | undefined, timestamp = START, more = {}) => ({
  role: "assistant",
  model: MODEL,
  content: [{ type: "text", text: "Done." }],
  usage: used,
  timestamp,
  ...more,
});

/** A reply that calls a tool, and its result. */
export function step(name: string, args: object, text: string, used: object | undefined, timestamp = START) {
  const id = `call_${timestamp}`;
  return [
    reply(used, timestamp, { content: [{ type: "toolCall", id, name, arguments: args }] }),
    { role: "toolResult", toolCallId: id, toolName: name, content: [{ type: "text", text }], timestamp },
  ];
}

export const fileText = (lines: number, name = "value"): string =>
  Array.from({ length: lines }, (_, line) => `export const ${name}${line} = compute(${line}, "${name}");`).join("\n");

export const header = (id = "s1", cwd = "/work/shop") => ({ type: "session", version: 3, id, cwd });

export const entry = (message: object, id?: string, parentId?: string | null) => ({
  type: "message",
  id,
  parentId,
  message,
});

export const jsonl = (entries: unknown[]): string => entries.map((each) => `${JSON.stringify(each)}\n`).join("");

export const openClaw = (messages: object[], id?: string, cwd?: string): string =>
  jsonl([header(id, cwd), ...messages.map((message) => entry(message))]);

export const sessionOf = (...stretches: object[][]) =>
  ({
    id: "s1",
    format: "openclaw",
    agent: "main",
    source: { path: "s1.jsonl" },
    stretches: stretches.map((messages, index) => ({ cause: index ? "compaction" : "start", messages })),
  }) as Session;

const PLACES = [
  "OPENCLAW_STATE_DIR",
  "OPENCLAW_HOME",
  "OPENCLAW_PROFILE",
  "OPENCLAW_CONFIG_PATH",
  "CONTEXTCLAW_HOME",
  "CODEX_HOME",
  "CLAUDE_CONFIG_DIR",
  "PI_CODING_AGENT_DIR",
  "XDG_DATA_HOME",
  "OPENCODE_DB",
  "GEMINI_CLI_HOME",
];

/** An empty home folder for this test. Each file that `write` makes is newer than the one before. */
export function tempHome() {
  const home = mkdtempSync(join(tmpdir(), "contextclaw-insight-"));
  vi.stubEnv("HOME", home);
  for (const name of PLACES) vi.stubEnv(name, undefined);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  let seconds = START / 1000 + 3600;
  const write = (name: string, content: string | Uint8Array): string => {
    const path = join(home, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    utimesSync(path, ++seconds, seconds);
    return path;
  };
  return { home, write };
}

export async function readAll(...paths: string[]) {
  const warnings: string[] = [];
  const sessions = await Array.fromAsync(readTranscripts(paths, { onWarning: (warning) => warnings.push(warning) }));
  return { sessions, warnings };
}

export const readText = (content: string | Uint8Array) => readAll(tempHome().write("t.jsonl", content));

export const usagesOf = ({ stretches }: Session) =>
  stretches.flatMap(({ messages }) => messages.filter(isCall).map((call) => call.usage));

/** Each stretch as its cause and the first letters of its roles, in upper case where they are not inherited. */
export const outline = ({ stretches }: Session): string[] =>
  stretches.map(
    ({ cause, messages }) =>
      `${cause} ${messages.map(({ role, inherited }) => (inherited ? role[0] : role[0].toUpperCase())).join("")}`,
  );
