import { isDeepStrictEqual } from "node:util";
import { type Block, isRecord } from "@contextclaw/core";
import { amountOf, type Json, objectOf, type RecordedUsage, toolParts, usageOf } from "@contextclaw/wire";
import { hasTokens, type RecordedMessage, type Session } from "../../session.ts";
import { listOf, stringOf, timeOf } from "../fields.ts";
import { History } from "../history.ts";
import { PrefixTally } from "../prefix-tally.ts";
import { type Instruction, instructionOf, instructionTextsOf } from "./codex-instructions.ts";
import { inputMessageOf, replyBlocksOf, ToolNames } from "./content.ts";
import type { Parser, ParserContext, TranscriptFormat } from "./format.ts";

/**
 * A fork's file starts with a copy of its parent's lines, all stamped at nearly the same time. A pause this long ends
 * the copy.
 */
const COPY_PAUSE_MS = 1000;

/** When an id was made, as text that sorts. Ids are UUIDv7, but for those of old versions. */
const madeAt = (id: unknown): string | undefined =>
  typeof id === "string" && id[14] === "7" ? id.slice(0, 13) : undefined;

/** The session that this one was forked from, or that spawned it as a sub-agent. */
const parentOf = ({ forked_from_id, source }: Json = {}): string | undefined =>
  stringOf(forked_from_id ?? objectOf(objectOf(objectOf(source).subagent).thread_spawn).parent_thread_id);

type Reply = RecordedMessage & { content: Block[] };

function growthOf(total: RecordedUsage | undefined, before: RecordedUsage | undefined): RecordedUsage | undefined {
  if (!total || !before) return total;
  const grown = (bucket: "input" | "output" | "cacheRead" | "cacheWrite") =>
    Math.max(0, total[bucket] - before[bucket]);
  return {
    input: grown("input"),
    output: grown("output"),
    cacheRead: grown("cacheRead"),
    cacheWrite: grown("cacheWrite"),
  };
}

class CodexParser implements Parser {
  readonly #context: ParserContext;
  readonly #history: History;
  readonly #tools = new ToolNames();
  readonly #prefix = new PrefixTally();
  #meta: Json | undefined;
  #subscription: true | undefined;
  #hasBegun = false;
  /** From the start or a compaction until the first reply, instructions are a part of the prefix. */
  #opening: Instruction[] | undefined = [];
  #model: string | undefined;
  #contextWindow: number | undefined;
  #time: number | undefined;
  #copying = false;
  /** The reply whose usage has not come yet. */
  #open: Reply | undefined;
  #total: RecordedUsage | undefined;
  #lastCount: string | undefined;
  /** The next count repeats a usage record. */
  #isRecorded = false;
  /** The reply that the last count billed, which a usage record may yet repeat. */
  #counted: Reply | undefined;

  constructor(context: ParserContext) {
    this.#context = context;
    this.#history = new History(context.onMessage);
  }

  add(entry: Json): void {
    const payload = objectOf(entry.payload);
    const time = timeOf(entry.timestamp);
    this.#copying = this.#isCopied(payload, time);
    this.#time = time;
    if (objectOf(payload.rate_limits).plan_type) this.#subscription = true;
    if (entry.type === "session_meta") this.#addHeader(payload);
    else if (entry.type === "turn_context") this.#model = stringOf(payload.model) ?? this.#model;
    else if (entry.type === "response_item") this.#addItem(payload);
    else if (entry.type === "compacted") this.#compact(payload);
    else if (entry.type === "token_usage_record") this.#addRecord(payload);
    else if (payload.type === "token_count" && isRecord(payload.info)) this.#addCount(payload.info);
  }

  take(cut: boolean): Session[] {
    const { source, fallbackId } = this.#context;
    const meta = this.#meta ?? {};
    return [
      {
        id: stringOf(meta.id) ?? fallbackId,
        format: "codex",
        agent: "codex",
        project: stringOf(meta.cwd),
        title: stringOf(meta.agent_nickname),
        parentId: parentOf(meta),
        contextWindow: this.#contextWindow,
        prefix: this.#prefix.parts,
        subscription: this.#subscription,
        // Newer versions point to the parent's lines, and do not copy them.
        resumed: isRecord(meta.history_base) || undefined,
        source,
        stretches: this.#history.take(cut),
      },
    ];
  }

  /** A fork copies its parent's lines, with or without their header. Either header may be written again later. */
  #addHeader(header: Json): void {
    this.#copying = this.#meta ? header.id !== this.#meta.id : Boolean(header.forked_from_id);
    this.#meta ??= header;
    if (header === this.#meta) this.#prefix.state("dynamic tools", toolParts(header.dynamic_tools));
  }

  #isCopied(payload: Json, time: number | undefined): boolean {
    const [turn, session] = [madeAt(payload.turn_id), madeAt(this.#meta?.id)];
    if (turn && session && (this.#copying || parentOf(this.#meta))) return turn < session;
    return this.#copying && !((time ?? Number.NaN) - (this.#time ?? Number.NaN) >= COPY_PAUSE_MS);
  }

  get #baseText(): string | undefined {
    const base = this.#meta?.base_instructions;
    return stringOf(objectOf(base).text ?? base);
  }

  /** They open every request, though only the header may have them. */
  #baseInstructions(): RecordedMessage[] {
    const text = this.#baseText;
    return text ? [this.#noted(instructionOf(text, this.#time, "base instructions"))] : [];
  }

  #noted(instruction: Instruction): RecordedMessage {
    this.#opening?.push(instruction);
    const label = instruction.message.added?.label;
    const alike = this.#opening?.filter(({ message }) => message.added?.label === label);
    if (alike)
      this.#prefix.state(
        `text ${label}`,
        alike.flatMap(({ parts }) => parts),
        true,
      );
    return instruction.message;
  }

