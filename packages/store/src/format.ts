/** The store format: its version, its keys and its records. A change here needs a new version and a new fixture. */
import { hash } from "node:crypto";
import { crc32 } from "node:zlib";
import { type ContentType, ContextClawError, checksumOf, type JournalEntry, type Original } from "@contextclaw/core";

/** The newest format. A store starts in the first, and stays in it until it holds something that needs a later one. */
export const FORMAT = 2;
export const FIRST_FORMAT = 1;
const SLOT_LENGTH = 32;

export function assertReadableFormat(format: number, location: string): void {
  if (format <= FORMAT) return;
  throw new ContextClawError(
    "STORE_TOO_NEW",
    `${location} is in format ${format}, and this release reads up to ${FORMAT}. It was left untouched: upgrade ContextClaw.`,
  );
}

/** Format 2 added folds. A release that knows none would send the folded steps again, and spoil the thinking after them. */
export const formatNeededFor = (entry: JournalEntry): number =>
  entry.kind === "sweep" && entry.fold && !entry.observed ? 2 : FIRST_FORMAT;

/** A session's name in keys. Hashed, because LevelDB copies keys to files that a purge does not rewrite. */
export const slotOf = (sessionId: string): string => hash("sha256", JSON.stringify(sessionId)).slice(0, SLOT_LENGTH);

/** Called without its last argument, each gives the prefix of its kind. A session's text is all under `data`. */
export const KEY = {
  head: (slot = "") => `s/${slot}`,
  data: (slot?: string) => (slot === undefined ? "d/" : `d/${slot}/`),
  entry: (slot: string, index?: number) => `d/${slot}/j/${index?.toString().padStart(10, "0") ?? ""}`,
  status: (slot: string) => `d/${slot}/t`,
  record: (slot: string, name = "") => `d/${slot}/r/${encodeURIComponent(name)}`,
  reference: (slot: string, id = "") => `d/${slot}/i/${id}`,
  /** `lent` is the borrower's slot, a slash and the id. */
  loan: (owner: string, lent = "") => `d/${owner}/g/${lent}`,
  tombstone: (slot: string, id = "") => `d/${slot}/p/${id}`,
  original: (home: string, checksum = "") => `d/${home}/b/${checksum}`,
  /** What a repair could not read. */
  setAside: (slot: string, key = "") => `d/${slot}/z/${key}`,
  content: (checksum = "") => `c/${checksum}`,
  /** When the session last got a tombstone. */
  buriedAt: (slot = "") => `p/${slot}`,
  /** The session has deleted text that may still be in the files. */
  unscrubbed: (slot = "") => `x/${slot}`,
  limits: "limits",
} as const;

/** An entry kind that is added to the core fails to compile here, and then fails a test until a fixture holds it. */
export const ENTRY_KINDS: Record<JournalEntry["kind"], true> = {
  sweep: true,
  admit: true,
  recall: true,
  rehydrate: true,
  preference: true,
  collect: true,
  substitute: true,
  restore: true,
  release: true,
  share: true,
  brief: true,
};

/** Of a head's key, or of a marker that an unfinished scrub has left beside it. */
export const slotIn = (headKey: string): string => lastPartOf(headKey).slice(0, SLOT_LENGTH);

export const lastPartOf = (key: string): string => key.slice(key.lastIndexOf("/") + 1);

/** Rewritten by every change to the session, so that a transaction that gets it is safe from them. */
export interface Head {
  slot: string;
  /** Missing after a repair that could not read it, until the session is next used. */
  sessionId?: string;
  epoch: string;
  length: number;
  activeAt: number;
  revision: number;
}

/** A session's right to recall one original. */
export interface Reference {
  type: ContentType;
  label: string;
  onlyCopy: boolean;
  checksum: string;
  /** The slots of the sessions that saved it: this one, those that granted it, or both. */
  owners: string[];
}

/** An original is kept once, with the data of the first session that saved it. */
export interface Content {
  home: string;
  bytes: number;
  references: number;
}

export type Tombstone = "purged" | "collected" | "damaged";

const CRC_BYTES = 4;

/** JSON behind a checksum, since neither LevelDB nor Redis checks what it reads. JSON escapes lone surrogates. */
export function encodeRecord(value: unknown): Buffer {
  const bytes = Buffer.from(" ".repeat(CRC_BYTES) + JSON.stringify(value));
  bytes.writeUInt32BE(crc32(bytes.subarray(CRC_BYTES)));
  return bytes;
}

export const isWholeRecord = (bytes: Buffer): boolean =>
  bytes.length > CRC_BYTES && bytes.readUInt32BE() === crc32(bytes.subarray(CRC_BYTES));

export const damagedRecord = (key: string): ContextClawError =>
  new ContextClawError("STORE_CORRUPT", `The store's record ${key} is damaged. Run \`contextclaw doctor --repair\`.`);

export function decodeRecord<T>(key: string, bytes: Buffer | undefined): T | undefined {
  if (!bytes) return undefined;
  if (!isWholeRecord(bytes)) throw damagedRecord(key);
  return JSON.parse(bytes.toString("utf8", CRC_BYTES));
}

/** "T" and UTF-8 where that loses nothing, else "J" and JSON. */
export const encodeOriginal = (original: Original): Buffer =>
  Buffer.from(
    original.kind === "text" && original.text.isWellFormed() ? `T${original.text}` : `J${JSON.stringify(original)}`,
  );

/** Undefined unless the bytes are what was saved. */
export function decodeOriginal(bytes: Buffer | undefined, checksum: string): Original | undefined {
  if (!bytes) return undefined;
  try {
    const text = bytes.toString("utf8", 1);
    const original: Original = bytes.toString("latin1", 0, 1) === "T" ? { kind: "text", text } : JSON.parse(text);
    return checksumOf(original) === checksum ? original : undefined;
  } catch {
    return undefined;
  }
}
