/** OpenClaw and pi: a list of entries in version 1, and a tree of them since version 2. */
import { basename } from "node:path";
import { isRecord } from "@contextclaw/core";
import { type Json, objectOf, type RecordedUsage, usageOf } from "@contextclaw/wire";
import { hasTokens, type RecordedMessage, type Session } from "../../session.ts";
import { stringOf, timeOf } from "../fields.ts";
import { History, type Position } from "../history.ts";
import { PrefixTally } from "../prefix-tally.ts";
import { SideCalls } from "../side-calls.ts";
import { blocksFrom } from "./content.ts";
import type { Parser, ParserContext, TranscriptFormat } from "./format.ts";
import { readStatedPrefix } from "./stated-prefix.ts";

/** Blocks stay as the host wrote them, since the engine knows its items by their content. */
export function openClawMessage(fields: Json, fallbackTime?: number): RecordedMessage | undefined {
  // `details` is for display, and never sent.
  const { details: _details, ...rest } = fields;
  if (typeof rest.role !== "string" || rest.excludeFromContext === true) return undefined;
  const message = rest as unknown as RecordedMessage;
  if (typeof rest.content !== "string" && rest.content !== undefined)
    message.content = Array.isArray(rest.content) ? rest.content.filter(isRecord).map(checkedBlock) : [];
  message.timestamp = timeOf(rest.timestamp) ?? fallbackTime;
  // The host turns a command that the user ran into text only as it sends it.
  if (message.role === "bashExecution") message.content ??= `${stringOf(rest.command)}\n${stringOf(rest.output) ?? ""}`;
  if (message.role === "toolResult") message.toolName = stringOf(rest.toolName);
  if (message.role !== "assistant") return message;
  message.model = stringOf(rest.model);
  message.provider = stringOf(rest.provider);
  message.usage = usageOf(rest.usage);
  for (const field of ["clientTtlMs", "restoredTokens"] as const)
    if (typeof rest[field] !== "number") delete message[field];
  return message;
}

function checkedBlock(block: Json): { type: string } {
  const sound =
    block.type === "toolCall"
      ? isRecord(block.arguments)
      : block.type !== "thinking" || typeof block.thinking === "string";
  return sound ? (block as { type: string }) : (blocksFrom(block)[0] ?? { type: "unknown" });
}

/** A fork or an archive copies entries, times and all. */
const callKeyOf = (id: unknown, time: number | undefined, { input, cacheRead, cacheWrite, output }: RecordedUsage) =>
  time === undefined ? undefined : `${stringOf(id)} ${time} ${input} ${cacheRead} ${cacheWrite} ${output}`;

/** By the first word of the User-Agent that the proxy was sent. */
const CLIENTS = { "claude-code": /^claude-cli$/, codex: /^codex/, gemini: /^GeminiCLI/ };

const agentNamed = (client = ""): string | undefined =>
  Object.entries(CLIENTS).find(([, name]) => name.test(client))?.[0];

class OpenClawParser implements Parser {
  readonly #context: ParserContext;
  readonly #history: History;
  readonly #nodes = new Map<unknown, { position: Position; number: number }>();
  readonly #sideCalls = new SideCalls();
  readonly #prefix = new PrefixTally();
  #header: Json = {};
  #subscription: true | undefined;
  #client: string | undefined;
  /** Whether its first entry has a parent, which the file then lacks. */
  #resumed: boolean | undefined;
  /** When a fork was made, for as long as the entries that it copied last. */
  #forkedAt: number | undefined;
  #model: string | undefined;
  #number = -1;
  /** Where an entry that names no parent goes. */
  #tip: Position;

  constructor(context: ParserContext) {
    this.#context = context;
    this.#history = new History(context.onMessage);
    this.#tip = this.#history.start;
  }

