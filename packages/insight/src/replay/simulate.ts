import {
  blocksOf,
  type CachePlan,
  isToolCall,
  type Message,
  promptTokensOf,
  type ToolCall,
  textOf,
  type Usage,
} from "@contextclaw/core";
import { type Gauge, tokensOf } from "./gauge.ts";
import { Meter, type Metering, type Request } from "./meter.ts";
import { missingSources, recallExchange } from "./recall-exchange.ts";
import { isReply, type PlannedCall, type PreparedStretch, type RecordedCall } from "./stretch.ts";

export type Cadence = "step" | "turn";

/** Whatever decides what the model is sent: the engine, or a baseline. One policy serves one conversation. */
export interface Policy {
  admit?(call: ToolCall, result: Message, now: number): Promise<Message>;
  assemble(request: {
    messages: readonly Message[];
    now: number;
    prompt?: string;
  }): readonly Message[] | Promise<readonly Message[]>;
  /** What its latest request asks of the cache, and whether it asks the host to compact. */
  readonly cache?: CachePlan;
  readonly shouldCompact?: boolean;
  /** The host has compacted, so the history starts again. */
  restart?(): void;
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
  /** Of the host. Each is charged a request. */
  compactions: number;
}

export const sumBills = (bills: readonly Bill[]): Bill =>
  bills.reduce(
    (sum, bill) => ({
      cost: sum.cost + bill.cost,
      tokens: sum.tokens + bill.tokens,
      calls: sum.calls + bill.calls,
      recalls: sum.recalls + bill.recalls,
      rewrites: sum.rewrites + bill.rewrites,
      compactions: sum.compactions + bill.compactions,
    }),
    { cost: 0, tokens: 0, calls: 0, recalls: 0, rewrites: 0, compactions: 0 },
  );

/** What the model writes to ask for something back: a sentence and a call. */
const RECALL_OUTPUT_TOKENS = 100;

/** A recorded compaction happens to a policy only if its view has this share of the size that was compacted. */
const COMPACTS_FROM = 0.75;

/** A host that compacts before a turn, at a size or when asked to. */
export interface Host {
  compactAtTokens: number;
  /** Only before a pause this long, while the cache is still warm. */
  beforePauseMs?: number;
  /** Also between the steps of a turn, of which it then keeps the last. */
  inTurn?: boolean;
  summary: Message;
  keptTurns: number;
}

export interface Simulation extends Metering {
  /** One conversation: each stretch but the first follows a compaction. */
  stretches: readonly [PreparedStretch, ...PreparedStretch[]];
  host?: Host;
  /** In "turn" the policy is asked once per user message, and the turn's own messages follow untouched. */
  cadence: Cadence;
  policy: Policy;
  /** Has the last word on every request, as a provider's own clearing does. */
  afterwards?: Policy;
  /** Sees the request that each recorded reply answers, before any recall. */
  onCall?(call: { view: readonly Message[]; reply: Message; stretch: PreparedStretch }): void | Promise<void>;
  /** `reply` is the recorded one that the charge led up to, or that was the last before a compaction. */
  onCharge?(cost: number, now: number, reply?: Message): void;
}

/** One pass over a conversation, as a host would have run it. The replies stay as they were recorded. */
class Run {
  readonly bill = sumBills([]);
  readonly #setup: Simulation;
  readonly #meters: { chat: Meter; apart: Meter };
  readonly #gauge: Gauge;
  #history: Message[] = [];
  #lastView: readonly Message[] = [];
  #lastSize = 0;
  readonly #calls = new Map<string, ToolCall>();
  /** The policy's latest output, and how many messages of the history it stands for. */
  #assembled = { messages: [] as readonly Message[], covers: 0 };
  #now: number;
  #latest: { reply: Message; recorded?: RecordedCall } | undefined;

  constructor(setup: Simulation) {
    this.#setup = setup;
    const [{ gauge, fixedTokens, messages }] = setup.stretches;
    this.#gauge = gauge;
    this.#meters = { chat: new Meter(setup, gauge, fixedTokens), apart: new Meter(setup, gauge, fixedTokens) };
    this.#now = messages.find((message) => message.timestamp)?.timestamp ?? 0;
  }

