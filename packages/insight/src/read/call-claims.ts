import { promptTokensOf } from "@contextclaw/core";
import type { RecordedUsage } from "@contextclaw/wire";
import type { RecordedMessage, Session } from "../session.ts";
import { asReply, attach } from "./side-calls.ts";

/** The proxy and its client time one request a little differently. */
export const SAME_REQUEST_MS = 2 * 60_000;

/** The proxy shares no id with its client's transcript, so their calls are matched by size and time. */
const sizeOf = (usage: RecordedUsage): string => `${promptTokensOf(usage)} ${usage.cacheRead}`;

export function isSameRequest(a: RecordedMessage, b: RecordedMessage): boolean {
  if (!a.usage || !b.usage || a.timestamp === undefined || b.timestamp === undefined) return false;
  return sizeOf(a.usage) === sizeOf(b.usage) && Math.abs(a.timestamp - b.timestamp) <= SAME_REQUEST_MS;
}

/** The key of the source that each call belongs to. */
export interface Owners {
  get(call: string): string | undefined;
  set(call: string, source: string): void;
}

type SideCalls = NonNullable<RecordedUsage["sideCalls"]>;

/** In a session whose replies are all copies, the first of its own side calls stands in for one. */
function standIn({ stretches }: Session, [first, ...sideCalls]: SideCalls): void {
  const messages = stretches.at(-1)?.messages;
  if (!first || !messages) return;
  messages.push(asReply({ ...first, timestamp: first.timestamp ?? messages.at(-1)?.timestamp, sideCalls }));
}

/** Counts each call where it is first seen. Forks, resumed sessions, archives and the proxy all repeat calls. */
export class CallClaims {
  readonly #seen = new Set<string>();
  readonly #owners: Owners | undefined;
  #sizes: Owners | undefined;

  constructor(owners?: Owners) {
    this.#owners = this.#sizes = owners;
  }

  /** Marks as inherited what was seen before. False if the session is a mere copy. */
  claim(session: Session): boolean {
    let copies = 0;
    let own: RecordedUsage | undefined;
    /** Calls that are this session's, though the reply beside them is a copy. */
    const orphans: SideCalls = [];
    for (const { messages } of session.stretches) {
      let lastCopy = -1;
      for (const [index, message] of messages.entries()) {
        const { usage } = message;
        if (!usage || message.inherited) continue;
        const isCopy = this.#isCopy(message, session);
        if (!isCopy && !this.#wasProxied(message, session)) {
          own = usage;
          const sideCalls = [...orphans.splice(0), ...this.#ownSideCalls(usage, session)];
          if (usage.sideCalls || sideCalls.length > 0) usage.sideCalls = sideCalls;
          continue;
        }
        if (isCopy) orphans.push(...this.#ownSideCalls(usage, session).filter(({ callKey }) => callKey));
        message.inherited = true;
        lastCopy = index;
        copies++;
      }
      for (const message of messages.slice(0, lastCopy + 1)) if (message.role !== "assistant") message.inherited = true;
    }
    if (orphans.length === 0) return copies === 0 || own !== undefined;
    if (own) attach(own, orphans);
    else standIn(session, orphans);
    return true;
  }

  #ownSideCalls({ sideCalls = [] }: RecordedUsage, session: Session): SideCalls {
    return sideCalls.filter((call) => !this.#isCopy(call, session));
  }

  #isCopy({ callKey }: Pick<RecordedMessage, "callKey">, { source }: Session): boolean {
    if (callKey === undefined) return false;
    const owner = this.#owners?.get(callKey) ?? source.key;
    this.#owners?.set(callKey, owner);
    if (owner !== source.key || this.#seen.has(callKey)) return true;
    this.#seen.add(callKey);
    return false;
  }

  #wasProxied({ usage, timestamp }: RecordedMessage, { agent, source }: Session): boolean {
    const isProxy = agent === "proxy";
    if (isProxy) this.#sizes ??= new Map<string, string>();
    const sizes = this.#sizes;
    if (!sizes || !usage || timestamp === undefined) return false;
    const slot = Math.floor(timestamp / SAME_REQUEST_MS);
    const key = (proxy: boolean, at: number) => `${proxy} ${sizeOf(usage)} ${at}`;
    const taken = [slot - 1, slot, slot + 1].some((at) => (sizes.get(key(!isProxy, at)) ?? source.key) !== source.key);
    if (!taken) sizes.set(key(isProxy, slot), source.key);
    return taken;
  }
}
