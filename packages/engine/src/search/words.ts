/** What counts as a word, and as the same word, in any script. */

/**
 * The scripts that put no space between words, or that join particles to them. A word in one of these is found
 * anywhere inside a longer run of letters.
 */
const JOINED = [
  "Han",
  "Hiragana",
  "Katakana",
  "Hangul",
  "Thai",
  "Lao",
  "Khmer",
  "Myanmar",
  "Tibetan",
  "Arabic",
  "Hebrew",
]
  .map((script) => `\\p{Script=${script}}`)
  .join("")
  .concat("ー");
const LETTER = String.raw`\p{L}\p{M}\p{N}_`;
const WORD = new RegExp(
  `[[${LETTER}]&&[${JOINED}]]+|[[${LETTER}]--[${JOINED}]]{1,64}|\\p{Extended_Pictographic}`,
  "gv",
);
const ASCII_WORD = /\w{1,64}/g;
const NOT_ASCII = /[\u0080-\uffff]/;
const STARTS_JOINED = new RegExp(`^[${JOINED}]`, "u");

/** Accents, the vowel signs that Hebrew and Arabic mostly leave out, and what is invisible. Indic and Thai vowels stay. */
const OPTIONAL =
  /[\u0300-\u036f]|[\u0591-\u05bd]|[\u05c1-\u05c2]|[\u064b-\u065f]|\u0670|\u0640|\p{Default_Ignorable_Code_Point}/gu;

/** Letters that people write for one another, and that Unicode does not decompose. */
const VARIANTS = new Map(
  "ß:ss æ:ae œ:oe ø:o ł:l đ:d ı:i ς:σ ة:ه ى:ي ی:ي ک:ك ך:כ ם:מ ן:נ ף:פ ץ:צ"
    .split(" ")
    .map((pair) => pair.split(":") as [string, string]),
);
const VARIANT = new RegExp(`[${[...VARIANTS.keys()].join("")}]`, "g");

export const isJoined = (word: string): boolean => word.charCodeAt(0) > 0x7f && STARTS_JOINED.test(word);

/** The words of a text without their accents, and still in their case, which `partsOf` needs. */
export function wordsOf(text: string): string[] {
  if (!NOT_ASCII.test(text)) return text.match(ASCII_WORD) ?? [];
  return text.normalize("NFKD").replace(OPTIONAL, "").normalize().match(WORD) ?? [];
}

export const fold = (words: string): string =>
  words.toLowerCase().replace(VARIANT, (letter) => VARIANTS.get(letter) ?? letter);

const PART_EDGE = /_+|(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;

/** The parts of an identifier, so that `parseConfig` is found by "config" too. A plain word has none. */
export const partsOf = (word: string): string[] =>
  /_|.\p{Lu}/u.test(word) && PART_EDGE.test(word) ? word.split(PART_EDGE).filter(Boolean) : [];

/** A text as it is compared with a query: its words in order, then their parts, each between spaces. */
export function plainForm(text: string): string {
  const words = wordsOf(text);
  return fold(` ${words.join(" ")} | ${words.flatMap(partsOf).join(" ")} `);
}
