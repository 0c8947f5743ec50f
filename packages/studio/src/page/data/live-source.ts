import type { Source } from "./source.ts";

const EMBEDDED = window.parent !== window;
const UNREACHABLE = EMBEDDED
  ? "The gateway does not answer. Check that it is running, then reload this page."
  : "Studio does not answer. Run contextclaw studio again, and open the new address that it prints.";

export function liveSource({ api, token }: { api: string; token: string }): Source {
  let accepted = false;

  async function get<T>(name: string, query: Record<string, string>): Promise<T | undefined> {
    const url = `${api}/${name}?${new URLSearchParams({ ...query, token })}`;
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
    text: (key, item) => get("text", { key, item: String(item) }),
  };
}
