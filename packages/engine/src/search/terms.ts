/** Turns a query into the things to look for. A text that has a word exactly also has its looser forms, and so leads. */
import { segmentsOf, startOf } from "@contextclaw/core";
import { MIN_PREFIX_CHARS, pairKey, pieceKeys, prefixKeys, wordKey } from "./keys.ts";
import { fold, isJoined, partsOf, wordsOf } from "./words.ts";

const QUERY_CHARS = 1000;
const WEIGHTS = { word: 1, pair: 0.5, start: 0.5, part: 0.4, stem: 0.3 };

export interface Term {
  /** What a text's `plainForm` includes if the text has the term. */
  needle: string;
  keys: number[];
  weight: number;
}

/** What a query's word may carry, and the text's may lack: Arabic and Hebrew particles and endings, Korean particles. */
const AFFIXES = [
  /^[وف]?(?:[بك]?ال|لل|[بلك])?(.{3,}?)(?:ات|ون|ين|ها|هم|ه)?$/,
  /^و?ال(.{2,})$/,
  /^ו?ש?[בכלמ]?ה?(.{3,}?)(?:ימ|ות)?$/,
  /^[והבכלמש](.{3,})$/,
  /^(.+?)(?:에서|에게|으로|부터|까지|[은는이가을를의에도와과로만])$/,
];
/** Most languages inflect at a word's end. */
const ENDING_CHARS = 2;

const exactly = (word: string, weight: number): Term => ({
  needle: ` ${word} `,
  keys: [wordKey(word), ...prefixKeys(word)],
  weight,
});
const startingWith = (start: string, weight: number): Term[] =>
  start.length < MIN_PREFIX_CHARS ? [] : [{ needle: ` ${start}`, keys: prefixKeys(start), weight }];
const within = (piece: string, weight: number): Term => ({ needle: piece, keys: pieceKeys(piece), weight });

/** Only a query is split by dictionary. A text is indexed by its characters, so the two need not be split alike. */
function termsOfRun(run: string): Term[] {
  const words = segmentsOf(run).map(({ segment }) => segment);
  // A lone kana or Thai letter between words is grammar, and is in nearly every text.
  const parts = words.filter((word) => word.length > 1 || /\p{Script=Han}/u.test(word));
  const stems = AFFIXES.flatMap((affixes) => affixes.exec(run)?.[1] ?? []);
  return [
    within(run, WEIGHTS.word),
    { needle: ` ${run} `, keys: [wordKey(run)], weight: WEIGHTS.stem },
    ...parts.map((part) => within(part, WEIGHTS.part)),
    ...stems.map((stem) => within(stem, WEIGHTS.part)),
  ];
}

function termsOfWord(written: string): Term[] {
  const word = fold(written);
  if (isJoined(word)) return termsOfRun(word);
  const parts = partsOf(written).map((part) => exactly(fold(part), WEIGHTS.part));
  const isInflected = parts.length === 0 && /^[\p{L}\p{M}]{5,}$/u.test(word);
  const stem = isInflected ? word.slice(0, Math.max(MIN_PREFIX_CHARS, word.length - ENDING_CHARS)) : "";
  return [
    exactly(word, WEIGHTS.word),
    ...startingWith(word, WEIGHTS.start),
    ...startingWith(stem, WEIGHTS.stem),
    ...parts,
  ];
}

function termOfPair(first: string, second: string): Term {
  const keys = [wordKey(first), wordKey(second)] as const;
  return { needle: ` ${first} ${second} `, keys: [pairKey(...keys), ...keys], weight: WEIGHTS.pair };
}

export function termsOf(query: string): Term[] {
  const words = wordsOf(startOf(query, QUERY_CHARS));
  const pairs = words.slice(1).map((word, at) => termOfPair(fold(words[at] ?? ""), fold(word)));
  const lightestFirst = [...words.flatMap(termsOfWord), ...pairs].sort((a, b) => a.weight - b.weight);
  return [...new Map(lightestFirst.map((term) => [term.needle, term])).values()];
}

/** The term, weighing more the fewer of all texts have it. This is BM25's measure of rarity. */
export const byRarity = (term: Term, having: number, all: number): Term => ({
  ...term,
  weight: term.weight * Math.log(1 + (all - having + 0.5) / (having + 0.5)),
});

export const weightOf = (terms: readonly Term[]): number => terms.reduce((sum, term) => sum + term.weight, 0);

export const termsIn = (plain: string, terms: readonly Term[]): Term[] =>
  terms.filter(({ needle }) => plain.includes(needle));
