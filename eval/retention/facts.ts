import { blocksOf, isText, isToolCall, type Message } from "@contextclaw/core";
import { stringsIn } from "@contextclaw/insight";

/** These patterns are the benchmark's own: with the engine's, it would be marking its own work. */
const WORDS = {
  paths: /^[\w@.~/-]*\/[\w@.-]*\w\.[A-Za-z]{1,6}$/,
  identifiers: /^(?=\w{6})[A-Za-z]\w*(?:[a-z][A-Z]|[A-Za-z]_[A-Za-z])\w*$/,
  numbers: /^(?=.{3})\d+(?:\.\d+)*$/,
};
const ERROR_LINE = /^(?:\w*(?:Error|Exception)|error|fatal|panic)(?:\[\w+\])?: |^(?:--- )?FAIL(?:ED)?\b|: error\b/;
/** Longer words are encoded data. */
const LONGEST_WORD = 200;

export const KINDS = ["paths", "identifiers", "numbers", "error lines"] as const;
export type Kind = (typeof KINDS)[number];
export type Facts = Record<Kind, Set<string>>;

/** The numbers that a file read puts before its lines are no facts of the file. */
const LINE_NUMBER = /^\s*\d+[\t→]/;

export const linesOf = (text: string): string[] => text.split("\n").map((line) => line.replace(LINE_NUMBER, "").trim());

/** All that a message says, thinking aside. */
export const textsOf = (message: Message): string[] => [
  message.summary ?? "",
  ...blocksOf(message).flatMap((block) =>
    isText(block) ? block.text : isToolCall(block) ? stringsIn(block.arguments) : [],
  ),
];

/** The distinct facts of each kind. */
export function factsIn(texts: readonly string[]): Facts {
  const lines = texts.flatMap(linesOf);
  const wordsBetween = (separator: RegExp) =>
    [...new Set(lines.flatMap((line) => line.split(separator)))].filter((word) => word.length <= LONGEST_WORD);
  const terms = wordsBetween(/[^\w@.~/-]+/).map((word) => word.replace(/\.+$/, ""));
  return {
    paths: new Set(terms.filter((word) => WORDS.paths.test(word))),
    identifiers: new Set(wordsBetween(/\W+/).filter((word) => WORDS.identifiers.test(word))),
    numbers: new Set(terms.filter((word) => WORDS.numbers.test(word))),
    "error lines": new Set(lines.filter((line) => ERROR_LINE.test(line))),
  };
}
