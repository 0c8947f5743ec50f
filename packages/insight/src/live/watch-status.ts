import type { Selection } from "../analysis/selection.ts";
import { openJournals } from "../ledger/open-journals.ts";
import type { Session } from "../session.ts";
import { findSources } from "../sources/find-sources.ts";
import type { Source } from "../sources/source.ts";
import { watchSources } from "../sources/watch-sources.ts";
import { type Alert, Alerts, type Thresholds } from "./alerts.ts";
import { createInspector, currentSession, isArchive, mainSessionOf, type StatusOptions } from "./current-session.ts";
import type { Status } from "./status.ts";

export interface WatchStatusOptions extends StatusOptions, Thresholds {
  intervalMs?: number;
  /** With no status while there is no conversation yet. */
  onUpdate(status: Status | undefined, alerts: Alert[]): void;
}

/** Rejects a path that can never become a transcript. An empty file may yet become a transcript. */
export async function checkReadable(paths: readonly string[]): Promise<void> {
  for (const source of paths.length > 0 ? findSources(paths) : [])
    if (source.named && source.bytes > 0) await mainSessionOf(source, { paths });
}

/** Reports the current conversation, and then each selected one as it changes. Returns a function that stops it. */
export function watchStatus(selection: Selection, options: WatchStatusOptions): () => Promise<void> {
  const journals = openJournals(options);
  const inspect = createInspector(journals, options);
  const alerts = new Map<string, Alerts>();
  const warnings = new Map<string, number>();
  /** When each source was last written before the watch began. */
  let before: Map<string, number> | undefined;
  let stopped = false;

  /** Warns only the second time, because a line that is broken once may just have been half written. */
  function warnIfLasting(message: string): void {
    const times = (warnings.get(message) ?? 0) + (before ? 1 : 2);
    warnings.set(message, times);
    if (times === 2) options.onWarning?.(message);
  }

  async function report(session: Session, pastUntil: number | undefined): Promise<void> {
    const { ledger, status } = await inspect(session);
    // A file that is started again may keep its name and its id.
    const key = `${session.id} ${session.stretches[0]?.messages[0]?.timestamp}`;
    const own = alerts.get(key) ?? new Alerts(options, pastUntil);
    alerts.set(key, own);
    if (!stopped) options.onUpdate(status, own.check(ledger, status));
  }

  async function begin(all: Source[]): Promise<void> {
    const session = await currentSession(all, selection, warnIfLasting).finally(() => {
      before = new Map(all.map(({ key, modifiedAt }) => [key, modifiedAt]));
    });
    if (session) await report(session, Number.POSITIVE_INFINITY);
    else options.onUpdate(undefined, []);
  }

  async function follow(changed: Source[]): Promise<void> {
    for (const source of changed.filter((each) => !isArchive(each)).reverse()) {
      // A file that was only just created is no transcript yet.
      const session = await mainSessionOf({ ...source, named: false }, selection, warnIfLasting);
      if (session) await report(session, before?.get(source.key));
    }
  }

  const stop = watchSources(selection.paths, (all, changed) => (before ? follow(changed) : begin(all)), options);
  return () => {
    stopped = true;
    stop();
    return journals.close();
  };
}
