import { blocksOf, textOf } from "../messages.ts";
import { pointersIn } from "../pointer.ts";

export const MINUTE = 60_000;
const START = Date.UTC(2026, 0, 1);
export const TARIFF = { input: 1, cacheRead: 0.1, cacheWrite: 1.25, output: 5, ttlMs: 5 * MINUTE };
export const NO_CACHE = { ...TARIFF, cacheRead: 1, cacheWrite: 1, ttlMs: 0 };

export const text = (value) => ({ type: "text", text: value });

/** A source file whose every line is its own. */
export const source = (name, lines = 150) =>
  Array.from({ length: lines }, (_, at) =>
    at % 10 === 0 ? `export function ${name}Step${at}(input) {` : `  const ${name}Value${at} = combine(input, ${at});`,
  ).join("\n");

/** Builds a history a message at a time, a second apart. */
export class Conversation {
  messages = [];
  now = START;
  #calls = 0;

  add(message) {
    this.now += 1000;
    this.messages.push({ ...message, timestamp: this.now });
    return this.messages.length - 1;
  }

  user(words = `Request ${this.messages.length}`) {
    return this.add({ role: "user", content: words });
  }

  reply(words = `Answer ${this.messages.length}`, extra = {}) {
    return this.add({ role: "assistant", content: [text(words)], ...extra });
  }

  /** Returns the index of the result. */
  tool(name, args, output, extra = {}) {
    const id = `call_${this.#calls++}`;
    this.add({ role: "assistant", content: [{ type: "toolCall", id, name, arguments: args }] });
    const content = typeof output === "string" ? [text(output)] : output;
    return this.add({ role: "toolResult", toolCallId: id, toolName: name, content, isError: false, ...extra });
  }

  read(name, lines) {
    return this.tool("read", { path: `src/${name}.ts` }, source(name, lines));
  }

  /** Calls that are too small to evict. */
  idle(calls) {
    for (let at = 0; at < calls; at += 1) this.tool("exec", { command: `sleep ${this.#calls}` }, "ok");
  }

  /** Ends the turn and starts the next. */
  nextTurn(words) {
    this.reply();
    return this.user(words);
  }

  wait(ms = 10 * MINUTE) {
    this.now += ms;
  }
}

export const isStub = (message) => textOf(message).startsWith("[contextclaw_recall cc_");
export const pointerIn = (message) => pointersIn(JSON.stringify(blocksOf(message)))[0];
