/** OpenCode's messages, as its plugins get them and as it stores them. Each reply holds the results of its own calls. */
import { blocksOf, isToolCall, type Message, type ToolCall, textOf } from "@contextclaw/core";
import { eachNoteIn, splitNotes } from "./client-notes.ts";
import { callPart, opaquePart, type Part, replaceablePart, signed, textPart, thinkingPart } from "./dialect/parts.ts";
import type { Path } from "./dialect/patches.ts";
import type { Dialect, Mapped } from "./dialect/project.ts";
import { amountOf, type Json, objectOf, objectsOf, stringOf } from "./json.ts";
import type { RecordedUsage } from "./usage.ts";

export interface OpenCodeMessage {
  info: Json;
  parts: Json[];
}

const asText = (text: string) => ({ type: "text", text });
const DATA_URL = /^data:(image\/[\w.+-]+);base64,/;
/** OpenCode sends what these hold as a text of its own. */
const UNSENT_FILES = ["text/plain", "application/x-directory"];

/** `output` includes the reasoning, which OpenCode counts apart unless its `total` says otherwise. */
export function openCodeUsage({ tokens, cost }: Json): RecordedUsage {
  const { input, output, reasoning, total, cache } = objectOf(tokens);
  const { read, write } = objectOf(cache);
  const usage = {
    input: amountOf(input),
    output: amountOf(output),
    cacheRead: amountOf(read),
    cacheWrite: amountOf(write),
  };
  if (total !== usage.input + usage.output + usage.cacheRead + usage.cacheWrite) usage.output += amountOf(reasoning);
  return amountOf(cost) > 0 ? { ...usage, charged: amountOf(cost) } : usage;
}

/** What a provider sealed the part with. OpenCode keeps it under the provider's name. */
function sealOf({ metadata }: Json): string | undefined {
  return Object.values(objectOf(metadata))
    .map(objectOf)
    .map((own) => stringOf(own.signature ?? own.thoughtSignature ?? own.redactedData ?? own.reasoningEncryptedContent))
    .find(Boolean);
}

function imageOf({ url }: Json) {
  const [prefix, mimeType] = DATA_URL.exec(stringOf(url)) ?? [];
  return prefix && mimeType
    ? { type: "image" as const, data: stringOf(url).slice(prefix.length), mimeType }
    : undefined;
}

function partsOf(part: Json, path: Path): Part[] {
  const text = stringOf(part.text);
  const sealed = (own: Part) => [sealOf(part) ? signed(own) : own];
  switch (part.type) {
    case "text":
      return text && !part.ignored ? sealed(textPart(text, [...path, "text"])) : [];
    case "reasoning":
      return [thinkingPart(text, sealOf(part), path, asText)];
    case "file": {
      const image = imageOf(part);
      if (image) return [replaceablePart(image, path, asText)];
      return UNSENT_FILES.includes(stringOf(part.mime)) ? [] : [opaquePart("file")];
    }
    case "subtask":
      return [opaquePart("subtask")];
    case "tool": {
      if (isRunByProvider(part)) return [opaquePart("tool")];
      const call = {
        id: stringOf(part.callID),
        name: stringOf(part.tool),
        arguments: objectOf(objectOf(part.state).input),
      };
      return sealed(callPart(call, [[...path, "state", "input"]]));
    }
    default:
      return [];
  }
}

const isRunByProvider = ({ metadata }: Json): boolean => objectOf(metadata).providerExecuted === true;

/** A result is one text with files beside it, so an image's stub joins that text, in `rebuild`. */
function attachmentPart(file: Json, path: Path): Part {
  const image = imageOf(file);
  return image ? replaceablePart(image, path, asText) : opaquePart("file");
}

