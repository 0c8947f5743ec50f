/**
 * Gemini CLI: one object with all `messages`, or since it writes JSONL, a header and then records. A message is
 * written again whenever it changes, and `$rewindTo`, `$patch` and `$set` edit what came before.
 */
import { type Block, isRecord, type ThinkingBlock, textOf } from "@contextclaw/core";
import { type Json, objectOf, objectsOf, usageOf } from "@contextclaw/wire";
import type { RecordedMessage, Session } from "../../session.ts";
import { geminiProjectOf } from "../../sources/gemini-chats.ts";
import { listOf, stringOf, timeOf } from "../fields.ts";
import { History, type Position } from "../history.ts";
import { blocksFrom, ToolNames, textBlock, toolCall } from "./content.ts";
import type { Parser, ParserContext, TranscriptFormat } from "./format.ts";

const isHeader = ({ sessionId, projectHash }: Json): boolean =>
  typeof sessionId === "string" && typeof projectHash === "string";

/** Content is a text, one part, or a list of either. */
const partsOf = (content: unknown): Json[] =>
  [content].flat().map((part) => (typeof part === "string" ? { text: part } : objectOf(part)));

const thinking = (text: unknown): ThinkingBlock => ({ type: "thinking", thinking: stringOf(text) ?? "" });

function blocksOfPart({ text, thought, functionCall: call, inlineData }: Json): Block[] {
  if (thought) return [thinking(text)];
  if (isRecord(call)) return [toolCall(call.id, call.name, call.args)];
  const isImage = stringOf(objectOf(inlineData).mimeType)?.startsWith("image/");
  return blocksFrom(isImage ? { type: "image", source: inlineData } : stringOf(text));
}

/** The calls and thoughts stand beside the text, until an edit of the history writes them into the content. */
function replyBlocksOf({ content, thoughts, toolCalls }: Json): Block[] {
  const parts = partsOf(content);
  const blocks = parts.flatMap(blocksOfPart);
  if (parts.some(({ functionCall, thought }) => functionCall || thought)) return blocks;
  return [
    ...objectsOf(thoughts).map(({ subject, description }) =>
      thinking([subject, description].flatMap((text) => stringOf(text) || []).join("\n")),
    ),
    ...blocks,
    ...objectsOf(toolCalls).map(({ id, name, args }) => toolCall(id, name, args)),
  ];
}

/** The API's own counts, under shorter names. */
const usageIn = ({ input = 0, cached, output, thoughts, tool }: Json) =>
  usageOf({
    promptTokenCount: input,
    cachedContentTokenCount: cached,
    candidatesTokenCount: output,
    thoughtsTokenCount: thoughts,
    toolUsePromptTokenCount: tool,
  });

/** Nothing marks a compression but the form of its summary, which is sent as the user's. */
const summaryIn = ({ type, content }: Json): string | undefined =>
  type === "user"
    ? partsOf(content)
        .map(({ text }) => stringOf(text))
        .find((text) => text?.slice(-40).includes("</state_snapshot>"))
    : undefined;

class GeminiParser implements Parser {
  readonly #context: ParserContext;
  readonly #history: History;
  readonly #tools = new ToolNames();
  /** By id: each message's type, and where the history stood before it. */
  readonly #seen = new Map<unknown, { type: unknown; before?: Position }>();
  /** The last reply's calls that have a result. A result is recorded with its call, and again as the user's. */
  readonly #answered = new Set<unknown>();
  #header: Json = {};
  /** The newest message, which may be written again. */
  #newest: Json | undefined;
  #summary: string | undefined;
  /** A summary is followed by copies of the messages that it left in place. */
  #isCopying = false;
  /** Of the last prompt or result. A reply has only the time at which it ended. */
  #sentAt: number | undefined;

  constructor(context: ParserContext) {
    this.#context = context;
    this.#history = new History(context.onMessage);
  }

  add(entry: Json): void {
    const [set, patch] = [objectOf(entry.$set), objectOf(entry.$patch)];
    if (isHeader(entry)) this.#header = { ...entry, messages: undefined };
    if (set.summary) this.#header.summary = set.summary;
    if (typeof entry.$rewindTo === "string") this.#rewindTo(entry.$rewindTo);
    else if (entry.$patch)
      this.#rewrite(objectsOf(patch.updates).map((each) => ({ ...each, type: this.#seen.get(each.id)?.type })));
    else if (set.messages) this.#rewrite(objectsOf(set.messages));
    else for (const record of isHeader(entry) ? objectsOf(entry.messages) : [entry]) this.#note(record);
  }

