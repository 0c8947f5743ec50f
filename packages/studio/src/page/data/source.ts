import type { ItemText, LiveBoot, Report, ReviewState, SessionList, SessionView, Versioned } from "../../contract.ts";

/** Resolves to undefined while `version` is still current. */
export type Poll<T> = (version?: string) => Promise<Versioned<T> | undefined>;

/** Where the page gets its data: a server, or the report that it is part of. */
export interface Source {
  /** When the report was written. Absent for a server. */
  frozenAt?: number;
  list: Poll<SessionList>;
  session(key: string): Poll<SessionView>;
  /** Without a key, of all sessions. */
  review(key?: string): Poll<ReviewState>;
  /** Undefined where a report holds no text. */
  text(key: string, item: number): Promise<ItemText | undefined>;
}

const EMBEDDED = window.parent !== window;
const UNREACHABLE = EMBEDDED
  ? "The gateway does not answer. Check that it is running, then reload this page."
  : "Studio does not answer. Run contextclaw studio again, and open the new address that it prints.";

export function liveSource({ api, token, viewer }: LiveBoot): Source {
  let accepted = false;

  async function get<T>(name: string, query: Record<string, string>): Promise<T | undefined> {
    const place = viewer && { viewer: viewer.id, place: location.hash };
    const url = `${api}/${name}?${new URLSearchParams({ ...query, ...place, token })}`;
    // A frame with no origin sends no cookie unless asked to, and a proxy before the gateway may want its own.
    const response = await fetch(url, { credentials: "include" }).catch(() => undefined);
    // The token has run out. Loading the frame again takes it through the gateway's auth for a new one.
    if (response?.status === 401 && EMBEDDED && accepted) location.reload();
    if (!response || response.status === 401) throw new Error(UNREACHABLE);
    accepted = true;
    if (!response.ok) throw new Error(await response.text());
    return response.status === 204 ? undefined : response.json();
  }

  return {
    list: (version = "") => get("sessions", { version }),
    session:
      (key) =>
      (version = "") =>
        get("session", { key, version }),
    review:
      (key = "") =>
      (version = "") =>
        get("review", { key, version }),
    text: (key, item) => get("text", { key, item: String(item) }),
  };
}

export function reportSource({ createdAt, list, views, review, texts }: Report): Source {
  return {
    frozenAt: createdAt,
    list: async () => ({ version: "", value: list }),
    session: (key) => async () => {
      const value = Object.hasOwn(views, key) ? views[key] : undefined;
      if (!value) throw new Error("This report holds no such session. Pick one from the list.");
      return { version: "", value };
    },
    review: (key) => async () => ({ version: "", value: !key || list.sessions.length === 1 ? { review } : {} }),
    text: async (key, item) => texts?.[key]?.[item],
  };
}
