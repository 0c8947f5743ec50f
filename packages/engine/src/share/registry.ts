import {
  ContextClawError,
  type Holding,
  type JournalEntry,
  type Message,
  messageOf,
  readOwnOutput,
  type Scan,
  type ShareEntry,
} from "@contextclaw/core";
import { LRUCache } from "lru-cache";
import type { EngineContext } from "../context.ts";
import type { LiveSession, Sessions } from "../sessions.ts";
import { fileOf, historyOf, type Result, resultsOf } from "./results.ts";

/** The names of a session's records in the store. They are part of its format. */
const FILES = "files";
const RECEIVED = "files-received";
/** With these bounds a record stays below the store's limit. */
const MAX_ENTRIES = 1000;
const MAX_PATH_BYTES = 500;

type Entry = Omit<Holding, "sessionId">;

const listOf = <T>(record: unknown): T[] => (Array.isArray(record) ? record : []);
const bounded = (entries: Entry[]): Entry[] =>
  entries.filter(({ path }) => Buffer.byteLength(JSON.stringify(path)) <= MAX_PATH_BYTES).slice(-MAX_ENTRIES);

/** Which agent holds which file. Only sessions that took part in a hand-off write to it, so others pay nothing. */
export class Registry {
  /** A history lives as long as the hot cache keeps its scans, which hold the same texts. */
  readonly #histories = new WeakMap<readonly Scan[], readonly Message[]>();
  readonly #written = new LRUCache<string, string>({ maxSize: 4_000_000, sizeCalculation: (json) => json.length });
  readonly #updates = new Map<string, Promise<unknown>>();
  readonly #context: EngineContext;
  readonly #sessions: Sessions;

  constructor(context: EngineContext, sessions: Sessions) {
    this.#context = context;
    this.#sessions = sessions;
  }

  /** Takes note of a request. The registry follows behind it, and a failure there is only a warning. */
  assembled(session: LiveSession, messages: readonly Message[]): void {
    const { id } = session;
    this.#histories.set(this.#sessions.scansOf(id), messages);
    if (this.#context.settings.observe || !session.entries.some((entry) => entry.kind === "share")) return;
    const update: Promise<unknown> = Promise.resolve(this.#updates.get(id))
      .then(() => this.#follow(session))
      .catch((error) => this.#context.warn(`The registry was not updated: ${messageOf(error)}`))
      .then(() => this.#updates.get(id) === update && this.#updates.delete(id));
    this.#updates.set(id, update);
  }

  /** The results in `messages`, or else in the session's last request. */
  async resultsIn(session: LiveSession, messages = this.#lastHistory(session.id)): Promise<Result[]> {
    if (!messages) {
      const cause = `This engine has no history of the session ${JSON.stringify(session.id)}. Pass its "messages".`;
      throw new ContextClawError("INVALID_INPUT", cause);
    }
    const history = await historyOf(
      readOwnOutput(messages, session.decided).messages,
      this.#sessions.scansOf(session.id),
    );
    return resultsOf(history, session.decided);
  }

  /** Replaces what the session is known to hold in its own history. */
  async record(session: LiveSession, results: Result[]): Promise<void> {
    const entries = this.#entriesOf(results);
    const json = JSON.stringify(entries);
    if (this.#written.get(session.id) === json) return;
    await this.#context.store.updateRecord(session.id, FILES, () => entries);
    this.#written.set(session.id, json);
  }

  /** Adds files that another agent has let the session recall. */
  async receive(sessionId: string, files: Omit<Entry, "state">[]): Promise<void> {
    if (files.length === 0) return;
    const added = files.map(({ path, id }): Entry => ({ path: this.#context.redact(path), id, state: "cold" }));
    await this.#context.store.updateRecord(sessionId, RECEIVED, (held) => bounded([...listOf<Entry>(held), ...added]));
  }

  async ofFamily(sessionId: string): Promise<Holding[]> {
    await this.idle();
    const open = (id: string) => this.#sessions.current(id, async (session) => session);
    const family = new Set([sessionId]);
    const holdings: Holding[] = [];
    for (const member of family) {
      const session = await open(member);
      // A purge ends a link, so it counts only while both journals have it.
      for (const { from } of sharesIn(session.entries))
        if (sharesIn((await open(from)).entries).some((entry) => entry.from === member)) family.add(from);
      holdings.push(...(await this.#heldBy(session)).map((entry) => ({ sessionId: member, ...entry })));
    }
    return holdings;
  }

  /** Before a purge, which a late update would undo. */
  async forget(sessionId: string): Promise<void> {
    await this.#sessions.exclusive(sessionId, async () => this.#updates.get(sessionId));
    this.#written.delete(sessionId);
  }

  async idle(): Promise<void> {
    await Promise.all(this.#updates.values());
  }

  #lastHistory(sessionId: string): readonly Message[] | undefined {
    return this.#histories.get(this.#sessions.scansOf(sessionId));
  }

  #entriesOf(results: Result[]): Entry[] {
    return bounded(
      results.flatMap(({ item, cold }) => {
        const path = fileOf(item);
        return path === undefined
          ? []
          : { path: this.#context.redact(path), id: item.slot.id, state: cold ? "cold" : "whole" };
      }),
    );
  }

  async #follow(session: LiveSession): Promise<void> {
    if (this.#lastHistory(session.id)) await this.record(session, await this.resultsIn(session));
  }

  async #heldBy(session: LiveSession): Promise<Entry[]> {
    const { store } = this.#context;
    const stored = await store.readRecord(session.id, FILES);
    const own = stored ?? (this.#lastHistory(session.id) && this.#entriesOf(await this.resultsIn(session)));
    const all = [...listOf<Entry>(await store.readRecord(session.id, RECEIVED)), ...listOf<Entry>(own)];
    const recallable = new Set((await store.listItems(session.id)).map(({ id }) => id));
    const newest = new Map(all.map((entry) => [`${entry.id} ${entry.path}`, entry]));
    return [...newest.values()].filter(({ id, state }) => state === "whole" || recallable.has(id));
  }
}

/** What the hand-off and the hand-back work with. */
export interface SharingContext {
  context: EngineContext;
  sessions: Sessions;
  registry: Registry;
}

export const sharesIn = (entries: readonly JournalEntry[]): ShareEntry[] =>
  entries.filter((entry) => entry.kind === "share");

/** Every child has one, also a child that was given nothing. */
export const handOffIn = (entries: readonly JournalEntry[]): ShareEntry | undefined =>
  sharesIn(entries).find((entry) => entry.relation === "parent");
