import { startOf } from "../text.ts";
import { withoutPreamble } from "../tools/envelope.ts";
import { excerptWithin, fit, numberLines } from "./lines.ts";

const MODIFIERS = "export|default|declare|async|pub(?:\\([a-z]+\\))?|public|private|protected|static|abstract|final";
const KEYWORDS =
  "function\\*?|func|fn|fun|def|defp|defmodule|defmacro|class|interface|type|struct|enum|trait|impl|module|namespace|object";
const DEFINITION = new RegExp(`^\\s{0,8}(?:(?:${MODIFIERS}) )*(?:${KEYWORDS}) (?:\\([^)]*\\) )?([\\w.$?!]+)`);
const BINDING = /^(?:export )?(?:const|let|var) ([\w$]+)/;
/** A method or a C function: a name and parameters, opening a block. */
const METHOD =
  /^\s{0,4}(?:(?!(?:if|for|while|switch|catch|return|else|go|defer|await)\b)[\w<>[\]*&,]+ ){0,5}\*?(?!(?:if|for|while|switch|catch|func|function)\b)([\w$]+)\(.*\{$/;
const HEADING = /^(#{1,3} \S.*)/;

/** What a file defines, and on which line. A file that defines nothing gives its first lines. */
export function outline(text: string, chars: number, path = ""): string {
  const lines = numberLines(text);
  const patterns = /\.(md|mdx|markdown)$/i.test(path) ? [HEADING] : [DEFINITION, BINDING, METHOD];
  const entries = lines.flatMap(({ number, text: line }) => {
    const start = startOf(line, 160).trimEnd();
    for (const pattern of patterns) {
      const name = pattern.exec(start)?.[1];
      if (name) return `${name}:${number}`;
    }
    return [];
  });
  if (entries.length === 0) {
    const texts = withoutPreamble(startOf(text, 4000)).trim().split("\n");
    return excerptWithin(texts, [0, 1, 2], chars / 2);
  }
  // Spread over the whole file, so that any part of it can be found from a line near it.
  const share = chars / entries.reduce((sum, entry) => sum + entry.length + 2, 0);
  const spread = entries.filter((_, at) => share >= 1 || Math.floor(at * share) !== Math.floor((at - 1) * share));
  const kept = fit(spread, chars, 60);
  const more = entries.length - kept.length;
  return `${kept.join(" ")}${more > 0 ? ` +${more} more` : ""}`;
}