  take(cut: boolean): Session[] {
    if (!cut) this.#enterNewest();
    const stretches = this.#history.take(cut);
    for (const seen of this.#seen.values()) seen.before = undefined;
    const { source, fallbackId } = this.#context;
    const { sessionId, projectHash, directories, summary, kind } = this.#header;
    return [
      {
        id: stringOf(sessionId) ?? fallbackId,
        format: "gemini",
        agent: "gemini",
        project: geminiProjectOf(source.path, stringOf(projectHash)) ?? stringOf(listOf(directories)[0]),
        // A sub-agent's summary is its whole answer.
        title: kind === "subagent" ? undefined : stringOf(summary),
        parentId: source.parentId,
        source,
        stretches,
      },
    ];
  }

  #note(record: Json): void {
    if (record.type === undefined || this.#seen.has(record.id)) return;
    if (record.id === undefined || record.id !== this.#newest?.id) this.#enterNewest();
    this.#newest = record;
  }

  #enterNewest(): void {
    if (this.#newest) this.#enter(this.#newest);
    this.#newest = undefined;
  }

  #rewindTo(id: string): void {
    this.#enterNewest();
    const before = this.#seen.get(id)?.before;
    if (before) this.#history.moveTo(before);
  }

  /** Only a compression starts the history again. Other edits shorten old results, which were paid for in full. */
  #rewrite(records: Json[]): void {
    this.#enterNewest();
    const start = records.findIndex((record) => (summaryIn(record) ?? this.#summary) !== this.#summary);
    for (const [at, record] of records.entries())
      if (!this.#seen.has(record.id) || (start >= 0 && at >= start)) this.#enter(record);
    this.#isCopying = false;
  }

  #enter(record: Json): void {
    const { id, type } = record;
    const isNew = !this.#seen.has(id);
    if (id !== undefined) this.#seen.set(id, { type, before: this.#history.position });
    const [summary, timestamp] = [summaryIn(record), timeOf(record.timestamp)];
    if (summary !== undefined) {
      this.#history.restart("compaction", [{ role: "compactionSummary", summary, timestamp }]);
      this.#summary = summary;
      this.#isCopying = true;
    } else if (type === "gemini") this.#enterReply(record, isNew, timestamp);
    else if (type === "user") this.#enterInput(partsOf(record.content), timestamp);
  }

  #enterReply(record: Json, isNew: boolean, endedAt: number | undefined): void {
    const content = replyBlocksOf(record);
    const usage = isNew && isRecord(record.tokens) ? usageIn(record.tokens) : undefined;
    if (usage) this.#isCopying = false;
    this.#tools.note(content);
    this.#answered.clear();
    // A resumed session of the older form is copied into a new file, ids and all.
    const callKey = usage && typeof record.id === "string" ? `gemini ${record.id} ${endedAt}` : undefined;
    const [model, timestamp] = [stringOf(record.model), this.#sentAt ?? endedAt];
    this.#push({ role: "assistant", content, model, timestamp, usage, callKey });
    this.#sentAt = undefined;
    for (const { id, result, timestamp: at } of objectsOf(record.toolCalls)) {
      const parts = typeof result === "string" ? { functionResponse: { id, response: { output: result } } } : result;
      if (parts) this.#enterInput(partsOf(parts), timeOf(at) ?? endedAt);
    }
  }

  /** What stands beside a tool's response, such as an image that it read, is part of its result. */
  #enterInput(parts: Json[], timestamp: number | undefined): void {
    this.#sentAt = timestamp;
    const responses = parts.map(({ functionResponse }) => functionResponse).filter(isRecord);
    const content = parts.flatMap(blocksOfPart);
    if (responses.length === 0 && content.length > 0) {
      const isContext = content.length === 1 && textOf({ role: "user", content }).startsWith("<session_context>");
      this.#push({ role: isContext ? "system" : "user", content, timestamp });
    }
    for (const { id, name, response, parts: media } of responses) {
      if (this.#answered.has(id ?? name)) continue;
      this.#answered.add(id ?? name);
      const { output, error } = objectOf(response);
      const text = textBlock(stringOf(error ?? output) ?? JSON.stringify(response ?? {}));
      const blocks = [text, ...objectsOf(media).flatMap(blocksOfPart), ...content.splice(0)];
      this.#push(this.#tools.result(id, blocks, Boolean(error), timestamp));
    }
  }

  #push(message: RecordedMessage): void {
    this.#history.add(this.#isCopying ? { ...message, inherited: true } : message);
  }
}

export const geminiFormat: TranscriptFormat = {
  recognises: (entry) =>
    isHeader(entry) || ((entry.type === "gemini" || entry.type === "user") && "id" in entry && "content" in entry),
  opensNext: isHeader,
  parser: (context) => new GeminiParser(context),
};
