import { hash } from "node:crypto";
import { setTimeout as sleep, setImmediate as yieldIfBusy } from "node:timers/promises";
import { messageOf } from "@contextclaw/core";
import type { Source } from "@contextclaw/insight";
import type { ItemText, ReviewState, SessionList, SessionRow, SessionView, Versioned } from "../contract.ts";
import { Finder, type Scope } from "./finder.ts";
import { Reader, type ReaderOptions } from "./reader.ts";
import { Reviews } from "./reviews.ts";

export type CatalogOptions = Scope & ReaderOptions;

interface Listed {
  source: Source;
  version: string;
  rows: SessionRow[];
  problem?: string;
}

/** How long the list waits for reading to finish, before it answers with what it has. */
const PATIENCE_MS = 400;
/** Reading stops this long after the list was last asked for. */
const INTEREST_MS = 1000;

/** All the sessions that Studio can show. It works only while a page asks. */
export class Catalog {
  readonly #finder: Finder;
  readonly #reader: Reader;
  readonly #reviews: Reviews;
  readonly #listed = new Map<string, Listed>();
  #sources = new Map<string, Source>();
  #listing: Promise<void> | undefined;
  #listUntil = 0;

  constructor(options: CatalogOptions) {
    this.#finder = new Finder(options);
    this.#reader = new Reader(options);
    this.#reviews = new Reviews(() => this.#reader.isBusy, options.models);
  }

  /** Reads the files that the user named, and rejects if one is no transcript. */
  async checkNamed(): Promise<void> {
    for (const [key, source] of this.#finder.all().sources) {
      if (!source.named) continue;
      await this.#reader.read(key, source, true).sessions;
      await this.#list(key, source, true);
    }
  }

  async list(): Promise<Versioned<SessionList>> {
    const { sources, problems } = this.#finder.all();
    this.#sources = sources;
    this.#listUntil = performance.now() + INTEREST_MS;
    this.#listing ??= this.#listChanged().finally(() => {
      this.#listing = undefined;
    });
    await Promise.race([this.#listing, sleep(PATIENCE_MS, undefined, { ref: false })]);
    const listed = [...sources.keys()].flatMap((key) => this.#listed.get(key) ?? []);
    const value = {
      sessions: listed.flatMap(({ rows }) => rows),
      pending: sources.size - listed.length,
      problems: [...problems, ...listed.flatMap(({ problem }) => problem ?? [])],
    };
    const state = [listed.map(({ source, version }) => source.key + version), value.pending, value.problems];
    return { version: hash("sha256", JSON.stringify(state)), value };
  }

  async view(key: string): Promise<Versioned<SessionView> | undefined> {
    const found = await this.#find(key);
    return found && { version: found.version, value: found.session.view() };
  }

  async text(key: string, item: number): Promise<ItemText | undefined> {
    return (await this.#find(key))?.session.text(item);
  }

  /** Of one session, or without a key, of the latest calls of all. */
  async review(key: string): Promise<Versioned<ReviewState> | undefined> {
    if (key) {
      const found = await this.#find(key);
      return found && this.#reviews.get(key, found.version, async () => found.session.latestCalls());
    }
    // The list comes first.
    const isListed = this.#sources.size > 0 && [...this.#sources.keys()].every((each) => this.#listed.has(each));
    const sources = [...this.#sources.values()];
    const version = isListed ? hash("sha256", sources.map((source) => source.key + source.version).join()) : "";
    return this.#reviews.get("", version, (check) => this.#reader.latestCalls(sources, check));
  }

  close(): Promise<void> {
    this.#reviews.close();
    this.#listUntil = 0;
    return this.#reader.close();
  }

  async #find(key: string) {
    const [sourceKey = ""] = key.split("-");
    const source = this.#finder.one(sourceKey);
    if (!source) return undefined;
    const { version, sessions } = this.#reader.read(sourceKey, source, true);
    const session = (await sessions).find(({ row }) => row.key === key);
    return session && { version, session };
  }

  /** Newest first, and from the top again after each new search, so that a live session never waits for old ones. */
  async #listChanged(): Promise<void> {
    let sources: Map<string, Source>;
    do {
      sources = this.#sources;
      for (const [key, { source }] of this.#listed) {
        if (!sources.has(key) && this.#listed.delete(key)) this.#reader.forget(key, source);
      }
      for (const [place, [key, source]] of [...sources].entries()) {
        if (this.#listed.get(key)?.version === this.#reader.versionOf(source)) continue;
        const first = !this.#listed.has(key);
        await this.#list(key, source, place === 0);
        await yieldIfBusy();
        // Restarts only after a source's first reading. Otherwise a session that keeps changing would block all others.
        if (first && (sources !== this.#sources || performance.now() > this.#listUntil)) break;
      }
    } while (sources !== this.#sources && performance.now() < this.#listUntil);
  }

  async #list(key: string, source: Source, keep: boolean): Promise<void> {
    const { version, sessions } = this.#reader.read(key, source, keep);
    try {
      this.#listed.set(key, { source, version, rows: (await sessions).map(({ row }) => row) });
    } catch (error) {
      this.#listed.set(key, { source, version, rows: [], problem: messageOf(error) });
    }
  }
}