  /** The messages of an item that the model did not write. */
  #inputsOf(item: Json): RecordedMessage[] {
    if (item.type === "additional_tools" && this.#opening) this.#prefix.state("tools", toolParts(item.tools));
    const message = inputMessageOf(item, this.#tools, this.#time);
    const texts = message && instructionTextsOf(message);
    if (!texts) return message ? [message] : [];
    return texts.filter((text) => text !== this.#baseText).map((text) => this.#noted(instructionOf(text, this.#time)));
  }

  #begin(): void {
    if (this.#hasBegun) return;
    this.#hasBegun = true;
    for (const message of this.#baseInstructions()) this.#push(message);
  }

  #push(message: RecordedMessage): void {
    if (this.#copying) message.inherited = true;
    this.#history.add(message);
  }

  #reply(): Reply {
    if (this.#open) return this.#open;
    this.#begin();
    this.#opening = undefined;
    const last = this.#history.last;
    const timestamp = (last?.role === "assistant" ? undefined : last?.timestamp) ?? this.#time;
    const provider = stringOf(this.#meta?.model_provider);
    this.#open = { role: "assistant", content: [], model: this.#model, provider, timestamp };
    this.#push(this.#open);
    return this.#open;
  }

  #addItem(item: Json): void {
    const blocks = replyBlocksOf(item);
    if (blocks) {
      // Without any usage, only a result shows where a reply ends.
      if (this.#lastCount === undefined && !this.#isRecorded && this.#history.last !== this.#open)
        this.#open = undefined;
      this.#tools.note(blocks);
      const reply = this.#reply();
      reply.content = reply.content.concat(blocks);
      return;
    }
    this.#begin();
    for (const message of this.#inputsOf(item)) {
      if (message.role === "user") this.#open = undefined;
      this.#push(message);
    }
  }

  /** Newer versions write one for every response. A compaction's is in no count. */
  #addRecord(record: Json): void {
    const usage = usageOf(record.usage);
    if (!usage) return;
    const isRepeat = !this.#open && isDeepStrictEqual(this.#counted?.usage, usage);
    if (isRepeat) this.#open = this.#counted;
    this.#counted = undefined;
    this.#isRecorded = !isRepeat;
    const total = usageOf(record.thread_token_usage) ?? usage;
    const key = `${stringOf(record.thread_id)} ${stringOf(record.response_id)} ${total.input} ${total.output}`;
    this.#bill(usage, key, stringOf(record.model));
  }

  /** The event repeats, and tells of a new call only when the running total has moved. */
  #addCount(info: Json): void {
    this.#contextWindow = amountOf(info.model_context_window) || this.#contextWindow;
    const total = usageOf(info.total_token_usage);
    const usage = usageOf(info.last_token_usage) ?? growthOf(total, this.#total);
    const count = JSON.stringify(total ?? usage);
    if (!usage || count === this.#lastCount) return;
    this.#lastCount = count;
    this.#total = total;
    if (!this.#isRecorded)
      this.#counted = this.#bill(usage, `${stringOf(this.#meta?.id)} ${this.#time} ${total?.input} ${total?.output}`);
    this.#isRecorded = false;
  }

  #bill(usage: RecordedUsage, callKey: string, model?: string): Reply | undefined {
    if (!hasTokens(usage)) return undefined;
    const reply = Object.assign(this.#reply(), { usage, callKey }, model && { model });
    this.#open = undefined;
    return reply;
  }

  #compact(payload: Json): void {
    const summary = stringOf(payload.message);
    const items = listOf(payload.replacement_history).map(objectOf);
    this.#opening = [];
    this.#hasBegun = true;
    const base = this.#baseInstructions();
    const kept = items.flatMap((item) => this.#inputsOf(item));
    for (const message of [...base, ...kept]) message.inherited = true;
    const head = kept.length === 0 && summary ? [{ role: "compactionSummary", summary, timestamp: this.#time }] : kept;
    this.#history.restart("compaction", [...base, ...head]);
    this.#isRecorded = false;
    this.#open = undefined;
  }
}

/** A header that is written again is newer than the line before it, and tells of a session that is older. */
function isRepeated(header: Json, previous: Json): boolean {
  const [created, before, written] = [objectOf(header.payload), previous, header].map((each) => timeOf(each.timestamp));
  return created !== undefined && before !== undefined && created <= before && before <= (written ?? before);
}

const ENTRY_TYPES = new Set<unknown>([
  "session_meta",
  "response_item",
  "event_msg",
  "turn_context",
  "token_usage_record",
]);

export const codexFormat: TranscriptFormat = {
  recognises: (entry) => ENTRY_TYPES.has(entry.type) && isRecord(entry.payload),
  // A fork's own header is followed at once by its parent's.
  opensNext: (entry, previous) =>
    entry.type === "session_meta" && previous.type !== "session_meta" && !isRepeated(entry, previous),
  parser: (context) => new CodexParser(context),
};