  /** Returns the messages that are still to be played. A view that stayed small is not compacted, and goes on growing. */
  enter(stretch: PreparedStretch, compacted: PreparedStretch): readonly Message[] {
    const { messages, fixedTokens } = stretch;
    const firstNew = messages.findIndex((message) => message.role !== "compactionSummary" && !message.inherited);
    const head = firstNew < 0 ? messages : messages.slice(0, firstNew);
    const recorded = compacted.fixedTokens + tokensOf(compacted.messages, this.#gauge);
    const unsent = this.#history.slice(Math.max(0, this.#history.findLastIndex(isReply)));
    const own = this.#meters.chat.fixedTokens + tokensOf([...this.#lastView, ...unsent], this.#gauge);
    if (own >= COMPACTS_FROM * recorded) {
      // Some hosts record the summary's cost, beside the call before it or after it.
      const beside = [this.#latest, stretch.calls.values().next().value];
      const isBilled = beside.some((call) => call?.recorded?.sideCost);
      this.#compact(head, isBilled ? undefined : head.filter(({ role }) => role === "compactionSummary"));
      for (const meter of Object.values(this.#meters)) meter.fixedTokens = fixedTokens;
    }
    return messages.slice(head.length);
  }

  #compact(history: readonly Message[], summary: Message[] | undefined): void {
    if (summary) this.#charge(this.bill, this.#lastView, tokensOf(summary, this.#gauge));
    this.bill.compactions += 1;
    this.#history = [...history];
    this.#lastView = [];
    this.#lastSize = 0;
    this.#assembled = { messages: [], covers: 0 };
    for (const policy of [this.#setup.policy, this.#setup.afterwards]) policy?.restart?.();
  }

  #compactIfDue({ compactAtTokens, beforePauseMs = 0, summary, keptTurns }: Host, input: Message, next: number): void {
    const isAsked = this.#setup.policy.shouldCompact && this.#lastView.length > 0;
    if (!isAsked && (this.#lastSize < compactAtTokens || next - this.#now < beforePauseMs)) return;
    const turns = this.#history.flatMap(({ role }, index) => (role === "user" ? index : []));
    const keptFrom = input.role === "user" ? turns.at(-keptTurns) : this.#history.findLastIndex(isReply);
    this.#compact([summary, ...this.#history.slice(keptFrom)], [summary]);
  }

  /** A request starts when its last input arrives, whether a format stamps replies at their start or at their end. */
  async receive(input: Message): Promise<void> {
    const now = Math.max(this.#now, input.timestamp || 0);
    const { host } = this.#setup;
    if (host && (input.role === "user" || host.inTurn)) this.#compactIfDue(host, input, now);
    this.#now = now;
    const call = input.toolCallId === undefined ? undefined : this.#calls.get(input.toolCallId);
    this.#history.push((call && (await this.#setup.policy.admit?.(call, input, this.#now))) ?? input);
  }

  async answer(reply: Message, { needs, billed, recorded }: PlannedCall, stretch: PreparedStretch): Promise<void> {
    const gauge = this.#gauge;
    const bill = billed ? this.bill : sumBills([]);
    this.#latest = { reply, recorded };
    this.#now = Math.max(this.#now, recorded?.at ?? 0);
    let view = await this.#view();
    const isWhole = bill.calls === 0 && tokensOf(view, gauge) >= tokensOf(this.#history, gauge);
    // The recorded miss falls on the first request, whether that is a recall or the call itself.
    let first: Pick<Request, "isRecorded" | "isWhole"> | undefined = { isRecorded: true, isWhole };
    if (billed) await this.#setup.onCall?.({ view, reply, stretch });
    const sources = missingSources(needs(), view, gauge);
    if (sources.length > 0) {
      const [call, result] = recallExchange(sources, { view, gauge, serial: this.#history.length, now: this.#now });
      this.#history.push(
        { ...call, model: reply.model, usage: this.#charge(bill, view, RECALL_OUTPUT_TOKENS, first) },
        result,
      );
      bill.recalls += 1;
      first = undefined;
      view = await this.#view();
    }
    // Recorded output includes reasoning that the transcript does not show.
    const output = reply.usage?.output ?? 0;
    const usage = this.#charge(bill, view, recorded ? output : Math.max(gauge(reply).tokens, output), first);
    this.#history.push({ ...reply, usage, timestamp: this.#now });
    for (const call of blocksOf(reply).filter(isToolCall)) this.#calls.set(call.id, call);
    bill.calls += 1;
  }

  async #view(): Promise<readonly Message[]> {
    const { cadence, policy, afterwards } = this.#setup;
    // A host may add text of its own behind the prompt.
    const lastAt = this.#history.findLastIndex((message) => !("added" in message));
    const last = this.#history[lastAt];
    const prompt = last?.role === "user" ? textOf(last) : undefined;
    if (cadence === "step" || prompt !== undefined) {
      const messages = this.#history.slice(0, cadence === "turn" ? lastAt : undefined);
      this.#assembled = {
        messages: await policy.assemble({ messages, now: this.#now, prompt }),
        covers: messages.length,
      };
    }
    const messages = [...this.#assembled.messages, ...this.#history.slice(this.#assembled.covers)];
    return afterwards ? afterwards.assemble({ messages, now: this.#now }) : messages;
  }

  #charge(bill: Bill, view: readonly Message[], output: number, more?: Partial<Request>): Usage {
    const { reply, recorded } = this.#latest ?? {};
    const meter = this.#meters[recorded?.apart ? "apart" : "chat"];
    const charged = meter.charge({ view, output, recorded, now: this.#now, plan: this.#setup.policy.cache, ...more });
    const cost = charged.cost + (more?.isRecorded ? (recorded?.sideCost ?? 0) : 0);
    this.#setup.onCharge?.(cost, this.#now, reply);
    this.#lastView = view;
    this.#lastSize = promptTokensOf(charged.usage);
    bill.cost += cost;
    bill.tokens += this.#lastSize;
    bill.rewrites += Number(charged.rewrote);
    return charged.usage;
  }
}

/** Prices a conversation as the policy would have sent it, cache rewrites, recalls and compactions included. */
export async function simulate(setup: Simulation): Promise<Bill> {
  const run = new Run(setup);
  for (const [index, stretch] of setup.stretches.entries()) {
    const compacted = setup.stretches[index - 1];
    for (const message of compacted ? run.enter(stretch, compacted) : stretch.messages) {
      const call = stretch.calls.get(message);
      await (call ? run.answer(message, call, stretch) : run.receive(message));
    }
  }
  return run.bill;
}
