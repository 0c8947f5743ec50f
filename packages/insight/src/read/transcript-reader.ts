import { basename, relative } from "node:path";
import { isRecord } from "@contextclaw/core";
import { type Json, objectOf } from "@contextclaw/wire";
import type { RecordedMessage, Session } from "../session.ts";
import type { Source, Warn } from "../sources/source.ts";
import { isPlanProvider } from "../sources/subscriptions.ts";
import { noteBadCounts } from "./bad-counts.ts";
import { stringOf, tryParse } from "./fields.ts";
import { chatFormat } from "./formats/chat.ts";
import { claudeCodeFormat } from "./formats/claude-code.ts";
import { codexFormat } from "./formats/codex.ts";
import type { Parser, TranscriptFormat } from "./formats/format.ts";
import { geminiFormat } from "./formats/gemini.ts";
import { openClawFormat } from "./formats/openclaw.ts";
import { openCodeFormat } from "./formats/opencode.ts";
import { type JsonSink, MAX_LINE_BYTES } from "./json-splitter.ts";
import { noteUnknownKinds } from "./unknown-kinds.ts";
import { NoTranscript, OPENING_BYTES, startsLikeTranscript, unparsable, unreadable } from "./unreadable.ts";

const FORMATS = [openClawFormat, codexFormat, claudeCodeFormat, openCodeFormat, chatFormat, geminiFormat];

/** A file that shows no known entry in this many lines is given up. */
const PATIENCE = 500;
const MOST_WARNINGS = 20;

const usesPlan = ({ stretches }: Session): boolean =>
  stretches.some(({ messages }) => messages.some(({ provider }) => provider && isPlanProvider(provider)));

/** Turns one source's JSON values into sessions, in the format that the values themselves show. */
export class TranscriptReader implements JsonSink {
  readonly #source: Source;
  readonly #onMessage: ((message: RecordedMessage) => void) | undefined;
  readonly #neededSince: number | undefined;
  /** What was skipped, and why. */
  readonly #broken: string[] = [];
  readonly #badCounts = new Set<string>();
  readonly #unknownKinds = new Set<string>();
  #finished: Session[] = [];
  #current: { format: TranscriptFormat; parser: Parser; previous: Json; cuts: number } | undefined;
  #head: Buffer | undefined;
  #transcripts = 0;
  #unknown = 0;

  constructor(source: Source, onMessage?: (message: RecordedMessage) => void, neededSince?: number) {
    this.#source = source;
    this.#neededSince = neededSince;
    this.#onMessage = onMessage;
  }

  /** Keeps the start of the first chunk, which shows whether a file that cannot be parsed was a transcript. */
  noteHead(chunk: Buffer): void {
    this.#head ??= Buffer.from(chunk.subarray(0, OPENING_BYTES));
  }

  value(value: unknown): void {
    for (const entry of Array.isArray(value) ? value : [value]) {
      // OpenClaw's cold archives wrap each entry in its database row.
      const row = isRecord(entry) && entry.kind === "event" ? stringOf(objectOf(entry.row).event_json) : undefined;
      this.#add(objectOf(row === undefined ? entry : tryParse(row)));
    }
  }

  broken(line: number, fault?: string): void {
    const { kind, sessionId } = this.#source;
    const place = kind === "database" ? `session ${sessionId}, event` : "line";
    this.#broken.push(fault ? `the JSON that starts on line ${line} ${fault}` : `${place} ${line} is not valid JSON`);
    if (!this.#current && this.#broken.length > PATIENCE) throw this.#refusal();
  }

  brokenFile(file: string): void {
    this.#broken.push(`${relative(this.#source.path, file)} is not valid JSON`);
  }

  tooLong(line: number): never {
    const limit = `${MAX_LINE_BYTES / 2 ** 20} MB`;
    throw unreadable(this.#source.path, `line ${line} is too long: the limit for one line or JSON value is ${limit}`);
  }

  /** The sessions that have ended since the last call. */
  take(): Session[] {
    const sessions = this.#finished.filter(({ stretches }) => stretches.length > 0);
    this.#finished = [];
    return sessions;
  }

  /** Ends a part of the current transcript here. */
  cut(): void {
    this.#collect(true);
  }

  finish(warn: Warn): Session[] {
    if (!this.#current) throw this.#refusal();
    this.#collect(false);
    const { path } = this.#source;
    for (const what of this.#broken.slice(0, MOST_WARNINGS)) warn(`${path}: ${what}, and was skipped`);
    if (this.#broken.length > MOST_WARNINGS)
      warn(`${path}: ${this.#broken.length - MOST_WARNINGS} more lines were skipped`);
    for (const unknown of [...this.#unknownKinds].slice(0, MOST_WARNINGS))
      warn(`${path}: messages with the unknown ${unknown} may be missing from the figures`);
    for (const name of [...this.#badCounts].slice(0, MOST_WARNINGS))
      warn(`${path}: a token count ${JSON.stringify(name)} is not a number, and was taken as 0`);
    return this.take();
  }

  #collect(cut: boolean): void {
    const current = this.#current;
    if (!current) return;
    const part = cut || current.cuts > 0 ? ++current.cuts : undefined;
    for (const session of current.parser.take(cut))
      this.#finished.push({ ...session, ...(part && { part }), ...(usesPlan(session) && { subscription: true }) });
  }

  #add(entry: Json): void {
    noteUnknownKinds(entry, this.#unknownKinds);
    noteBadCounts(entry, this.#badCounts);
    const current = this.#current;
    const format = current?.format.recognises(entry) ? current.format : FORMATS.find((each) => each.recognises(entry));
    if (format && (format !== current?.format || format.opensNext(entry, current.previous))) this.#open(format, entry);
    if (this.#current) {
      if (format) this.#current.previous = entry;
      this.#current.parser.add(entry);
    } else if (++this.#unknown > PATIENCE) throw this.#refusal();
  }

  #open(format: TranscriptFormat, previous: Json): void {
    this.#collect(false);
    const name = basename(this.#source.path).replace(/\.jsonl?(\..*)?$/, "");
    const fallbackId = ++this.#transcripts > 1 ? `${name}#${this.#transcripts}` : name;
    const parser = format.parser({
      source: this.#source,
      fallbackId,
      onMessage: this.#onMessage,
      neededSince: this.#neededSince,
    });
    this.#current = { format, parser, previous, cuts: 0 };
  }

  #refusal(): Error {
    const [first] = this.#broken;
    const head = this.#head ?? Buffer.alloc(0);
    if (first && (this.#broken.length >= this.#unknown || startsLikeTranscript(head)))
      return unparsable(this.#source, head, first);
    return new NoTranscript(this.#source.path, this.#unknown > 0 ? "its JSON holds no messages" : "it is empty");
  }
}
