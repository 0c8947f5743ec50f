/** Phrases that several views share. */
import type { Miss, MissCause, Savings } from "@contextclaw/insight";
import { duration, money, oneLine, tokens } from "./format.ts";
import { colour } from "./output.ts";

export const MISS_CAUSES: Record<MissCause, string> = {
  expired: "the cache expired",
  "model-changed": "the model changed",
  compaction: "compaction",
  branch: "a rewind or a branch",
  sweep: "a sweep by the engine",
  "history-edited": "earlier messages were cut",
  "prefix-changed": "prompt, tools or history changed",
  provider: "the automatic cache did not hit",
  "no-cache": "no cache is in use",
};

export const missCause = ({ cause, idleMs }: Pick<Miss, "cause" | "idleMs">): string =>
  MISS_CAUSES[cause] + (cause === "expired" && idleMs ? ` (idle ${duration(idleMs)})` : "");

/** The start of each UUID in it, which `--session` takes too. */
export const shortId = (id: string): string =>
  oneLine(
    id.replace(/\b([0-9a-f]{8})-[0-9a-f]{4}-([0-9a-f])[0-9a-f-]{21}\b/g, (all, start, version) =>
      version === "7" ? all.slice(0, 13) : start,
    ),
    28,
  );

export function netSavings({ money: amounts, tokens: saved }: Savings): string {
  const inTokens = `${tokens(Math.abs(saved))} ${saved < 0 ? "more" : "fewer"} tokens`;
  if (!amounts) return `${inTokens}; no price is known`;
  const { net, gross, rewrites, recalls } = amounts;
  const total = (net < 0 ? colour.red : colour.green)(money(net));
  return `${total} = ${money(gross)} saved - ${money(rewrites)} rewrites - ${money(recalls)} recalls; ${inTokens}`;
}
