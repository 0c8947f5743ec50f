import type { Source } from "./source.ts";

const EMBEDDED = window.parent !== window;
const UNREACHABLE = EMBEDDED
  ? "The gateway does not answer. Check that it is running, then reload this page."
  : "Studio does not answer. Run contextclaw studio again, and open the new address that it prints.";

export function liveSource({ api, token }: { api: string; token: string }): Source {
  async function get<T>(name: string, query: Record<string, string>): Promise<T | undefined> {
    const url = `${api}/${name}?${new URLSearchParams({ ...query, token })}`;
    // The Control UI's frame has no origin of its own, so the gateway's cookie goes along only if asked for.
    const response = await fetch(url, { credentials: "include" }).catch(() => undefined);
    if (!response || response.status === 401) throw new Error(UNREACHABLE);
    if (!response.ok) throw new Error(await response.text());
    return response.status === 204 ? undefined : response.json();
  }

  return {
    list: (version = "") => get("sessions", { version }),
    session:
      (key) =>
      (version = "") =>
        get("session", { key, version }),
    text: (key, item) => get("text", { key, item: String(item) }),
  };
}
