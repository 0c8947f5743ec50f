import type { Block } from "@contextclaw/core";
import { isRecord } from "@contextclaw/core";
import { amountOf, type Json, objectOf, type RecordedUsage, usageOf } from "@contextclaw/wire";
import type { RecordedMessage, Session } from "../../session.ts";
import { listOf, stringOf, timeOf } from "../fields.ts";
import { History } from "../history.ts";
import { inputMessageOf, replyBlocksOf, ToolNames } from "./content.ts";
import type { Parser, ParserContext, TranscriptFormat } from "./format.ts";

/**
 * A fork's file starts with a copy of its parent's lines, all stamped at nearly the same time. A pause this long ends
 * the copy.
 */
const COPY_PAUSE_MS = 1000;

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
  #meta: Json | undefined;
  #model: string | undefined;
  #contextWindow: number | undefined;
  #time: number | undefined;
  #copying = false;
  /** The reply whose usage has not come yet. */
  #open: Reply | undefined;
  #total: RecordedUsage | undefined;
  #lastCount: string | undefined;

  constructor(context: ParserContext) {
    this.#context = context;
    this.#history = new History(context.onMessage);
  }

  add(entry: Json): void {
    const payload = objectOf(entry.payload);
    const time = timeOf(entry.timestamp);
    if (this.#copying && this.#endsCopy(payload, time)) this.#copying = false;
    this.#time = time;
    if (entry.type === "session_meta") {
      this.#copying = this.#meta !== undefined && payload.id !== this.#meta.id;
      this.#meta ??= payload;
    } else if (entry.type === "turn_context") this.#model = stringOf(payload.model) ?? this.#model;
    else if (entry.type === "response_item") this.#addItem(payload);
    else if (entry.type === "compacted") this.#compact(payload);
    else if (payload.type === "token_count" && isRecord(payload.info)) this.#addUsage(payload.info);
  }

  take(cut: boolean): Session[] {
    const { source, fallbackId } = this.#context;
    const meta = this.#meta ?? {};
    const spawn = objectOf(objectOf(objectOf(meta.source).subagent).thread_spawn);
    return [
      {
        id: stringOf(meta.id) ?? fallbackId,
        format: "codex",
        agent: "codex",
        project: stringOf(meta.cwd),
        title: stringOf(meta.agent_nickname),
        parentId: stringOf(meta.forked_from_id ?? spawn.parent_thread_id),
        contextWindow: this.#contextWindow,
        source,
        stretches: this.#history.take(cut),
      },
    ];
  }

  #endsCopy(payload: Json, time: number | undefined): boolean {
    // Ids are UUIDv7, which sort by time, so the fork's own turns come after its id.
    const turn = stringOf(payload.turn_id) ?? "";
    if (turn[14] === "7" && turn > (stringOf(this.#meta?.id) ?? "")) return true;
    return time !== undefined && this.#time !== undefined && time - this.#time >= COPY_PAUSE_MS;
  }

  #push(message: RecordedMessage): void {
    if (this.#copying) message.inherited = true;
    this.#history.add(message);
  }

  #reply(): Reply {
    if (this.#open) return this.#open;
    const last = this.#history.last;
    const timestamp = (last?.role === "assistant" ? undefined : last?.timestamp) ?? this.#time;
    this.#open = { role: "assistant", content: [], model: this.#model, timestamp };
    this.#push(this.#open);
    return this.#open;
  }

  #addItem(item: Json): void {
    const blocks = replyBlocksOf(item);
    if (blocks) {
      // Without any usage, only a result shows where a reply ends.
      if (this.#lastCount === undefined && this.#history.last !== this.#open) this.#open = undefined;
      this.#tools.note(blocks);
      const reply = this.#reply();
      reply.content = reply.content.concat(blocks);
      return;
    }
    const message = inputMessageOf(item, this.#tools, this.#time);
    if (message?.role === "user") this.#open = undefined;
    if (message) this.#push(message);
  }

  /** The event repeats, and tells of a new call only when the running total has moved. */
  #addUsage(info: Json): void {
    this.#contextWindow = amountOf(info.model_context_window) || this.#contextWindow;
    const total = usageOf(info.total_token_usage);
    const usage = usageOf(info.last_token_usage) ?? growthOf(total, this.#total);
    const count = JSON.stringify(total ?? usage);
    if (!usage || count === this.#lastCount) return;
    this.#lastCount = count;
    this.#total = total;
    if (usage.input + usage.cacheRead + usage.output === 0) return;
    const reply = this.#reply();
    reply.usage = usage;
    reply.callKey = `${stringOf(this.#meta?.id)} ${this.#time} ${total?.input} ${total?.output}`;
    this.#open = undefined;
  }

  #compact(payload: Json): void {
    const summary = stringOf(payload.message);
    const items = listOf(payload.replacement_history).map(objectOf);
    const kept = items.flatMap((item) => inputMessageOf(item, this.#tools, this.#time) ?? []);
    for (const message of kept) message.inherited = true;
    const head = kept.length === 0 && summary ? [{ role: "compactionSummary", summary, timestamp: this.#time }] : kept;
    this.#history.restart("compaction", head);
    this.#open = undefined;
  }
}

const ENTRY_TYPES = new Set<unknown>(["session_meta", "response_item", "event_msg", "turn_context"]);

export const codexFormat: TranscriptFormat = {
  recognises: (entry) => ENTRY_TYPES.has(entry.type) && isRecord(entry.payload),
  // A fork's own header is followed at once by its parent's.
  opensNext: (entry, previous) => entry.type === "session_meta" && previous.type !== "session_meta",
  parser: (context) => new CodexParser(context),
};
