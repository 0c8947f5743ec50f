/**
 * Where the user is and how they have arranged the page. All of it lives in the URL's fragment, which is the one place
 * that a server's page, a report on disk and a sandboxed frame all have: `#/SESSION/CALL?zoom=3-40&top=250`.
 */
import { useLayoutEffect, useState } from "preact/hooks";

/** These go along from page to page, so that the list is found again as it was left. */
const LASTING = ["theme", "search", "sort", "sessions", "sessionsTop"] as const;

export type Setting = (typeof LASTING)[number] | "zoom" | "top" | "listing" | "items" | "itemsTop" | "events";

type Address = Partial<Record<Setting | "session" | "call", string>>;

/** Browsers limit how often the address may change, so a scroll is written once it rests. */
const REST_MS = 100;

const listeners = new Set<() => void>();
let current: Address = {};
let timer: number | undefined;

function parse(fragment: string): Address {
  const [, session, call, query] = /^#\/([\w-]*)(?:\/([1-9]\d*))?(?:\?(.*))?$/.exec(fragment) ?? [];
  return { ...Object.fromEntries(new URLSearchParams(query)), session: session || undefined, call };
}

export function hrefOf({ session = "", call, ...settings }: Address): string {
  const query = String(new URLSearchParams(Object.entries(settings).filter(([, value]) => value)));
  return `#/${session}${call ? `/${call}` : ""}${query && `?${query}`}`;
}

function write(): void {
  clearTimeout(timer);
  try {
    history.replaceState("visited", "", hrefOf(current));
  } catch {
    // Browsers refuse this while an arrow key is held down. The address catches up on the next move.
  }
}

export const inAddress = (name: keyof Address): string | undefined => current[name];

export function changeAddress(change: Address): void {
  current = { ...current, ...change };
  write();
  for (const listener of listeners) listener();
}

/** For what changes many times a second, and needs no new rendering. */
export function noteInAddress(change: Address): void {
  current = { ...current, ...change };
  clearTimeout(timer);
  timer = window.setTimeout(write, REST_MS);
}

/** `remembered` stands in for a fragment where the page was loaded without one. */
export function followAddress(remembered = ""): void {
  history.scrollRestoration = "manual";
  current = parse(location.hash || remembered);
  write();
  // A link may be about to leave this entry of the history.
  addEventListener("click", write, { capture: true });
  addEventListener("hashchange", () => {
    const lasting = history.state === "visited" ? [] : LASTING.map((name) => [name, current[name]]);
    const { theme } = current;
    current = { ...Object.fromEntries(lasting), ...parse(location.hash) };
    changeAddress({ theme });
  });
}

/** One part of the address. The component renders again when it changes. */
export function useAddress(name: keyof Address): string | undefined {
  const [, setSeen] = useState(current[name]);
  useLayoutEffect(() => {
    const listener = () => setSeen(current[name]);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [name]);
  return current[name];
}
