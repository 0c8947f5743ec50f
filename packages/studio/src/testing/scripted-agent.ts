import { appendFileSync, writeFileSync } from "node:fs";
import {
  type Engine,
  estimateTokens,
  type Message,
  PromptCache,
  pointersIn,
  RECALL_TOOL_NAME,
  textOf,
} from "@contextclaw/core";
import { createGauge } from "@contextclaw/insight";

export interface AgentOptions {
  file: string;
  id: string;
  /** Without one, the transcript is a plain one. */
  engine?: Engine;
  model?: string;
  project?: string;
  /** "turn" assembles once per user turn, as OpenClaw does. */
  cadence?: "step" | "turn";
}

const TARIFF = { input: 3, cacheRead: 0.3, cacheWrite: 3.75, output: 15, ttlMs: 300_000 };
const SYSTEM_TOKENS = 9000;
const SECONDS_PER_CALL = 9;

/**
 * Writes an OpenClaw transcript as an agent would. The engine and its store are real. The model's words and the clock
 * are scripted, and each call's usage comes from a simulated prompt cache.
 */
export class ScriptedAgent {
  calls = 0;
  /** What the provider counts in each request beyond the system prompt and the messages. */
  unrecordedTokens = 0;
  readonly #options: AgentOptions;
  readonly #gauge = createGauge(estimateTokens);
  readonly #cache = new PromptCache(TARIFF, this.#gauge, SYSTEM_TOKENS);
  #history: Message[] = [];
  #view: Message[] = [];
  #now = Date.UTC(2026, 3, 2, 9);

  constructor(options: AgentOptions) {
    this.#options = options;
    const header = { type: "session", version: 3, id: options.id, cwd: options.project };
    writeFileSync(options.file, `${JSON.stringify(header)}\n`);
  }

  async user(text: string, afterMinutes = 1): Promise<void> {
    this.#now += afterMinutes * 60_000;
    if (this.#options.cadence === "turn") await this.#assemble(text);
    this.#add({ role: "user", content: text });
  }

  say(text: string): Promise<void> {
    return this.#reply({ type: "text", text });
  }

  async tool(name: string, args: Record<string, unknown>, text: string, isError = false): Promise<void> {
    const { engine, id: sessionId } = this.#options;
    const call = await this.#call(name, args);
    const result = {
      role: "toolResult",
      toolCallId: call.id,
      toolName: name,
      content: [{ type: "text", text }],
      isError,
    };
    this.#add(engine ? await engine.admit({ sessionId, call, result }) : result);
  }

  /** Fetches back the first evicted result whose stub mentions `words`. */
  async recall(words: string): Promise<void> {
    const { engine, id: sessionId } = this.#options;
    const stubs = this.#view.filter((message) => !this.#history.includes(message)).map(textOf);
    const [id] = stubs.filter((stub) => stub.includes(words)).flatMap(pointersIn);
    if (!engine || !id) throw new Error(`No stub mentions ${words}`);
    const call = await this.#call(RECALL_TOOL_NAME, { id });
    const answer = await engine.answerRecall({ sessionId, arguments: { id } });
    this.#add({ role: "toolResult", toolCallId: call.id, toolName: call.name, ...answer });
  }

  compact(summary: string): void {
    this.#write({ type: "compaction", summary });
    this.#history = [{ role: "compactionSummary", summary, timestamp: this.#now }];
    this.#view = [...this.#history];
  }

  /** For the engine's `clock`. */
  now = (): number => this.#now;

  async #call(name: string, args: Record<string, unknown>) {
    const call = { type: "toolCall" as const, id: `call_${this.calls}`, name, arguments: args };
    await this.#reply(call);
    return call;
  }

  async #assemble(prompt?: string): Promise<void> {
    const { engine, id: sessionId, cadence } = this.#options;
    const request = { sessionId, messages: this.#history, now: this.#now, tariff: TARIFF, cadence, prompt };
    if (engine) this.#view = [...(await engine.assemble({ ...request, can: { fold: true } })).messages];
  }

  async #reply(block: { type: string; text?: string }): Promise<void> {
    const { model = "claude-sonnet-4-6", cadence } = this.#options;
    if (cadence !== "turn") await this.#assemble();
    const reply = { role: "assistant", content: [block], model, provider: "anthropic" };
    const { usage } = this.#cache.send(this.#view, this.#now);
    this.#add({
      ...reply,
      usage: { ...usage, input: usage.input + this.unrecordedTokens, output: this.#gauge(reply).tokens },
    });
    this.calls++;
    this.#now += SECONDS_PER_CALL * 1000;
  }

  #add(fields: Message): void {
    const message = { ...fields, timestamp: this.#now };
    this.#history.push(message);
    this.#view.push(message);
    this.#write({ type: "message", id: `${this.#options.id}-${this.calls}-${this.#history.length}`, message });
  }

  #write(entry: object): void {
    appendFileSync(this.#options.file, `${JSON.stringify({ ...entry, timestamp: new Date(this.#now) })}\n`);
  }
}
