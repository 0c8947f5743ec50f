import type { Message } from "@contextclaw/core";

export const START = Date.UTC(2026, 0, 1);
const CALLS_PER_TURN = 9;
const RESULT_LINES = 85;

function output(seed: string): string {
  const line = (at: number) =>
    at % 10 === 0
      ? `export function step${seed}x${at}(input) {`
      : `  const value${at} = combine(input, "${seed}", ${at});`;
  return Array.from({ length: RESULT_LINES }, (_, at) => line(at)).join("\n");
}

function callOf(step: number, seed: string) {
  const path = `src/module${seed}.ts`;
  if (step % 3 === 0) return { name: "read", arguments: { path } };
  if (step % 3 === 1) return { name: "exec", arguments: { command: `cd app && npm test -- ${path} 2>&1` } };
  return {
    name: "edit",
    arguments: { path, edits: [{ oldText: seed.repeat(20), newText: output(seed).slice(0, 400) }] },
  };
}

export function toolUse(
  id: string,
  call: { name: string; arguments: object },
  text: string,
  timestamp = START,
): Message[] {
  const calls = [{ type: "toolCall", id, ...call }];
  const content = [{ type: "text", text }];
  return [
    { role: "assistant", content: calls, timestamp },
    { role: "toolResult", toolCallId: id, toolName: call.name, content, isError: false, timestamp },
  ];
}

/** Turns of reads, runs and edits, about 2 kB a message, no two alike. */
export function historyOf(length: number, name = ""): Message[] {
  const messages: Message[] = [];
  while (messages.length < length) {
    messages.push({ role: "user", content: `Request ${messages.length}`, timestamp: START });
    for (let step = 0; step < CALLS_PER_TURN; step += 1) {
      const seed = `${name}${messages.length}`;
      messages.push(...toolUse(`call${seed}`, callOf(step, seed), output(seed)));
    }
    messages.push({ role: "assistant", content: `Answer ${messages.length}`, timestamp: START });
  }
  return messages.slice(0, length);
}
