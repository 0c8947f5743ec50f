/** OpenCode: a session's `info` with its `messages`, which may also follow it one by one. */
import { type Json, objectOf, objectsOf, openCodeDialect, openCodeUsage } from "@contextclaw/wire";
import { hasTokens, type RecordedMessage, type Session } from "../../session.ts";
import { stringOf, timeOf } from "../fields.ts";
import { History } from "../history.ts";
import { SideCalls } from "../side-calls.ts";
import type { Parser, ParserContext, TranscriptFormat } from "./format.ts";
import { fromVersion2 } from "./opencode-v2.ts";

const isSession = ({ info, messages }: Json): boolean => Array.isArray(messages) && "id" in objectOf(info);
const isMessage = ({ info, parts }: Json): boolean => Array.isArray(parts) && "role" in objectOf(info);
const createdAt = ({ time }: Json) => timeOf(objectOf(time).created);

/** The plugin's own, so that the engine's journal and the ledger know each item by the same content. */
const { read } = openCodeDialect();

/** From then on, the output is recorded without the reasoning. */
const REASONING_APART_SINCE = Date.UTC(2026, 3, 1);

/** Older releases recorded no total, and the output as the provider counts it: OpenAI's includes the reasoning. */
function usageIn(step: Json, info: Json) {
  const tokens = objectOf(step.tokens);
  const isOld = tokens.total === undefined && (createdAt(info) ?? Infinity) < REASONING_APART_SINCE;
  const isIncluded = isOld && /(?:^|\/)(?:gpt-|o\d|codex)/.test(stringOf(info.modelID) ?? "");
  return openCodeUsage(isIncluded ? { ...step, tokens: { ...tokens, reasoning: 0 } } : step);
}

class OpenCodeParser implements Parser {
  readonly #context: ParserContext;
  readonly #history: History;
  /** Each message's place, by its id. */
  readonly #numbers = new Map<unknown, number>();
  #header: Json = {};
  /** The first message that the coming summary leaves in place. */
  #keepFrom: number | undefined;
  #onPlan = false;
  readonly #sideCalls = new SideCalls();

  constructor(context: ParserContext) {
    this.#context = context;
    this.#history = new History(context.onMessage);
  }

  add(entry: Json): void {
    if (isSession(entry)) this.#header = objectOf(entry.info);
    for (const message of isSession(entry) ? objectsOf(entry.messages) : [entry]) {
      // A row of the database has the type beside its `data`.
      const own = isMessage(message) ? message : fromVersion2({ ...objectOf(message.data), ...message });
      if (own) this.#addMessage(message.id, objectOf(own.info), objectsOf(own.parts));
    }
  }

  take(cut: boolean): Session[] {
    if (!cut) this.#sideCalls.settle(this.#history);
    const { source, fallbackId } = this.#context;
    const { id, directory, location, title, parentID } = this.#header;
    return [
      {
        id: stringOf(id) ?? fallbackId,
        format: "opencode",
        agent: "opencode",
        project: stringOf(directory ?? objectOf(location).directory),
        title: stringOf(title) ?? source.title,
        parentId: stringOf(parentID) ?? source.parentId,
        ...(this.#onPlan && { subscription: true }),
        source,
        stretches: this.#history.take(cut),
      },
    ];
  }

  #addMessage(id: unknown, info: Json, parts: Json[]): void {
    const number = this.#numbers.size;
    this.#numbers.set(id ?? info.id, number);
    const compaction = parts.find(({ type }) => type === "compaction");
    if (compaction) this.#keepFrom = this.#numbers.get(compaction.tail_start_id ?? null);
    const timestamp = createdAt(info);
    // A fork starts with copies, which keep their times.
    const inherited = (timestamp ?? Infinity) < (createdAt(this.#header) ?? 0);
    const messages = read({ info, parts }, number, []).map(
      ({ parts: blocks, ...fields }): RecordedMessage => ({
        ...fields,
        timestamp,
        content: blocks.map(({ block }) => block),
        ...(inherited && { inherited }),
      }),
    );
    const [first] = messages;
    const isSummary = first?.role === "compactionSummary";
    if (isSummary && info.finish && !info.error) {
      this.#history.restart("compaction", messages, this.#keepFrom);
      if ((timestamp ?? Number.NaN) < (this.#context.neededSince ?? 0)) this.#history.forgetEarlier();
    }
    if (info.role === "assistant" && !inherited) this.#bill(info, parts, first);
    if (!isSummary) for (const message of messages) this.#history.add(message, number);
  }

  /** A summary, and a reply that failed or said nothing, were paid for too. */
  #bill(info: Json, parts: Json[], reply: RecordedMessage | undefined): void {
    // Of a reply that took several requests, `info` has only the last one's tokens.
    const steps = parts.filter(({ type }) => type === "step-finish");
    const calls = (steps.length > 1 ? steps : [info]).map((step) => usageIn(step, info)).filter(hasTokens);
    const usage = calls.pop();
    if (!usage) return;
    const [model, provider] = [stringOf(info.modelID), stringOf(info.providerID)];
    // A login to a plan keeps the maker's id. All that shows it is that OpenCode then charges nothing.
    this.#onPlan ||= info.cost === 0 && (provider === "openai" || provider === "anthropic");
    for (const earlier of calls) this.#sideCalls.beforeNext({ ...earlier, model, provider });
    const timestamp = createdAt(info);
    const callKey = `opencode ${timestamp} ${usage.input} ${usage.cacheRead} ${usage.cacheWrite} ${usage.output}`;
    if (reply?.role === "assistant") {
      Object.assign(reply, { usage, callKey });
      this.#sideCalls.replied(usage);
    } else this.#sideCalls.beforeNext({ ...usage, model, provider, timestamp, callKey });
  }
}

export const openCodeFormat: TranscriptFormat = {
  recognises: (entry) => isSession(entry) || isMessage(entry),
  opensNext: isSession,
  parser: (context) => new OpenCodeParser(context),
};
