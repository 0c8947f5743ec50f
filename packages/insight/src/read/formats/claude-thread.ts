import { type Block, promptTokensOf, textOf } from "@contextclaw/core";
import { type Json, objectOf, usageOf } from "@contextclaw/wire";
import type { RecordedMessage, Stretch } from "../../session.ts";
import { stringOf, timeOf } from "../fields.ts";
import { History, type Position } from "../history.ts";
import { blocksFrom, ToolNames } from "./content.ts";

/** Beyond this, the request was retried or resumed, and did not follow straight on its input. */
const LONGEST_WAIT_MS = 10 * 60_000;

/** One conversation in a Claude Code transcript: the main one, or a sub-agent's. */
export class ClaudeThread {
  readonly #history: History;
  readonly #tools = new ToolNames();
  readonly #replies = new Map<unknown, RecordedMessage & { content: Block[] }>();
  readonly #positions = new Map<unknown, Position>();

  constructor(onMessage?: (message: RecordedMessage) => void) {
    this.#history = new History(onMessage);
  }

  has(uuid: unknown): boolean {
    return this.#positions.has(uuid);
  }

  add(entry: Json): void {
    const repeated = this.has(entry.uuid);
    if (entry.type === "assistant") this.#addReply(entry, repeated);
    if (repeated) return;
    if (entry.type === "user") this.#addUser(entry);
    else if (entry.subtype === "compact_boundary") this.#history.restart("compaction");
    if (typeof entry.uuid === "string") this.#positions.set(entry.uuid, this.#history.position);
  }

  take(cut: boolean): Stretch[] {
    const stretches = this.#history.take(cut);
    const open = this.#history.position.stretch.messages;
    for (const [id, reply] of this.#replies) if (!open.includes(reply)) this.#replies.delete(id);
    this.#positions.clear();
    return stretches;
  }

  /** A call has a line for each block. They repeat its usage, and the output count grows. */
  #addReply(entry: Json, repeated: boolean): void {
    const fields = objectOf(entry.message);
    if (fields.model === "<synthetic>") return;
    const id = stringOf(fields.id ?? entry.requestId ?? entry.uuid);
    let reply = id === undefined ? undefined : this.#replies.get(id);
    if (!reply) {
      reply = { role: "assistant", content: [], model: stringOf(fields.model), timestamp: this.#requestTime(entry) };
      this.#replies.set(id, reply);
      this.#history.add(reply);
    }
    const usage = usageOf(fields.usage);
    if (usage && usage.output >= (reply.usage?.output ?? 0)) {
      reply.usage = usage;
      if (id) reply.callKey = `${id} ${promptTokensOf(usage)}`;
    }
    if (repeated && reply.content.length > 0) return;
    const blocks = blocksFrom(fields.content);
    this.#tools.note(blocks);
    reply.content = reply.content.concat(blocks);
  }

  #requestTime(entry: Json): number | undefined {
    const answered = timeOf(entry.timestamp);
    const last = this.#history.last;
    const asked = last?.role === "assistant" ? undefined : last?.timestamp;
    if (asked === undefined || answered === undefined) return answered;
    return asked <= answered && answered - asked < LONGEST_WAIT_MS ? asked : answered;
  }

  #addUser(entry: Json): void {
    const messages = this.#tools.splitUser(objectOf(entry.message).content, timeOf(entry.timestamp));
    if (messages[0]?.role === "user") this.#followRewind(entry.parentUuid);
    for (const message of messages) {
      const { timestamp } = message;
      this.#history.add(
        entry.isCompactSummary ? { role: "compactionSummary", summary: textOf(message), timestamp } : message,
      );
    }
  }

  /** Parallel tool calls and hooks fork the tree too. It is a rewind only where a prompt takes another's place. */
  #followRewind(parentUuid: unknown): void {
    const parent = this.#positions.get(parentUuid);
    if (parent?.stretch.messages[parent.length]?.role !== "user") return;
    if (parent.stretch.messages.slice(parent.length).some(({ role }) => role === "assistant"))
      this.#history.moveTo(parent);
  }
}
