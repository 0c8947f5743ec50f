/** Which earlier look-up the user has come back to, told by the words that they use. */
import { words } from "../digest/prose.ts";
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import { visitLeaves } from "../history/leaves.ts";
import type { Slot } from "../history/scan.ts";
import { ends, segmentsOf, startOf } from "../text.ts";
import { CHANNEL_LINES } from "../tools/host-text.ts";
import { isLookUp } from "./follow-ups.ts";
import { readTurns } from "./turns.ts";

const LOOK_UPS_SEARCHED = 200;
/** A smaller result is a receipt, or was told whole in the answer. */
const LEAST_TOKENS = 100;
const REQUEST_CHARS = 600;
const RESULT_CHARS = 100_000;
/** A word in this share of the user's requests, given enough of them, is a habit of speech or a standing theme. */
const COMMON_SHARE = 0.25;
const LEAST_REQUESTS = 12;
/** A longer message must share one more word for each so many of its own, or the match is a coincidence. */
const WORDS_PER_MATCH = 8;

const FILLERS = new Set(
  `about after again also another anything back been before best between both check code could doe done down each even
  fetch find first from get give good have hello help here http https into just know last latest like list look make many
  more most much need next only open other over page please read really same search send should show site some something
  sure take tell than thank that their them then there these they thing think thi those time today under very want well
  were what when where which while will with would your www com org html`.split(/\s+/),
);

const isNumber = (word: string): boolean => /^[\d.,:]+$/.test(word);
/** Chinese and Japanese words are short. */
const isTelling = (word: string): boolean =>
  word.length > 3 || /\d|^[\p{sc=Han}\p{sc=Katakana}\p{sc=Hangul}]{2}/u.test(word);

function wordsIn(text: string): Set<string> {
  const found = segmentsOf(ends(text, REQUEST_CHARS).toLowerCase().replace(/[./_]/g, " "));
  const stems = found.flatMap(({ segment, isWordLike }) =>
    isWordLike && isTelling(segment) ? segment.replace(/(?<=\p{L}{3})(?<!s)['’]?s$/u, "") : [],
  );
  return new Set(stems.filter((word) => !FILLERS.has(word)));
}

const typedWords = (text: string): string => words(text).replace(CHANNEL_LINES, "");

const known = new WeakMap<Slot, Set<string>>();

function remembered(slot: Slot, find: () => Set<string>): Set<string> {
  const found = known.get(slot) ?? find();
  known.set(slot, found);
  return found;
}

/** The words of the request and of the call that the result has too. */
function subjectOf({ slot, call }: Item, request: Set<string>): Set<string> {
  return remembered(slot, () => {
    const asked = new Set(request);
    const { query = [], url = [] } = call?.fields ?? {};
    visitLeaves(call?.arguments, (leaf, path) => {
      if (typeof leaf !== "string" || ![...query, ...url].includes(String(path.at(-1)))) return;
      for (const word of wordsIn(leaf)) if (!isNumber(word)) asked.add(word);
    });
    const result = startOf(slot.text, RESULT_CHARS).toLowerCase();
    return new Set([...asked].filter((word) => result.includes(word)));
  });
}

/** The result that the prompt is most likely about, the newest among equals, and the prompt's words that are new to it. */
export function findSubject(history: History, prompt: string): { item: Item; clues: string[] } | undefined {
  if (!history.items.some(isLookUp)) return undefined;
  const said = wordsIn(typedWords(prompt));
  const requests = readTurns(history).turns.flatMap(({ byHost, request, items }) =>
    byHost || !items[0] ? [] : { items, words: remembered(items[0].slot, () => wordsIn(typedWords(request))) },
  );
  const lookUps = requests
    .flatMap((request) =>
      request.items.flatMap((item) =>
        item.call && item.slot.tokens >= LEAST_TOKENS && isLookUp(item) ? { item, request } : [],
      ),
    )
    .slice(-LOOK_UPS_SEARCHED)
    .map(({ item, request }) => ({ item, asked: request.words, subject: subjectOf(item, request.words) }));
  const uses = new Map([...said].map((word) => [word, requests.filter((each) => each.words.has(word)).length]));
  const isCommon = (word: string) =>
    requests.length >= LEAST_REQUESTS && (uses.get(word) ?? 0) > requests.length * COMMON_SHARE;

  let best: { score: number; item: Item; asked: Set<string> } | undefined;
  for (const { item, asked, subject } of lookUps) {
    const shared = [...said].filter((word) => subject.has(word));
    const named = shared.filter((word) => !isNumber(word));
    const isEnough = shared.length * WORDS_PER_MATCH >= said.size && (shared.length > 1 || !named.some(isCommon));
    const score = shared.reduce((sum, word) => sum + 1 / Math.max(1, uses.get(word) ?? 0), 0);
    if (named.length > 0 && isEnough && score >= (best?.score ?? 0)) best = { score, item, asked };
  }
  const clues = [...said].filter((word) => !best?.asked.has(word));
  // The same request again, such as for the weather, wants a new look-up and not the old one.
  return best && clues.length > 0 ? { item: best.item, clues } : undefined;
}
