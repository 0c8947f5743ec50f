import type { Message } from "@contextclaw/core";
import type { HostConfig } from "../sdk.ts";

interface Limits {
  historyLimit?: number;
  dmHistoryLimit?: number;
  dms?: Record<string, { historyLimit?: number } | undefined>;
  accounts?: Record<string, Limits | undefined>;
}

/**
 * The number of user turns that the user lets this chat keep. The host does not tell a plugin, and a session key
 * (`agent:ID:CHANNEL[:ACCOUNT]:KIND:PEER`) need not name the account: then the strictest account counts.
 */
export function historyLimit(config: HostConfig, sessionKey: string): number | undefined {
  const match = /^(?:agent:[^:]+:)?([^:]+):(?:([^:]+):)??(direct|dm|group|channel):(.+)$/.exec(
    sessionKey.toLowerCase(),
  );
  const [, channel = "", account, kind, peer = ""] = match ?? [];
  const root = entryFor((config.channels ?? {}) as Record<string, Limits | undefined>, [channel]);
  if (!root) return undefined;
  const peers = namesOfPeer(config, channel, peer.replace(/:(thread|topic):[^:]+$/, ""));
  const accounts = account ? [entryFor(root.accounts, [account])] : [undefined, ...Object.values(root.accounts ?? {})];
  const limits = accounts
    .map((own) => ({ ...root, ...own }))
    .map((merged) =>
      kind === "group" || kind === "channel"
        ? merged.historyLimit
        : (entryFor(merged.dms, peers)?.historyLimit ?? merged.dmHistoryLimit),
    )
    .filter((limit): limit is number => limit !== undefined && limit > 0);
  return limits.length > 0 ? Math.min(...limits) : undefined;
}

const entryFor = <T>(entries: Record<string, T> | undefined, names: string[]): T | undefined =>
  Object.entries(entries ?? {}).find(([name]) => names.includes(name.toLowerCase()))?.[1];

/** A key can hold the name under which `session.identityLinks` joins a person's ids. */
function namesOfPeer(config: HostConfig, channel: string, peer: string): string[] {
  const linked = entryFor(config.session?.identityLinks, [peer]) ?? [];
  return [peer, ...linked.map((id) => id.toLowerCase().replace(`${channel}:`, ""))];
}

/** Where the limited history starts. Like the host, it lets half as many turns again gather, and drops them at once. */
export function startWithinLimit(messages: Message[], limit: number | undefined): number {
  if (!limit) return 0;
  const turnStarts = messages.flatMap((message, index) => (message.role === "user" ? [index] : []));
  const batch = Math.ceil(limit / 2) + 1;
  const dropped = Math.floor((turnStarts.length - limit) / batch) * batch;
  return dropped > 0 ? (turnStarts[dropped] ?? 0) : 0;
}
