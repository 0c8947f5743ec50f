/** Plain message lists: OpenAI's chat and Responses shapes, Anthropic's, OpenClaw's, and mini-swe-agent's. */
import { type Block, isRecord, promptTokensOf, textOf } from "@contextclaw/core";
import { type Json, objectOf, usageOf } from "@contextclaw/wire";
import type { RecordedMessage, Session } from "../../session.ts";
import { listOf, stringOf, timeOf } from "../fields.ts";
import { History } from "../history.ts";
import { blocksFrom, inputMessageOf, replyBlocksOf, ToolNames, textBlock, toolCall } from "./content.ts";
import type { Parser, ParserContext, TranscriptFormat } from "./format.ts";
import { openClawMessage } from "./openclaw.ts";

const ROLES = new Set<unknown>(["system", "developer", "user", "assistant", "tool", "function", "toolResult"]);

const isMessage = (value: unknown): boolean =>
  isRecord(value) && ROLES.has(value.role) && ("content" in value || "tool_calls" in value);

/** The messages of a request body or a trajectory. */
function messagesOf(entry: Json): unknown[] | undefined {
  const list = entry.messages ?? entry.input ?? entry.history;
  return Array.isArray(list) && list.some(isMessage) ? list : undefined;
}

function callsOf(message: Json): Block[] {
  const legacy = isRecord(message.function_call)
    ? [{ id: message.function_call.name, function: message.function_call }]
    : [];
  return [...listOf(message.tool_calls), ...legacy].map(objectOf).map((call) => {
    const { name, arguments: args, input } = objectOf(call.function ?? call.custom);
    return toolCall(call.id, name, args ?? input);
  });
}

class ChatParser implements Parser {
  readonly #context: ParserContext;
  readonly #history: History;
  readonly #tools = new ToolNames();
  #model: string | undefined;

  constructor(context: ParserContext) {
    this.#context = context;
    this.#history = new History(context.onMessage);
  }

  add(entry: Json): void {
    const messages = messagesOf(entry);
    if (messages) {
      this.#model = stringOf(entry.model);
      this.#addMessage({ role: "system", content: entry.system ?? entry.instructions });
    }
    for (const message of messages ?? [entry]) this.#addMessage(objectOf(message));
  }

  take(cut: boolean): Session[] {
    const { source, fallbackId } = this.#context;
    return [{ id: fallbackId, format: "chat", agent: "chat", source, stretches: this.#history.take(cut) }];
  }

  #addMessage(fields: Json): void {
    const time = timeOf(fields.timestamp);
    const blocks = replyBlocksOf(fields);
    if (blocks) this.#addReply(fields, [...blocks, ...callsOf(fields)]);
    else if (fields.role === "user") this.#addUser(fields.content, time);
    else if (fields.role === "tool" || fields.role === "function")
      this.#history.add(this.#tools.result(fields.tool_call_id ?? fields.name, fields.content, false, time));
    else {
      const hosts = fields.role === "toolResult" || fields.role === "compactionSummary";
      const message = hosts ? openClawMessage(fields) : inputMessageOf(fields, this.#tools, time);
      if (message) this.#history.add(message);
    }
  }

  #addReply(fields: Json, content: Block[]): void {
    this.#tools.note(content);
    const response = objectOf(objectOf(fields.extra).response);
    const usage = usageOf(fields.usage ?? response.usage);
    const last = this.#history.last;
    // The Responses API spreads one reply over several items.
    if (fields.type && !usage && last?.role === "assistant" && Array.isArray(last.content)) {
      last.content = [...last.content, ...content];
      return;
    }
    const id = stringOf(response.id ?? fields.id);
    this.#history.add({
      role: "assistant",
      content,
      usage,
      model: stringOf(fields.model ?? response.model) ?? this.#model,
      timestamp: timeOf(fields.timestamp ?? (response.created || undefined)),
      callKey: id && usage && `${id} ${promptTokensOf(usage)}`,
    });
  }

  #addUser(content: unknown, time: number | undefined): void {
    const [first] = blocksFrom(content);
    const last = this.#history.last;
    const isOutput = first && textOf({ role: "user", content: [first] }).startsWith("<returncode>");
    if (isOutput && last?.role === "assistant") this.#addShellStep(last, content, time);
    else for (const message of this.#tools.splitUser(content, time)) this.#history.add(message);
  }

  /** mini-swe-agent's model writes a command in a fence, and gets the output as the user's message. */
  #addShellStep(reply: RecordedMessage, output: unknown, time: number | undefined): void {
    const text = textOf(reply);
    const [fence = "", command = ""] = /```\w*bash\w*\n([\s\S]*?)\n```/.exec(text) ?? [];
    const prose = text.replace(fence, "");
    const call = toolCall(`step_${this.#history.position.length}`, "bash", { command });
    reply.content = prose ? [textBlock(prose), call] : [call];
    this.#tools.note([call]);
    this.#history.add(this.#tools.result(call.id, output, false, time));
  }
}

export const chatFormat: TranscriptFormat = {
  recognises: (entry) => isMessage(entry) || messagesOf(entry) !== undefined,
  opensNext: (entry) => messagesOf(entry) !== undefined,
  parser: (context) => new ChatParser(context),
};
