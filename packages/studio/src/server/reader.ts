import type { ModelOverrides } from "@contextclaw/core";
import {
  buildLedger,
  createSubscriptionTest,
  type JournalOptions,
  type Journals,
  LatestCalls,
  ledgerOptionsOf,
  openJournals,
  readLedgers,
  readSessions,
  type ScanMemory,
  type Source,
} from "@contextclaw/insight";
import { LRUCache } from "lru-cache";
import { type OpenedSession, openSession } from "../view/open-session.ts";
import { Claims } from "./claims.ts";

export interface ReaderOptions extends Pick<JournalOptions, "store" | "storeDir"> {
  /** The user's `models` setting. */
  models?: ModelOverrides;
}

export interface Reading {
  version: string;
  /** Rejects if the source cannot be read. */
  sessions: Promise<OpenedSession[]>;
  /** One for each of the sessions, passed on to the source's next reading. */
  memories: ScanMemory[];
}

/** Sources that are kept whole in memory. */
const KEPT = 3;
const IDLE_MS = 5 * 60_000;
/** What was read while a store was locked or broken is read again after this long. */
const RETRY_MS = 35_000;

/** After a reading, the page is about to ask for what was read. */
const AFTERMATH_MS = 500;

/** Reads a source together with its journal, and again only when it has changed. */
export class Reader {
  readonly #journals: Journals;
  readonly #claims = new Claims();
  readonly #retries = new Map<string, number>();
  readonly #kept = new LRUCache<string, Reading>({ max: KEPT, ttl: IDLE_MS, ttlAutopurge: true, updateAgeOnGet: true });
  readonly #isOnPlan = createSubscriptionTest();
  readonly #models: ModelOverrides | undefined;
  #storeFault = "";
  #readings = 0;
  #busyUntil = 0;

  constructor({ store, storeDir, models }: ReaderOptions) {
    this.#models = models;
    const onWarning = (fault: string) => {
      this.#storeFault = fault;
    };
    this.#journals = openJournals({ store, storeDir, onWarning });
  }

  get isBusy(): boolean {
    return this.#readings > 0 || performance.now() < this.#busyUntil;
  }

  versionOf(source: Source): string {
    return `${source.version} ${this.#claims.revisionOf(source)} ${this.#retries.get(source.key) ?? 0}`;
  }

  /** `keep` is for a source that is likely to be asked for again. */
  read(key: string, source: Source, keep: boolean): Reading {
    const version = this.versionOf(source);
    const kept = this.#kept.get(key);
    if (kept?.version === version) return kept;
    const memories = kept?.memories ?? [];
    this.#readings++;
    const sessions = this.#readNow(key, source, memories).finally(() => {
      this.#readings--;
      this.#busyUntil = performance.now() + AFTERMATH_MS;
    });
    const reading = { version, memories, sessions };
    if (keep || kept) this.#kept.set(key, reading);
    return reading;
  }

  /** Read as `analyze` reads them, so that the two give the same advice. The list reports what cannot be read. */
  async latestCalls(all: readonly Source[], onProgress: () => void): Promise<LatestCalls> {
    const latest = new LatestCalls();
    const sources = all.map((source) => ({ ...source, named: false }));
    const reading = { sources, journals: this.#journals, models: this.#models, onProgress };
    for await (const { session, ledger } of readLedgers({ paths: [] }, reading)) latest.add(session, ledger);
    return latest;
  }

  forget(key: string, source: Source): void {
    this.#kept.delete(key);
    this.#claims.release(source);
  }

  close(): Promise<void> {
    return this.#journals.close();
  }

  async #readNow(key: string, source: Source, memories: ScanMemory[]): Promise<OpenedSession[]> {
    const warnings: string[] = [];
    const onWarning = (warning: string) => warnings.push(warning);
    const sessions: OpenedSession[] = [];
    for await (const session of readSessions([source], { onWarning, owners: this.#claims.ownersFor(source) })) {
      const record = await this.#journals.read(session.id);
      const storeFault = !record && this.#journals.incomplete ? this.#storeFault : undefined;
      if (storeFault) setTimeout(() => this.#retries.set(source.key, Date.now()), RETRY_MS).unref();
      memories[sessions.length] ??= new Map();
      session.subscription = this.#isOnPlan(session);
      const ledger = buildLedger(session, {
        ...ledgerOptionsOf(record, this.#models),
        memory: memories[sessions.length],
      });
      const sessionKey = sessions.length === 0 ? key : `${key}-${sessions.length}`;
      sessions.push(openSession({ key: sessionKey, session, ledger, record, warnings, storeFault }));
    }
    if (sessions.length === 0 && warnings.length > 0) throw new Error(warnings[0]);
    return sessions;
  }
}