  add(entry: Json): void {
    this.#number++;
    if (entry.type === "session") {
      this.#header = entry;
      if (entry.parentSession ?? entry.branchedFrom) this.#forkedAt = timeOf(entry.timestamp);
    }
    this.#model = stringOf(entry.modelId) ?? this.#model;
    if (entry.type === "session") return;
    readStatedPrefix(entry, this.#prefix);
    if (objectOf(entry.prefix).subscription === true) this.#subscription = true;
    this.#client ??= agentNamed(stringOf(objectOf(entry.prefix).client));
    if (entry.id !== undefined)
      this.#resumed ??= typeof entry.parentId === "string" && entry.parentId !== this.#header.id;
    if (entry.type === "keep_alive") {
      this.#addKeepAlive(entry);
      return;
    }
    if (this.#forkedAt !== undefined && (timeOf(entry.timestamp) ?? 0) >= this.#forkedAt) this.#endCopies();
    this.#billSideCall(entry);
    // Side entries hang in the tree without moving the conversation.
    const aside = entry.appendMode === "side" && entry.type !== "leaf" && !objectOf(entry.message).usage;
    if (!aside)
      this.#tip = this.#apply(entry, this.#positionOf(entry.type === "leaf" ? entry.targetId : entry.parentId));
    if (entry.id !== undefined) this.#nodes.set(entry.id, { position: this.#tip, number: this.#number });
  }

  take(cut: boolean): Session[] {
    if (!cut && this.#forkedAt !== undefined) this.#endCopies();
    if (!cut) this.#sideCalls.settle(this.#history);
    const stretches = this.#history.take(cut);
    this.#nodes.clear();
    this.#tip = this.#history.position;
    const { source, fallbackId } = this.#context;
    const parent = stringOf(this.#header.parentSession ?? this.#header.branchedFrom);
    return [
      {
        id: source.sessionId ?? stringOf(this.#header.id) ?? fallbackId,
        format: "openclaw",
        agent: source.agent ?? "openclaw",
        project: stringOf(this.#header.cwd),
        title: source.title,
        parentId: source.parentId ?? (parent && basename(parent, ".jsonl").replace(/^.*Z_/, "")),
        prefix: this.#prefix.parts,
        subscription: this.#subscription,
        client: this.#client,
        resumed: this.#resumed || undefined,
        source,
        stretches,
      },
    ];
  }

  #endCopies(): void {
    this.#forkedAt = undefined;
    this.#sideCalls.forget();
  }

  /** Any entry may carry usage: a summary, the host's own cache warming, or a tool that called a model. */
  #billSideCall(entry: Json): void {
    const fields = entry.type === "message" ? objectOf(entry.message) : entry;
    const usage = fields.role === "assistant" ? undefined : usageOf(fields.usage);
    if (!usage || !hasTokens(usage)) return;
    const timestamp = timeOf(entry.timestamp);
    const call = {
      ...usage,
      model: stringOf(fields.model) ?? this.#model,
      provider: stringOf(fields.provider),
      timestamp,
      callKey: callKeyOf(entry.id, timestamp, usage),
    };
    if ("summary" in entry) this.#sideCalls.beforeNext(call);
    else this.#sideCalls.afterLast(call);
  }

  /** The proxy's. It is billed with the call that it repeated. */
  #addKeepAlive({ parentId, model, usage }: Json): void {
    const { stretch, length } = this.#positionOf(parentId);
    const [repeated, used] = [stretch.messages[length - 1]?.usage, usageOf(usage)];
    if (repeated && used)
      repeated.sideCalls = [...(repeated.sideCalls ?? []), { ...used, model: stringOf(model), keepAlive: true }];
  }

  #positionOf(id: unknown): Position {
    return id === null ? this.#history.start : (this.#nodes.get(id)?.position ?? this.#tip);
  }

  #apply(entry: Json, parent: Position): Position {
    const message = this.#messageOf(entry);
    if (!message && entry.type !== "reset") return parent;
    this.#history.moveTo(parent);
    if (entry.type === "compaction" || entry.type === "reset") {
      const byIndex = typeof entry.firstKeptEntryIndex === "number" ? entry.firstKeptEntryIndex : undefined;
      const keepFrom = this.#nodes.get(entry.firstKeptEntryId)?.number ?? byIndex;
      this.#history.restart(entry.type, message ? [message] : [], keepFrom);
      if ((timeOf(entry.timestamp) ?? Number.NaN) < (this.#context.neededSince ?? 0)) this.#forgetEarlier(keepFrom);
    } else if (message) this.#history.add(message, this.#number);
    return this.#history.position;
  }

  /** A later compaction may still name an entry that this one kept. */
  #forgetEarlier(keepFrom = this.#number): void {
    this.#history.forgetEarlier();
    for (const [id, { number }] of this.#nodes) if (number < keepFrom) this.#nodes.delete(id);
  }

  #messageOf(entry: Json): RecordedMessage | undefined {
    const timestamp = timeOf(entry.timestamp);
    const summary = stringOf(entry.summary) ?? "";
    if (entry.type === "compaction") return { role: "compactionSummary", summary, timestamp };
    if (entry.type === "branch_summary") return { role: "branchSummary", summary, timestamp };
    if (entry.type === "custom_message")
      return { role: "custom", customType: stringOf(entry.customType), content: blocksFrom(entry.content), timestamp };
    const message = entry.type === "message" ? openClawMessage(objectOf(entry.message), timestamp) : undefined;
    if (message?.role !== "assistant") {
      if (message?.usage) delete message.usage;
      return message;
    }
    this.#model = message.model ??= this.#model;
    const { usage } = message;
    if (!usage) return message;
    message.callKey = callKeyOf(stringOf(objectOf(entry.message).responseId) ?? entry.id, message.timestamp, usage);
    if (hasTokens(usage)) this.#sideCalls.replied(usage);
    return message;
  }
}

export const openClawFormat: TranscriptFormat = {
  recognises: (entry) =>
    (entry.type === "session" && "id" in entry) || (entry.type === "message" && "role" in objectOf(entry.message)),
  opensNext: (entry) => entry.type === "session",
  parser: (context) => new OpenClawParser(context),
};
