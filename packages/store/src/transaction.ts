import type { Backend, Page, Source, Writes } from "./backend.ts";
import { decodeRecord, encodeRecord, FIRST_FORMAT } from "./format.ts";

/** Gathers writes for one commit. Gets see them; scans do not. */
export class Transaction {
  readonly writes: Writes = new Map();
  format = FIRST_FORMAT;
  readonly #source: Source;
  readonly #seen: Writes = new Map();

  constructor(source: Source) {
    this.#source = source;
  }

  /** Also serves to fetch in one trip what is about to be got one by one. */
  async getBytes(keys: string[]): Promise<(Buffer | undefined)[]> {
    const missing = keys.filter((key) => !this.writes.has(key) && !this.#seen.has(key));
    const values = missing.length > 0 ? await this.#source.get(missing) : [];
    for (const [index, key] of missing.entries()) this.#seen.set(key, values[index]);
    return keys.map((key) => (this.writes.has(key) ? this.writes : this.#seen).get(key));
  }

  async get<T>(key: string): Promise<T | undefined> {
    return decodeRecord<T>(key, (await this.getBytes([key]))[0]);
  }

  /** Leaves out those that are missing. */
  async getMany<T>(keys: string[]): Promise<T[]> {
    const values = await this.getBytes(keys);
    return keys.flatMap((key, index) => (values[index] ? [decodeRecord<T>(key, values[index]) as T] : []));
  }

  keys(prefix: string, page: Page = {}): Promise<string[]> {
    return this.#source.scan(prefix, page);
  }

  /** The records under a prefix, each with the rest of its key. */
  async list<T>(prefix: string, page?: Page): Promise<[name: string, value: T][]> {
    const keys = await this.keys(prefix, page);
    const values = await this.getBytes(keys);
    return keys.flatMap((key, index): [string, T][] => {
      const value = decodeRecord<T>(key, values[index]);
      return value === undefined ? [] : [[key.slice(prefix.length), value]];
    });
  }

  put<T>(key: string, value: T): void {
    this.writes.set(key, encodeRecord(value));
  }

  delete(key: string): void {
    this.writes.set(key, undefined);
  }

  async deleteAll(prefix: string): Promise<void> {
    for (const key of await this.keys(prefix)) this.delete(key);
  }
}

export const transact = <T>(backend: Backend, work: (tx: Transaction) => Promise<T>, durable = true): Promise<T> =>
  backend.transact(async (source) => {
    const tx = new Transaction(source);
    return { value: await work(tx), writes: tx.writes, format: tx.format };
  }, durable);

const PAGE_SIZE = 200;

/** The keys under a prefix, a page at a time, so that others get their turn in between. */
export async function* pagesOf(backend: Backend, prefix: string, limit = PAGE_SIZE): AsyncGenerator<string[]> {
  for (let after: string | undefined; ; ) {
    const keys = await transact(backend, (tx) => tx.keys(prefix, { after, limit }));
    if (keys.length > 0) yield keys;
    if (keys.length < limit) return;
    after = keys.at(-1);
  }
}

/** Every value under a prefix. Not a snapshot. */
export async function* valuesOf(backend: Backend, prefix: string): AsyncGenerator<[key: string, bytes: Buffer]> {
  for await (const keys of pagesOf(backend, prefix)) {
    const values = await transact(backend, (tx) => tx.getBytes(keys));
    for (const [index, key] of keys.entries()) if (values[index]) yield [key, values[index]];
  }
}
