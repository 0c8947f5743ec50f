import { messageOf } from "@contextclaw/core";
import { type FindOptions, findSources } from "./find-sources.ts";
import type { Source } from "./source.ts";

export interface WatchOptions extends FindOptions {
  intervalMs?: number;
}

/** Searching takes at most about one part in this many of the time. */
const DUTY = 10;

/**
 * Calls `onChange` at once, and again whenever a source comes, changes or goes; never twice at a time. Returns a
 * function that stops it. It polls, because file events miss rotation, network drives and folders that come later.
 */
export function watchSources(
  paths: readonly string[],
  onChange: (all: Source[], changed: Source[]) => void | Promise<void>,
  { intervalMs = 250, onWarning }: WatchOptions = {},
): () => void {
  const warned = new Set<string>();
  const warnOnce = (message: string) => {
    if (!warned.has(message)) onWarning?.(message);
    warned.add(message);
  };
  const search = (some: readonly string[]) => {
    try {
      return findSources(some, { onWarning: warnOnce });
    } catch (error) {
      // A named file is gone for a moment while it is rotated.
      warnOnce(messageOf(error));
      return [];
    }
  };
  let versions: Map<string, string> | undefined;
  let stopped = false;
  let timer = setTimeout(poll);

  async function poll(): Promise<void> {
    const started = performance.now();
    const found = paths.length > 0 ? paths.flatMap((path) => search([path])) : search([]);
    const all = found.sort((a, b) => b.modifiedAt - a.modifiedAt);
    const pause = Math.max(intervalMs, (performance.now() - started) * DUTY);
    const changed = all.filter(({ key, version }) => versions?.get(key) !== version);
    const current = new Map(all.map(({ key, version }) => [key, version]));
    const differs = changed.length > 0 || versions?.size !== current.size;
    versions = current;
    try {
      if (differs) await onChange(all, changed);
    } catch (error) {
      warnOnce(messageOf(error));
    }
    if (!stopped) timer = setTimeout(poll, pause);
  }

  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