/** `state` is a tool part's, or what a tool has just returned. */
export function openCodeResult({ callID, tool }: Json, state: Json, path: Path): Mapped {
  const metadata = objectOf(state.metadata);
  const wasInterrupted =
    state.status === "error" && metadata.interrupted === true && typeof metadata.output === "string";
  const field = wasInterrupted ? ["metadata", "output"] : [state.status === "error" ? "error" : "output"];
  const text = stringOf(wasInterrupted ? metadata.output : (state.error ?? state.output));
  // A read ends with the instructions of the file's folder.
  const { parts, notes } = splitNotes([textPart(text, [...path, ...field], [...path, ...field])]);
  const files = objectsOf(state.attachments).map((file, at) => attachmentPart(file, [...path, "attachments", at]));
  return {
    role: "toolResult",
    toolCallId: stringOf(callID),
    toolName: stringOf(tool),
    // The output of a command does not say how it ended.
    isError: state.status === "error" || ("exit" in metadata && metadata.exit !== 0),
    ...(notes && { notes: eachNoteIn(notes) }),
    parts: [...parts, ...files],
  };
}

/** OpenCode sends no reply that failed, unless the user stopped it after it had begun to answer. */
function isSent({ info, parts }: OpenCodeMessage): boolean {
  if (!info.error) return true;
  const hasBegun = parts.some(({ type }) => type !== "step-start" && type !== "reasoning");
  return hasBegun && objectOf(info.error).name === "MessageAbortedError";
}

function read(message: OpenCodeMessage): Mapped[] {
  const { info } = message;
  const timestamp = amountOf(objectOf(info.time).created) || undefined;
  const parts = message.parts.flatMap((part, at) => partsOf(part, ["parts", at]));
  if (parts.length === 0 || !isSent(message)) return [];
  if (info.role === "user") return [{ role: "user", timestamp, parts }];
  if (info.summary === true) {
    const summary = textOf({ role: "assistant", content: parts.map(({ block }) => block) });
    return [{ role: "compactionSummary", summary, timestamp, parts: [] }];
  }
  const results = message.parts.flatMap((part, at) =>
    part.type === "tool" && !isRunByProvider(part)
      ? { ...openCodeResult(part, objectOf(part.state), ["parts", at, "state"]), timestamp }
      : [],
  );
  const api = message.parts.some(({ metadata }) => objectOf(metadata).openai) ? "openai-responses" : undefined;
  const [model, provider] = [stringOf(info.modelID), stringOf(info.providerID)];
  return [{ role: "assistant", timestamp, model, provider, api, usage: openCodeUsage(info), parts }, ...results];
}

function rebuild(edited: OpenCodeMessage, original: OpenCodeMessage): OpenCodeMessage {
  const untouched = new Set(original.parts);
  const parts = edited.parts.map((part) => {
    const state = objectOf(part.state);
    const attached = objectsOf(state.attachments);
    const stubs = attached.filter(({ type }) => type === "text");
    if (untouched.has(part) || stubs.length === 0) return part;
    const output = [state.output, ...stubs.map(({ text }) => text)].join("\n");
    return { ...part, state: { ...state, output, attachments: attached.filter((file) => !stubs.includes(file)) } };
  });
  return { ...edited, parts };
}

/** For one history. An inserted call waits for its result, since the two make one message. */
export function openCodeDialect(): Dialect<OpenCodeMessage> {
  let call: ToolCall | undefined;
  function inserted(message: Message, next: OpenCodeMessage | undefined): OpenCodeMessage[] {
    const { role, timestamp: at = 0, toolCallId = role } = message;
    const info = { id: `msg_contextclaw_${toolCallId}`, sessionID: next?.info.sessionID, role, time: { created: at } };
    if (role !== "toolResult") {
      call = blocksOf(message).find(isToolCall);
      return call ? [] : [{ info, parts: [asText(textOf(message))] }];
    }
    const state = {
      status: "completed",
      input: call?.arguments,
      output: textOf(message),
      time: { start: at, end: at },
    };
    return [
      {
        info: { ...info, role: "assistant" },
        parts: [{ type: "tool", callID: toolCallId, tool: message.toolName, state }],
      },
    ];
  }
  return { can: { drop: true, insert: true, fold: true }, read, inserted, rebuild };
}
