/** The store format: its version, its keys and its records. A change here needs a new version and a new fixture. */
import { hash } from "node:crypto";
import { type ContentType, ContextClawError } from "@contextclaw/core";

export const FORMAT = 1;
const SLOT_LENGTH = 32;

export function assertReadableFormat(format: number, location: string): void {
  if (format <= FORMAT) return;
  throw new ContextClawError(
    "STORE_TOO_NEW",
    `${location} is in format ${format}, and this release reads up to ${FORMAT}. It was left untouched: upgrade ContextClaw.`,
  );
}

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
