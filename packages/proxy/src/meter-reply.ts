import type { IncomingMessage } from "node:http";
import { blocksOf, isToolCall, type Message, messageOf } from "@contextclaw/core";
import {
  amountOf,
  type Json,
  objectOf,
  type Protocol,
  parseJson,
  parseObject,
  type RecordedUsage,
  readWireHistory,
  stringOf,
  usageOf,
} from "@contextclaw/wire";
import { createParser } from "eventsource-parser";
import { BODY_LIMIT, decoderFor, isPlain, OVER_LIMIT } from "./http/body.ts";
import type { Tap } from "./http/forward.ts";

export interface Reply extends Message {
  usage?: RecordedUsage;
  responseId?: string;
  stopReason: "stop" | "toolUse" | "aborted";
}

function replyOf(protocol: Protocol, body: Json, whole: boolean, { headers }: IncomingMessage): Reply {
  const content = blocksOf(readWireHistory(protocol, [protocol.replyIn(body)]).messages[0] ?? { role: "assistant" });
  const ending = content.some(isToolCall) ? "toolUse" : "stop";
  const usage = usageOf(protocol.usageIn?.(body) ?? body.usage);
  const charged = amountOf(headers["x-litellm-response-cost"]);
  return {
    role: "assistant",
    content,
    stopReason: whole ? ending : "aborted",
    api: protocol.api,
    model: stringOf(body.model) || undefined,
    responseId: stringOf(body.id) || undefined,
    usage: usage && charged > 0 ? { charged, ...usage } : usage,
  };
}

/** Takes JSON or server-sent events, told apart by the first character, since not every gateway sets the type. */
function createReader(protocol: Protocol, onEnd: (whole: boolean) => void) {
  const collector = protocol.collect();
  const add = (event: Json) => {
    const isLast = collector.add(event);
    // A provider can fail after it has answered 200.
    if (event.error || event.type === "error" || event.type === "response.failed") onEnd(false);
    else if (isLast) onEnd(true);
  };
  const events = createParser({
    onEvent: ({ data }) => (data === "[DONE]" ? onEnd(true) : add(parseObject(data) ?? {})),
  });
  // It drops a byte order mark, which would hide the first event.
  const utf8 = new TextDecoder();
  let isJson: boolean | undefined;
  let json = "";
  let size = 0;
  return {
    read(chunk: Buffer) {
      size += chunk.length;
      if (size > BODY_LIMIT) throw new Error(OVER_LIMIT);
      const text = utf8.decode(chunk, { stream: true });
      if (isJson === undefined && text.trim()) isJson = /^\s*[[{]/.test(text);
      if (isJson) json += text;
      else events.feed(text);
    },
    end() {
      // The parser holds back a last carriage return, in case a line feed follows.
      events.feed("\n");
      if (protocol.repliesInChunks) for (const chunk of [parseJson(json) ?? []].flat()) add(objectOf(chunk));
    },
    body: (): Json => (isJson && !protocol.repliesInChunks ? (parseObject(json) ?? {}) : collector.body()),
  };
}

/**
 * Reads a copy of a reply as it goes by. `onReply` is called once: at the last event, before the client can act on
 * it, or else with what there was when the reply ended. `problem` says why the rest could not be read.
 */
export function meterReply(
  protocol: Protocol,
  incoming: IncomingMessage,
  onReply: (reply: Reply, problem?: string) => void,
): Tap {
  const encoding = incoming.headers["content-encoding"];
  let done = false;
  const finish = (problem?: unknown, whole = incoming.complete) => {
    if (done) return;
    done = true;
    onReply(replyOf(protocol, reader.body(), whole, incoming), problem === undefined ? undefined : messageOf(problem));
  };
  const reader = createReader(protocol, (whole) => finish(undefined, whole));
  const read = (chunk: Buffer) => {
    try {
      if (!done) reader.read(chunk);
    } catch (error) {
      finish(error);
    }
  };
  const end = async () => {
    reader.end();
    finish();
  };
  if (!encoding || isPlain(encoding)) return { write: read, end };

  try {
    const decoder = decoderFor(encoding).on("error", finish);
    decoder.on("data", (chunk: Buffer) => (done ? decoder.destroy() : read(chunk)));
    const closed = new Promise((resolve) => decoder.on("close", resolve));
    return {
      write: (chunk) => void (done || decoder.write(chunk)),
      async end() {
        decoder.end();
        await closed;
        await end();
      },
    };
  } catch (error) {
    return { write() {}, end: async () => finish(error) };
  }
}
