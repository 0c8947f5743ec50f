import type { EnginePolicy } from "@contextclaw/insight";
import { linesOf } from "./facts.ts";

const TOP = 3;
const QUERY_WORDS = 4;

export interface Trials {
  asked: number;
  found: number;
}

export const originalOf = async ({ engine, sessionId }: EnginePolicy, id: string): Promise<string> =>
  engine.recall({ sessionId, id }).then(
    ({ text }) => text,
    () => "",
  );

/** A hit is right if its original holds what was wanted: a file that was read twice has two right answers. */
export async function trySearch(trials: Trials, replayed: EnginePolicy, query: string, wanted: string): Promise<void> {
  const hits = await replayed.engine.search({ sessionId: replayed.sessionId, query, limit: TOP });
  const originals = await Promise.all(hits.map(({ id }) => originalOf(replayed, id)));
  trials.asked += 1;
  trials.found += Number(originals.some((text) => text.includes(wanted)));
}

/** The first few words of a line from the middle of an item, chosen with no regard to how rare they are. */
export function halfRemembered(original: string): { query: string; line: string } | undefined {
  const wordsOf = (line: string) => line.match(/[A-Za-z]\w{2,}/g) ?? [];
  const lines = linesOf(original).filter((line) => wordsOf(line).length >= QUERY_WORDS);
  const line = lines[lines.length >> 1];
  return line === undefined ? undefined : { query: wordsOf(line).slice(0, QUERY_WORDS).join(" "), line };
}
