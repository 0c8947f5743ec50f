import type { Finding } from "./store.ts";

/** How long a backend waits for a lock or a server, unless told otherwise. */
export const WAIT_MS = 3000;

export interface Page {
  after?: string | undefined;
  limit?: number | undefined;
}

export interface Source {
  get(keys: string[]): Promise<(Buffer | undefined)[]>;
  /** The keys that start with `prefix`, in order. Keys are ASCII. */
  scan(prefix: string, page: Page): Promise<string[]>;
}

/** A value of undefined deletes the key. */
export type Writes = Map<string, Buffer | undefined>;

/** `format` is the oldest one that can hold the writes. The store is marked with it before they are made. */
export type Work<T> = (source: Source) => Promise<{ value: T; writes: Writes; format: number }>;

/** An ordered key-value store. All that the stores have in common is written once, on top of this. */
export interface Backend {
  readonly location: string;
  /**
   * Commits the writes as one, and only if no value that `work` got has changed; so `work` may run again.
   * A scan is not guarded: also get a key that changes with it. Only a write creates a store.
   */
  transact<T>(work: Work<T>, durable: boolean): Promise<T>;
  /** One value, as cheaply as possible. */
  peek(key: string): Promise<Buffer | undefined>;
  /** The format that the store is marked with. */
  format(): Promise<number>;
  /** The size of all keys and values. */
  usedBytes(): Promise<number>;
  /** Removes what was deleted under `prefix` from the files. */
  scrub(prefix: string): Promise<void>;
  /** Deletes the copies that `salvage` has made. They are damaged, so a session cannot be taken out of them. */
  removeCopies(): Promise<void>;
  /** Rejects if the medium is so damaged that reading it is unsafe. */
  verify(): Promise<void>;
  /** The health of the medium, whatever it holds. */
  inspect(): Promise<Finding[]>;
  /** Makes a damaged medium readable again. Resolves to what it did, in sentences. */
  salvage(): Promise<string[]>;
  close(): Promise<void>;
}

/** Sorts after every character of a key. */
export const END_OF_PREFIX = "\x7f";

export const sizeOf = (key: string, value: Buffer | undefined): number => (value ? key.length + value.length : 0);
