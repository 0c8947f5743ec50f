/** Asks for what each recorded reply went on to copy, among all the results that came before it. */
import { type Message, textOf } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import type { PreparedStretch } from "@contextclaw/insight";
import { openStore } from "@contextclaw/store";
import { resultsOf } from "./items.ts";

export const QUERIES = [
  "A line that it then edited",
  "Three words of that line, backwards",
  "Its own words before that edit",
  "A file name or hash that it then used",
] as const;
export type Query = (typeof QUERIES)[number];

/** For each query, the place from 1 of the first hit that holds the wanted text, or Infinity. */
export type Ranks = Record<Query, number[]>;

export const TOP = 5;
const WORDS = 3;

/** The words are taken with no regard to how rare they are, and their order is spoilt, so that no phrase matches. */
function queriesFor(line: string | undefined, name: string | undefined, reply: Message): [Query, string, string][] {
  const words = line?.match(/[A-Za-z]\w{2,}/g) ?? [];
  const all: [Query, string | undefined, string | undefined][] = [
    [QUERIES[0], line, line],
    [QUERIES[1], words.length < WORDS ? undefined : words.slice(0, WORDS).reverse().join(" "), line],
    [QUERIES[2], textOf(reply).trim(), line],
    [QUERIES[3], name, name],
  ];
  return all.flatMap(([kind, query, wanted]) => (query && wanted ? [[kind, query, wanted]] : []));
}

/** The stretches share one session, as they do when a host compacts. */
export async function measureRanks(stretches: readonly PreparedStretch[]): Promise<Ranks> {
  const ranks = Object.fromEntries(QUERIES.map((kind) => [kind, [] as number[]])) as Ranks;
  const [store, sessionId] = [openStore({ store: "memory" }), "search"];
  const engine = await createEngine({ store });
  const texts = new Map<string, string>();
  const asked = new Set<string>();
  for (const { messages, calls } of stretches) {
    const results = resultsOf(messages);
    for (const message of messages) {
      const needs = calls.get(message)?.needs() ?? [];
      const facts = needs.filter(({ fact, source }) => results.has(source) && !asked.has(fact)).map(({ fact }) => fact);
      // One line and one name for each reply, so that a long patch does not count as many searches.
      const [line, name] = [facts.find((fact) => /\s/.test(fact)), facts.find((fact) => !/\s/.test(fact))];
      for (const [kind, query, wanted] of queriesFor(line, name, message)) {
        asked.add(wanted);
        const hits = await engine.search({ sessionId, query, limit: TOP });
        ranks[kind].push(hits.findIndex(({ id }) => texts.get(id)?.includes(wanted)) + 1 || Infinity);
      }
      const item = results.get(message);
      if (!item) continue;
      texts.set(item.id, textOf(message));
      await store.append(sessionId, { entries: [], items: [item] });
    }
  }
  await engine.close();
  await store.close();
  return ranks;
}
