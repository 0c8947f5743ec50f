import { type Block, isRecord, isToolCall, promptTokensOf, textOf } from "@contextclaw/core";
import { amountOf, type Json, objectOf, type RecordedUsage, usageOf } from "@contextclaw/wire";
import type { RecordedMessage, Session } from "../../session.ts";
import { stringOf, timeOf } from "../fields.ts";
import { History, type Position } from "../history.ts";
import { PrefixTally } from "../prefix-tally.ts";
import { readAttachment, readPromptSnapshot } from "./claude-attachments.ts";
import { blocksFrom, ToolNames } from "./content.ts";
import type { Parser, ParserContext, TranscriptFormat } from "./format.ts";

/** Beyond this, the request was retried or resumed, and did not follow straight on its input. */
const LONGEST_WAIT_MS = 10 * 60_000;

/** A provider's ids are long and random. A shorter one is a gateway's, which may give it to every reply. */
const LEAST_ID_CHARS = 16;

/** A call has a line for each block. They repeat its usage, and the output count grows. */
interface Call {
  reply: RecordedMessage & { content: Block[] };
  /** The uuids of its lines, and of the entry that it answers. */
  lines: Set<unknown>;
  /** Its id may be another call's too, so its key includes this time. */
  time?: unknown;
}

const differInSize = (a: RecordedUsage | undefined, b: RecordedUsage | undefined): boolean =>
  !!a && !!b && promptTokensOf(a) > 0 && promptTokensOf(b) > 0 && promptTokensOf(a) !== promptTokensOf(b);

/** Whether a line with the id of this call belongs to a later one. */
function isLaterCall({ reply, lines, time }: Call, parentUuid: unknown, usage: RecordedUsage | undefined): boolean {
  if (lines.has(parentUuid)) return false;
  // Only the results of its tools come between the lines of one call.
  if (!reply.content.some(isToolCall) && time !== undefined) return true;
  // While the output still counts 1 or less, the stream has just begun, and its end may correct the prompt's size.
  return differInSize(reply.usage, usage) && (reply.usage?.output ?? 0) > 1;
}

/** One conversation in a Claude Code transcript: the main one, or a sub-agent's. */
class ClaudeThread {
  readonly #history: History;
  readonly #tools = new ToolNames();
  readonly #replies = new Map<string, Call>();
  readonly #prefix = new PrefixTally();
  /** Whether its first entry has a parent, which the file then lacks. */
  #resumed: boolean | undefined;
  readonly #positions = new Map<unknown, Position>();

  constructor(onMessage?: (message: RecordedMessage) => void) {
    this.#history = new History(onMessage);
  }

  has(uuid: unknown): boolean {
    return this.#positions.has(uuid);
  }

