import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Block, isToolCall, type Message, withinLimits } from "@contextclaw/core";
import { PROXY_FILE } from "@contextclaw/store";
import { parseObject } from "@contextclaw/wire";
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

export interface Recording {
  exchange: Exchange;
  /** The recorded reply that the messages follow, if any. */
  after: string | null;
  /** What is new in the history, and the reply. */
  messages: Message[];
  mask(text: string): string;
}

/** The proxy's own files: a transcript in OpenClaw's format for each session, and the lineage of each upstream. */
export class Records {
  readonly #folder: string;
  readonly #lineageFile: string;

  constructor(folder: string, upstream: URL) {
    this.#folder = folder;
    this.#lineageFile = join(folder, PROXY_FILE.lineage(digest(upstream.href)));
  }

  /** Skips a line that a crash cut short, or that a purge has blanked. */
  readLineage(): Exchange[] {
    if (!existsSync(this.#lineageFile)) return [];
    const text = readFileSync(this.#lineageFile, "utf8");
    const lines = text.split("\n");
    const kept = lines
      .slice(-KEPT_EXCHANGES)
      .map((line): unknown => parseObject(line))
      .filter(isExchange);
    if (lines.length > 2 * KEPT_EXCHANGES || !text.endsWith("\n")) {
      writeFileSync(`${this.#lineageFile}.new`, linesOf(kept), OWNER_ONLY);
      renameSync(`${this.#lineageFile}.new`, this.#lineageFile);
    }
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
  addMessages({ exchange, after, messages, mask }: Recording): string | null {
    const { sessionId } = exchange;
    const timestamp = new Date(exchange.at).toISOString();
    const idAt = (at: number) => (at === messages.length - 1 ? exchange.id : `${exchange.id}-${at}`);
    const header = this.hasTranscript(sessionId) ? [] : [{ type: "session", version: 3, id: sessionId, timestamp }];
    const events = messages.map((message, at) => ({
      type: "message",
      id: idAt(at),
      parentId: at === 0 ? after : idAt(at - 1),
      timestamp,
      message: Array.isArray(message.content) ? { ...message, content: message.content.map(printable) } : message,
    }));
    this.#append(this.transcriptOf(sessionId), mask(linesOf([...header, ...events])));
    return events.at(-1)?.parentId ?? null;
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
