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

/** A provider's ids have a long run of letters and digits. Any other may be one that a gateway gives to every reply. */
const RANDOM_ID = /(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{20}/i;

/** A call has a line for each block. They repeat its usage, and the output count grows. */
interface Call {
  reply: RecordedMessage & { content: Block[] };
  /** The uuids of its lines, and of the entry that it answers. */
  lines: Set<unknown>;
  /** How many prompts came before it. */
  prompts: number;
  /** Its id may be another call's too, so its key includes its time and its request's id. */
  isShared: boolean;
  /** When it was requested, or if it calls a tool, the time of that line: a sub-agent's progress shows no other. */
  time: number | undefined;
}

/** Whether a line with the id of this call belongs to a later one. */
function isLaterCall(call: Call, entry: Json, usage: RecordedUsage | undefined, prompts: number): boolean {
  if (entry.parentUuid !== undefined && call.lines.has(entry.parentUuid)) return false;
  if (prompts > call.prompts && (call.isShared || !entry.requestId)) return true;
  const [before = 0, now = 0] = [call.reply.usage, usage].map((each) => each && promptTokensOf(each));
  if (before === 0 || now === 0 || before === now) return false;
  // While the output still counts 1 or less, the stream has just begun, and its end may correct the prompt's size.
  const mayCorrect = (call.reply.usage?.output ?? 0) <= 1 && (usage?.output ?? 0) > 1;
  return !mayCorrect || (call.isShared && now > before && !objectOf(entry.message).stop_reason);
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
  #prompts = 0;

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
    if (call && repeated && call.isShared && !call.lines.has(entry.uuid)) return;
    if (!call || (!repeated && isLaterCall(call, entry, usage, this.#prompts))) {
      const timestamp = this.#requestTime(entry);
      call = {
        reply: { role: "assistant", content: [], model: stringOf(fields.model), timestamp },
        lines: new Set([entry.parentUuid]),
        prompts: this.#prompts,
        isShared: call !== undefined || !RANDOM_ID.test(id ?? ""),
        time: timestamp,
      };
      this.#replies.set(name, call);
      this.#history.add(call.reply);
    }
    const { reply, lines } = call;
    lines.add(entry.uuid);
    if (usage && usage.output >= (reply.usage?.output ?? 0)) {
      const charged = amountOf(entry.costUSD) || reply.usage?.charged;
      reply.usage = charged ? { ...usage, charged } : usage;
    }
    if (!repeated || reply.content.length === 0) {
      const blocks = blocksFrom(fields.content);
      if (call.isShared && blocks.some(isToolCall) && !reply.content.some(isToolCall))
        call.time = timeOf(entry.timestamp);
      this.#tools.note(blocks);
      reply.content = reply.content.concat(blocks);
    }
    if (id && reply.usage)
      reply.callKey = `${call.isShared ? `${name} ${call.time}` : id} ${promptTokensOf(reply.usage)}`;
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
    if (messages[0]?.role === "user") {
      // What a tool adds in the user's name, such as a skill's text, may stand between the lines of one call.
      if (!entry.isMeta || this.#history.last?.role === "assistant") this.#prompts++;
      this.#followRewind(entry.parentUuid);
    }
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
