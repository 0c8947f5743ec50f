import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { type Block, isToolCall, type Message, withinLimits } from "@contextclaw/core";
import { PROXY_FILE } from "@contextclaw/store";
import { type PrefixPart, parseObject } from "@contextclaw/wire";
import * as v from "valibot";
import { digest } from "./fingerprint.ts";
import { type Exchange, KEPT_EXCHANGES } from "./lineage.ts";

const OWNER_ONLY = { mode: 0o600 };

const exchangeSchema = v.looseObject({
  id: v.string(),
  sessionId: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  trunk: v.string(),
  keys: v.array(v.string()),
  at: v.number(),
  decidedAt: v.number(),
});

const isExchange = (value: unknown): value is Exchange => v.is(exchangeSchema, value);
const linesOf = (values: unknown[]): string => values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** A call keeps its name and its id, also where its arguments are past the limits. */
const printable = (block: Block): Block =>
  isToolCall(block) ? ({ ...block, arguments: withinLimits(block.arguments) } as Block) : block;

function readFrom(file: string, start: number, end: number): Buffer {
  const [descriptor, bytes] = [openSync(file, "r"), Buffer.alloc(end - start)];
  try {
    return bytes.subarray(0, readSync(descriptor, bytes, { position: start }));
  } finally {
    closeSync(descriptor);
  }
}

const COMPACTION = '{"type":"compaction"';

export interface Recording {
  exchange: Exchange;
  /** The recorded reply that the messages follow, if any. */
  after: string | null;
  /** What is new in the history, and the reply. */
  messages: Message[];
  /** The messages take the place of all before them. */
  compacted?: boolean;
  /** What the request starts with, who sent it and who pays for it, where that is news. */
  prefix?: { parts: PrefixPart[]; subscription: boolean; client?: string };
  mask(text: string): string;
}

/** The proxy's own files: a transcript in OpenClaw's format for each session, and the lineage of each upstream. */
export class Records {
  readonly #folder: string;
  readonly #lineageFile: string;
  #read: { ino: number | undefined; size: number } | undefined;

  constructor(folder: string, upstream: URL) {
    this.#folder = folder;
    this.#lineageFile = join(folder, PROXY_FILE.lineage(digest(upstream.href)));
  }

  /** What has been added since the last call, by any process. Skips a line that a crash cut short, or a purge blanked. */
  readLineage(): Exchange[] {
    const { ino, size = 0 } = statSync(this.#lineageFile, { throwIfNoEntry: false }) ?? {};
    const isFirst = this.#read === undefined;
    const from = this.#read && this.#read.ino === ino && this.#read.size <= size ? this.#read.size : 0;
    const bytes = size > from ? readFrom(this.#lineageFile, from, size) : Buffer.alloc(0);
    const whole = bytes.lastIndexOf("\n") + 1;
    this.#read = { ino, size: from + whole };
    const lines = bytes.toString("utf8", 0, whole).split("\n");
    const kept = lines
      .slice(-KEPT_EXCHANGES)
      .map((line): unknown => line && parseObject(line))
      .filter(isExchange);
    if (isFirst && lines.length > 2 * KEPT_EXCHANGES) {
      writeFileSync(`${this.#lineageFile}.new`, linesOf(kept), OWNER_ONLY);
      renameSync(`${this.#lineageFile}.new`, this.#lineageFile);
    } else if (isFirst && whole < bytes.length) this.#append(this.#lineageFile, "\n");
    return kept.sort((a, b) => a.at - b.at);
  }

  /** Returns the function to call when the request has ended. It tells whether the session was purged meanwhile. */
  awaitReply({ sessionId, id }: Exchange): () => boolean {
    const file = join(this.#folder, PROXY_FILE.awaitingReply(sessionId, id));
    this.#append(file, "");
    return () => {
      const purged = !existsSync(file);
      rmSync(file, { force: true });
      return purged;
    };
  }

  addExchange(exchange: Exchange, mask: Recording["mask"]): void {
    this.#append(this.#lineageFile, mask(linesOf([{ ...exchange, recalls: exchange.recalls?.map(printable) }])));
  }

  hasTranscript(sessionId: string): boolean {
    return existsSync(this.transcriptOf(sessionId));
  }

  /** Returns the id of the message that the reply follows. */
  addMessages({ exchange, after, messages, compacted, prefix, mask }: Recording): string | null {
    const { sessionId } = exchange;
    const timestamp = new Date(exchange.at).toISOString();
    const idAt = (at: number) => (at === messages.length - 1 ? exchange.id : `${exchange.id}-${at}`);
    const header = this.hasTranscript(sessionId) ? [] : [{ type: "session", version: 3, id: sessionId, timestamp }];
    const restart = compacted && header.length === 0 ? [{ type: "compaction", id: `${exchange.id}-c`, timestamp }] : [];
    const events = messages.map((message, at) => ({
      type: "message",
      id: idAt(at),
      parentId: at === 0 ? (restart[0]?.id ?? after) : idAt(at - 1),
      timestamp,
      message: Array.isArray(message.content) ? { ...message, content: message.content.map(printable) } : message,
      prefix: at === messages.length - 1 ? prefix : undefined,
    }));
    this.#append(this.transcriptOf(sessionId), mask(linesOf([...header, ...restart, ...events])));
    return events.at(-1)?.parentId ?? null;
  }

  /** The session's messages since it was last compacted, those of all its branches. */
  sinceCompaction(sessionId: string): Message[] {
    if (!this.hasTranscript(sessionId)) return [];
    const bytes = readFileSync(this.transcriptOf(sessionId));
    const lines = bytes.toString("utf8", bytes.lastIndexOf(`\n${COMPACTION}`) + 1).split("\n");
    return lines.flatMap((line) => (parseObject(line)?.message as Message | undefined) ?? []);
  }

  /** It is billed, but is no part of the conversation. */
  addKeepAlive({ sessionId, id }: Exchange, { model, usage, timestamp = 0 }: Message): void {
    const event = { type: "keep_alive", parentId: id, timestamp: new Date(timestamp).toISOString(), model, usage };
    if (this.hasTranscript(sessionId)) this.#append(this.transcriptOf(sessionId), linesOf([event]));
  }

  transcriptOf(sessionId: string): string {
    return join(this.#folder, PROXY_FILE.transcript(sessionId));
  }

  #append(file: string, text: string): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    appendFileSync(file, text, OWNER_ONLY);
  }
}
