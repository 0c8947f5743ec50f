import { promptTokensOf, type RecordedMessage, type Session } from "../session.ts";

/** The proxy and its client time one request a little differently. */
const SAME_REQUEST_MS = 5 * 60_000;

/** Counts each call where it is first seen. Forks, resumed sessions, archives and the proxy all repeat calls. */
export class CallClaims {
  readonly #seen = new Set<string>();
  readonly #owners: Map<string, string> | undefined;
  /** The times of the proxy's calls by their size, since it shares no id with its client's transcript. */
  readonly #proxied = new Map<string, number[]>();

  constructor(owners?: Map<string, string>) {
    this.#owners = owners;
  }

  /** Marks as inherited what was seen before. False if the session is a mere copy. */
  claim(session: Session): boolean {
    let copies = 0;
    let own = 0;
    for (const { messages } of session.stretches) {
      let lastCopy = -1;
      for (const [index, message] of messages.entries()) {
        if (!message.usage || message.inherited) continue;
        if (this.#isCopy(message, session) || this.#wasProxied(message, session)) {
          message.inherited = true;
          lastCopy = index;
          copies++;
        } else own++;
      }
      for (const message of messages.slice(0, lastCopy + 1)) if (message.role !== "assistant") message.inherited = true;
    }
    return copies === 0 || own > 0;
  }

  #isCopy({ callKey }: RecordedMessage, { source }: Session): boolean {
    if (callKey === undefined) return false;
    const owner = this.#owners?.get(callKey) ?? source.key;
    this.#owners?.set(callKey, owner);
    if (owner !== source.key || this.#seen.has(callKey)) return true;
    this.#seen.add(callKey);
    return false;
  }

  #wasProxied({ usage, timestamp }: RecordedMessage, { agent }: Session): boolean {
    if (!usage || timestamp === undefined || (agent !== "proxy" && this.#proxied.size === 0)) return false;
    const size = `${promptTokensOf(usage)} ${usage.cacheRead}`;
    const times = this.#proxied.get(size) ?? [];
    if (agent === "proxy") this.#proxied.set(size, [...times, timestamp]);
    const match = times.findIndex((time) => Math.abs(time - timestamp) < SAME_REQUEST_MS);
    return agent !== "proxy" && match >= 0 && times.splice(match, 1).length > 0;
  }
}
