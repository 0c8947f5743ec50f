import { messageOf } from "@contextclaw/core";
import { useEffect, useState } from "preact/hooks";
import type { Poll } from "./source.ts";

const POLL_MS = 100;
const RETRY_MS = 1500;

/** After a failure, the last good value stays beside the error. */
export interface Polled<T> {
  value?: T;
  error?: string;
}

/** Keeps asking while `live` and the page is visible. `poll` must keep its identity between renders. */
export function usePolled<T>(poll: Poll<T>, live: boolean, everyMs = POLL_MS): Polled<T> {
  const [state, setState] = useState<Polled<T>>({});
  useEffect(() => {
    let version: string | undefined;
    let timer: number | undefined;
    let stopped = false;
    async function ask() {
      let delay = everyMs;
      try {
        const fresh = document.hidden && version !== undefined ? undefined : await poll(version);
        if (stopped) return;
        version = fresh?.version ?? version;
        setState((old) => (fresh || old.error ? { value: fresh?.value ?? old.value } : old));
      } catch (error) {
        if (stopped) return;
        delay = RETRY_MS;
        setState((old) => ({ ...old, error: messageOf(error) }));
      }
      if (live) timer = window.setTimeout(ask, delay);
    }
    ask();
    return () => {
      stopped = true;
      setState(({ value }) => ({ value }));
      clearTimeout(timer);
    };
  }, [poll, live, everyMs]);
  return state;
}
