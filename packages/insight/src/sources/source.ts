import { closeSync, openSync, readSync, statSync } from "node:fs";

/** Something to read sessions from. A database gives one source for each of its sessions. */
export interface Source {
  /** Unique, and the same from one search to the next. */
  key: string;
  kind: "file" | "stdin" | "database" | "archive" | "cold-archive";
  path: string;
  /** Changes whenever the content does. */
  version: string;
  /** Epoch ms. */
  modifiedAt: number;
  bytes: number;
  /** The user named it, so it is an error if it cannot be read. Of the others, that is a warning at most. */
  named: boolean;
  /** It has the place and the name that an agent gives its transcripts, so damage to it is worth a warning. */
  inAgentFolder?: boolean;
  /** What the place says about the session, which the transcript does not. */
  agent?: string;
  sessionId?: string;
  title?: string;
  parentId?: string;
  archiveName?: string;
}

export interface StoredEvent {
  seq: number;
  json: string;
  file?: string;
}

export interface SessionDatabase {
  sources(): Source[];
  /** A session's entries in order, each with the number or the file that a warning names it by. */
  events(source: Source): Iterable<StoredEvent>;
  archive?(source: Source): Buffer;
  close(): void;
}

export type Warn = (message: string) => void;

/** A file's first bytes. Nothing of a pipe, which could not be read again. */
export function headOf(path: string, length: number): Buffer {
  if (!statSync(path).isFile()) return Buffer.alloc(0);
  const file = openSync(path, "r");
  try {
    const head = Buffer.alloc(length);
    return head.subarray(0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}
