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
  /** What the place says about the session, which the transcript does not. */
  agent?: string;
  sessionId?: string;
  title?: string;
  parentId?: string;
  archiveName?: string;
}

export type Warn = (message: string) => void;
