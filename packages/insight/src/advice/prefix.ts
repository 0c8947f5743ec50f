/** What each part of the fixed prefix costs: the text that every request starts with. */
import type { Recording } from "../replay/recording.ts";
import type { PrefixPart } from "../session.ts";
import { hostOf } from "./hosts.ts";

export interface PrefixCost {
  host: string;
  /** "other" is what the first request was billed beyond its messages and the known parts. */
  kind: PrefixPart["kind"] | "other";
  name: string;
  /** On each request, in the latest session that had it. */
  tokens: number;
  sessions: number;
  /** Over all requests. */
  sentTokens: number;
  cost: number;
  /** Of an MCP server whose tools are known: how often they were called. */
  toolCalls?: number;
}

/** A token at the start of a request costs the same wherever it stands, so one replay prices all parts. */
const PROBE_TOKENS = 1000;

const plain = (name: string): string => name.toLowerCase().replace(/[^a-z\d]+/g, "_");

/** Hosts name a server's tools after it. Where tools are called from a script, the name is in the item's label. */
function callsTo({ name, tools = [] }: PrefixPart, recordings: readonly Recording[]): number {
  const [server, own] = [`mcp_${plain(name)}_`, new Set(tools)];
  const items = recordings.flatMap(({ ledger }) => ledger.items);
  return items.filter(({ part, inherited, tool = "", label }) => {
    return part === "result" && !inherited && (own.has(tool) || plain(`${tool} ${label}`).includes(server));
  }).length;
}

function partsOf({ ledger, stretches }: Recording): (PrefixPart | Pick<PrefixCost, "kind" | "name" | "tokens">)[] {
  const [{ fixedTokens = 0, calls = new Map() } = {}] = stretches;
  const scale = Math.max(1, ...[...calls.values()].slice(0, 10).map(({ recorded }) => recorded?.scale ?? 1));
  const parts = (ledger.session.prefix ?? []).map((part) => ({ ...part, tokens: Math.round(part.tokens * scale) }));
  const known = parts.reduce((sum, { tokens, inHistory }) => sum + (inHistory ? 0 : tokens), 0);
  // The ledger leaves out what is a resumed session's earlier history.
  const fixed = Math.min(fixedTokens, ledger.calls[0]?.context["system-prompt"] ?? 0);
  return fixed > known ? [...parts, { kind: "other", name: "system prompt and tools", tokens: fixed - known }] : parts;
}

/** Dearest first. `recordings` are newest first. */
export async function prefixCosts(recordings: readonly Recording[]): Promise<PrefixCost[]> {
  const costs = new Map<string, PrefixCost>();
  for (const recording of recordings) {
    const parts = partsOf(recording);
    if (parts.length === 0) continue;
    const [base, probe] = [await recording.play(), await recording.play({ addedTokens: PROBE_TOKENS })];
    const host = hostOf(recording);
    for (const part of parts) {
      const { kind, name, tokens } = part;
      const key = JSON.stringify([host.name, kind, name]);
      const sum = costs.get(key) ?? { host: host.name, kind, name, tokens, sessions: 0, sentTokens: 0, cost: 0 };
      costs.set(key, sum);
      sum.sessions++;
      sum.sentTokens += tokens * base.calls;
      sum.cost += ((probe.cost - base.cost) * tokens) / PROBE_TOKENS;
      if ("tools" in part && part.tools)
        sum.toolCalls ??= callsTo(
          part,
          recordings.filter((each) => hostOf(each) === host),
        );
    }
  }
  return [...costs.values()].sort((a, b) => b.cost - a.cost);
}
