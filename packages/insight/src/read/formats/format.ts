import type { Json } from "@contextclaw/wire";
import type { RecordedMessage, Session } from "../../session.ts";
import type { Source } from "../../sources/source.ts";

export interface ParserContext {
  /** What a compaction or a reset ended before this time may be left out. Epoch ms. */
  neededSince?: number;
  source: Source;
  /** The id for a session that states none. */
  fallbackId: string;
  onMessage?: (message: RecordedMessage) => void;
}

export interface Parser {
  /** Entries of unknown kinds are ignored. */
  add(entry: Json): void;
  /** Hands over what has been read, and forgets it. After a `cut`, more entries may follow. */
  take(cut: boolean): Session[];
}

export interface TranscriptFormat {
  /** Whether only this format has such an entry. */
  recognises(entry: Json): boolean;
  /** Whether the entry opens another transcript, as in files that were joined. */
  opensNext(entry: Json, previous: Json): boolean;
  parser(context: ParserContext): Parser;
}
