import { type Engine, isText, type Message, PromptCache, priceOf, type ToolCall } from "@contextclaw/core";
import { type Gauge, TARIFFS } from "@contextclaw/insight";

const TARIFF = TARIFFS["cache-5m"];
const SYSTEM_TOKENS = 3000;
const STEP_MS = 4000;

/** What the agents of one run share. */
export interface World {
  engine: Engine;
  gauge: Gauge;
  now: number;
  totals: { requests: number; tokens: number; cost: number };
}

/** A tool call and its result. A recall gets its result from the engine. */
export type Action = [tool: string, args: Record<string, unknown>, result?: string];

/** A scripted agent, each of whose requests goes through the engine and is billed under a prompt cache. */
export class Agent {
  readonly sessionId: string;
  readonly messages: Message[] = [];
  readonly #world: World;
  readonly #cache: PromptCache;
  readonly #sent: { request: Message[]; at: number }[] = [];

  constructor(world: World, sessionId: string) {
    this.#world = world;
    this.#cache = new PromptCache(TARIFF, world.gauge, SYSTEM_TOKENS);
    this.sessionId = sessionId;
  }

  /** Takes over the history and the cache, as a fork with the same system prompt and tools does. */
  forkFrom(parent: Agent): void {
    this.messages.push(...parent.messages);
    for (const { request, at } of parent.#sent) this.#cache.send(request, at);
  }

  hear(text: string): void {
    this.messages.push({ role: "user", content: text, timestamp: this.#world.now });
  }

  /** What the next request will hold. */
  async view(): Promise<Message[]> {
    const { sessionId, messages } = this;
    return (await this.#world.engine.assemble({ sessionId, messages, now: this.#world.now, tariff: TARIFF })).messages;
  }

  say(text: string): Promise<void> {
    return this.#reply([{ type: "text", text }]);
  }

  async act(...actions: Action[]): Promise<void> {
    const calls = actions.map(([name, args], at): ToolCall => {
      return { type: "toolCall", id: `call_${this.messages.length}_${at}`, name, arguments: args };
    });
    await this.#reply(calls);
    for (const [at, call] of calls.entries()) {
      const text = actions[at]?.[2] ?? (await this.#recall(call));
      this.messages.push({
        role: "toolResult",
        toolCallId: call.id,
        toolName: call.name,
        content: [{ type: "text", text }],
      });
    }
  }

  async #recall(call: ToolCall): Promise<string> {
    const { content, isError } = await this.#world.engine.answerRecall({ ...call, sessionId: this.sessionId });
    const text = content.flatMap((block) => (isText(block) ? block.text : [])).join("\n");
    if (isError || text.includes("[contextclaw: page ")) throw new Error(`A recall fell short: ${text.slice(-200)}`);
    return text;
  }

  async #reply(content: Message["content"]): Promise<void> {
    const { gauge, totals, now } = this.#world;
    const request = await this.view();
    const reply = { role: "assistant", content, timestamp: now };
    const usage = { ...this.#cache.send(request, now).usage, output: gauge(reply).tokens };
    totals.requests += 1;
    totals.tokens += usage.input + usage.cacheRead + usage.cacheWrite + usage.output;
    totals.cost += priceOf(usage, TARIFF);
    this.#sent.push({ request, at: now });
    this.messages.push(reply);
    this.#world.now += STEP_MS;
  }
}
