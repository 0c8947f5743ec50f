import type { ImageBlock, Message, TextBlock } from "@contextclaw/core";
import type { Patch } from "./dialect/patches.ts";
import type { Dialect, Mapped } from "./dialect/project.ts";
import type { Json } from "./json.ts";

/** One message on the wire or, where a protocol spreads a reply over several items, all of them. */
export type Native = Json | Json[];

export interface Filling {
  content: (TextBlock | ImageBlock)[];
  isError?: boolean;
}

export interface Fillable {
  /** On a tool result: the patches of the history that give it another content. */
  fill?(filling: Filling): Patch[];
}

export type WireMessage = Message & Fillable;

/** Rebuilds from a stream's events the body that an unstreamed reply would have had. */
export interface Collector {
  /** True once the reply is complete. */
  add(event: Json): boolean;
  body(): Json;
}

export interface Protocol extends Dialect<Native> {
  /** OpenClaw's name for it. */
  api: string;
  path: RegExp;
  /** The request's field that holds the history. */
  field: string;
  /** Fields that may hold the request itself, in a body that only wraps it. */
  envelopes?: string[];
  /** A reply that is not streamed is one event too, or a list of them. */
  repliesInChunks?: boolean;
  group(items: Json[]): Native[];
  read(native: Native, index: number, natives: readonly Native[]): (Mapped & Fillable)[];
  /** Respells an edited history for a model that takes only a part of the protocol. */
  forModel?(items: Json[], model: string): Json[];
  collect(): Collector;
  /** Where a vendor may have put the usage elsewhere than in `usage`. */
  usageIn?(body: Json): unknown;
  /** The reply, as the client will send it back. */
  replyIn(body: Json): Native;
}