  add(entry: Json): void {
    if (typeof entry.uuid === "string") this.#resumed ??= typeof entry.parentUuid === "string";
    const repeated = this.has(entry.uuid);
    if (entry.type === "assistant") this.#addReply(entry, repeated);
    if (repeated) return;
    if (entry.type === "user") this.#addUser(entry);
    else if (entry.shape || objectOf(entry.attachment).type === "prompt_snapshot")
      readPromptSnapshot(entry, this.#prefix);
    else if (entry.type === "attachment") this.#addAttachment(entry);
    else if (entry.subtype === "compact_boundary") this.#history.restart("compaction");
    if (typeof entry.uuid === "string") this.#positions.set(entry.uuid, this.#history.position);
  }

  take(cut: boolean): Pick<Session, "stretches" | "prefix" | "resumed"> {
    const stretches = this.#history.take(cut);
    const open = this.#history.position.stretch.messages;
    for (const [id, { reply }] of this.#replies) if (!open.includes(reply)) this.#replies.delete(id);
    this.#positions.clear();
    return { stretches, prefix: this.#prefix.parts, resumed: this.#resumed || undefined };
  }

  #addAttachment(entry: Json): void {
    const message = readAttachment(entry, this.#prefix);
    if (message) this.#history.add(message);
  }

  #addReply(entry: Json, repeated: boolean): void {
    const fields = objectOf(entry.message);
    if (fields.model === "<synthetic>") return;
    const id = stringOf(fields.id ?? entry.requestId ?? entry.uuid);
    const usage = usageOf(fields.usage);
    const name = `${id} ${stringOf(entry.requestId)}`;
    let call = id === undefined ? undefined : this.#replies.get(name);
    if (call && repeated && call.time !== undefined && !call.lines.has(entry.uuid)) return;
    if (!call || (!repeated && isLaterCall(call, entry.parentUuid, usage))) {
      const isShared = !entry.requestId && (call !== undefined || (id ?? "").length < LEAST_ID_CHARS);
      call = {
        reply: { role: "assistant", content: [], model: stringOf(fields.model), timestamp: this.#requestTime(entry) },
        lines: new Set([entry.parentUuid]),
        time: isShared ? entry.timestamp : undefined,
      };
      this.#replies.set(name, call);
      this.#history.add(call.reply);
    }
    const { reply, lines, time } = call;
    lines.add(entry.uuid);
    if (usage && usage.output >= (reply.usage?.output ?? 0)) {
      const charged = amountOf(entry.costUSD) || reply.usage?.charged;
      reply.usage = charged ? { ...usage, charged } : usage;
      if (id) reply.callKey = `${id} ${promptTokensOf(usage)}${time ? ` ${timeOf(time)}` : ""}`;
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
    const after = parent?.stretch.messages.slice(parent.length).filter(({ added }) => !added) ?? [];
    if (parent && after[0]?.role === "user" && after.some(({ role }) => role === "assistant"))
      this.#history.moveTo(parent);
  }
}

/** Sub-agents stand inline as side chains, inside `progress` entries, or in files of their own. */
class ClaudeCodeParser implements Parser {
  readonly #context: ParserContext;
  readonly #main: ClaudeThread;
  readonly #agents = new Map<string, ClaudeThread>();
  #latestAgent: ClaudeThread | undefined;
  #id: string | undefined;
  #project: string | undefined;
  #title: string | undefined;
  #subscription: true | undefined;

  constructor(context: ParserContext) {
    this.#context = context;
    this.#main = new ClaudeThread(context.onMessage);
  }

  add(entry: Json): void {
    // A resumed session starts with lines that bear its predecessor's id.
    this.#id = stringOf(entry.sessionId) ?? this.#id;
    this.#project ??= stringOf(entry.cwd);
    this.#title = stringOf(entry.customTitle ?? entry.aiTitle) ?? this.#title;
    if (entry.type === "api-request-route" && entry.credential === "login") this.#subscription = true;
    const data = objectOf(entry.data);
    if (data.type === "agent_progress")
      this.#agent(stringOf(data.agentId ?? entry.parentToolUseID) ?? "agent").add(objectOf(data.message));
    (entry.isSidechain === true ? this.#sideChain(entry) : this.#main).add(entry);
  }

  take(cut: boolean): Session[] {
    const { source, fallbackId } = this.#context;
    const id = this.#id ?? fallbackId;
    const shared = {
      format: "claude-code",
      agent: "claude-code",
      project: this.#project,
      subscription: this.#subscription,
      source,
    } as const;
    return [
      { ...shared, id, title: this.#title, ...this.#main.take(cut) },
      ...[...this.#agents].map(([name, thread]) => ({
        ...shared,
        id: `${id}/${name}`,
        parentId: id,
        ...thread.take(cut),
      })),
    ];
  }

  #agent(name: string): ClaudeThread {
    const thread = this.#agents.get(name) ?? new ClaudeThread(this.#context.onMessage);
    this.#agents.set(name, thread);
    return thread;
  }

  /** Older side chains have no agent id, and are told apart by their roots. */
  #sideChain(entry: Json): ClaudeThread {
    if (typeof entry.agentId === "string") return this.#agent(entry.agentId);
    const known = entry.parentUuid
      ? ([...this.#agents.values()].findLast((thread) => thread.has(entry.parentUuid)) ?? this.#latestAgent)
      : undefined;
    this.#latestAgent = known ?? this.#agent(stringOf(entry.uuid) ?? "agent");
    return this.#latestAgent;
  }
}

export const claudeCodeFormat: TranscriptFormat = {
  recognises: (entry) =>
    ("sessionId" in entry && "parentUuid" in entry) ||
    ((entry.type === "user" || entry.type === "assistant") && isRecord(entry.message)),
  opensNext: (entry, previous) => entry.parentUuid === null && entry.sessionId !== previous.sessionId,
  parser: (context) => new ClaudeCodeParser(context),
};
