/** The hashes under which the index knows a text. A text that holds a word has all of that word's keys. */
import { fold, isJoined, partsOf, wordsOf } from "./words.ts";

/** A word is also known by its starts of these lengths, so that a query need not finish it. */
const PREFIX_LENGTHS = [4, 6, 8, 12];
export const MIN_PREFIX_CHARS = 4;

const SEEDS = { word: 0x811c9dc5, piece: 0x1b873593 };

/** FNV-1a, cut to 30 bits, which V8 keeps in a set without allocating. */
function hashOf(text: string, seed: number, start = 0, end = text.length): number {
  let hash = seed;
  for (let at = start; at < end; at += 1) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}

export const wordKey = (word: string): number => hashOf(word, SEEDS.word);

/** Of two words that stand side by side, from their own keys. */
export const pairKey = (first: number, second: number): number => (Math.imul(first, 0x9e3779b1) ^ second) & 0x3fffffff;

export const prefixKeys = (word: string): number[] =>
  PREFIX_LENGTHS.filter((length) => length <= word.length).map((length) => hashOf(word, SEEDS.piece, 0, length));

/** Each character and each two in a row, which any longer run that holds this one has too. */
export function pieceKeys(run: string): number[] {
  const keys: number[] = [];
  for (let at = 0; at < run.length; at += 1) {
    keys.push(hashOf(run, SEEDS.piece, at, at + 1));
    if (at > 0) keys.push(hashOf(run, SEEDS.piece, at - 1, at + 1));
  }
  return keys;
}

export function keysOf(texts: string[]): Set<number> {
  const keys = new Set<number>();
  const seen = new Map<string, number>();
  const add = (word: string): number => {
    const folded = fold(word);
    const key = wordKey(folded);
    keys.add(key);
    for (const each of isJoined(folded) ? pieceKeys(folded) : prefixKeys(folded)) keys.add(each);
    seen.set(word, key);
    for (const part of partsOf(word)) if (!seen.has(part)) add(part);
    return key;
  };
  for (const text of texts) {
    let previous = 0;
    for (const word of wordsOf(text)) {
      const key = seen.get(word) ?? add(word);
      keys.add(pairKey(previous, key));
      previous = key;
    }
  }
  return keys;
}
