import {
  blocksOf,
  isToolCall,
  type Message,
  PromptCache,
  priceOf,
  promptTokensOf,
  type Tariff,
  type ToolCall,
  textOf,
  type Usage,
} from "@contextclaw/core";
import { missingSources, recallExchange } from "./recall-exchange.ts";
import type { PlannedCall, PreparedStretch } from "./stretch.ts";

export type Cadence = "step" | "turn";

/** Whatever decides what the model is sent: the engine, or a baseline. One policy serves one stretch. */
export interface Policy {
  admit?(call: ToolCall, result: Message, now: number): Promise<Message>;
  assemble(request: {
    messages: readonly Message[];
    now: number;
    prompt?: string;
  }): readonly Message[] | Promise<readonly Message[]>;
}

/** What a replay came to. */
export interface Bill {
  /** In the tariff's unit: prompts, output, rewrites and recalls. */
  cost: number;
  /** Prompt tokens sent, cached or not. */
  tokens: number;
  /** The transcript's own model calls. */
  calls: number;
  /** Calls that needed something no longer shown, and were charged one more request to fetch it. */
  recalls: number;
  /** Requests that changed a prefix that was still cached. */
  rewrites: number;
}

export const sumBills = (bills: readonly Bill[]): Bill =>
  bills.reduce(
    (sum, bill) => ({
      cost: sum.cost + bill.cost,
      tokens: sum.tokens + bill.tokens,
      calls: sum.calls + bill.calls,
      recalls: sum.recalls + bill.recalls,
      rewrites: sum.rewrites + bill.rewrites,
    }),
    { cost: 0, tokens: 0, calls: 0, recalls: 0, rewrites: 0 },
  );

/** What the model writes to ask for something back: a sentence and a call. */
const RECALL_OUTPUT_TOKENS = 100;

export interface Simulation {
  stretch: PreparedStretch;
  tariff: Tariff;
  /** In "turn" the policy is asked once per user message, and the turn's own messages follow untouched. */
  cadence: Cadence;
  policy: Policy;
  /** Has the last word on every request, as a provider's own clearing does. */
  afterwards?: Policy;
  /** Sees the request that each recorded reply answers, before any recall. */
  onCall?(call: { view: readonly Message[]; reply: Message }): void | Promise<void>;
}

/** One pass over a stretch, as a host would have run it. The replies stay as they were recorded. */
class Run {
  readonly bill = sumBills([]);
  readonly #setup: Simulation;
  readonly #cache: PromptCache;
  readonly #history: Message[] = [];
  readonly #calls = new Map<string, ToolCall>();
  /** The policy's latest output, and how many messages of the history it stands for. */
  #assembled = { messages: [] as readonly Message[], covers: 0 };
  #now: number;

  constructor(setup: Simulation) {
    this.#setup = setup;
    this.#cache = new PromptCache(setup.tariff, setup.stretch.gauge, setup.stretch.fixedTokens);
    this.#now = setup.stretch.messages.find((message) => message.timestamp)?.timestamp ?? 0;
  }

  /** A request starts when its last input arrives, whether a format stamps replies at their start or at their end. */
  async receive(input: Message): Promise<void> {
    this.#now = Math.max(this.#now, input.timestamp || 0);
    const call = input.toolCallId === undefined ? undefined : this.#calls.get(input.toolCallId);
    this.#history.push((call && (await this.#setup.policy.admit?.(call, input, this.#now))) ?? input);
  }

  async answer(reply: Message, { needs, billed }: PlannedCall): Promise<void> {
    const { gauge } = this.#setup.stretch;
    const bill = billed ? this.bill : sumBills([]);
    let view = await this.#view();
    if (billed) await this.#setup.onCall?.({ view, reply });
    const sources = missingSources(needs, view, gauge);
    if (sources.length > 0) {
      const [call, result] = recallExchange(sources, { view, gauge, serial: this.#history.length, now: this.#now });
      this.#history.push(
        { ...call, model: reply.model, usage: this.#charge(bill, view, RECALL_OUTPUT_TOKENS) },
        result,
      );
      bill.recalls += 1;
      view = await this.#view();
    }
    // Recorded output includes reasoning that the transcript does not show.
    const usage = this.#charge(bill, view, Math.max(gauge(reply).tokens, reply.usage?.output ?? 0));
    this.#history.push({ ...reply, usage, timestamp: this.#now });
    for (const call of blocksOf(reply).filter(isToolCall)) this.#calls.set(call.id, call);
    bill.calls += 1;
  }

  async #view(): Promise<readonly Message[]> {
    const { cadence, policy, afterwards } = this.#setup;
    const last = this.#history.at(-1);
    const prompt = last?.role === "user" ? textOf(last) : undefined;
    if (cadence === "step" || prompt !== undefined) {
      const messages = this.#history.slice(0, cadence === "turn" ? -1 : undefined);
      this.#assembled = {
        messages: await policy.assemble({ messages, now: this.#now, prompt }),
        covers: messages.length,
      };
    }
    const messages = [...this.#assembled.messages, ...this.#history.slice(this.#assembled.covers)];
    return afterwards ? afterwards.assemble({ messages, now: this.#now }) : messages;
  }

  #charge(bill: Bill, view: readonly Message[], output: number): Usage {
    const sent = this.#cache.send(view, this.#now);
    const usage = { ...sent.usage, output };
    bill.cost += priceOf(usage, this.#setup.tariff);
    bill.tokens += promptTokensOf(usage);
    bill.rewrites += Number(sent.rewrote);
    return usage;
  }
}

/** Prices a stretch as the policy would have sent it, cache rewrites and recalls included. */
export async function simulate(setup: Simulation): Promise<Bill> {
  const run = new Run(setup);
  for (const message of setup.stretch.messages) {
    const call = setup.stretch.calls.get(message);
    await (call ? run.answer(message, call) : run.receive(message));
  }
  return run.bill;
}
