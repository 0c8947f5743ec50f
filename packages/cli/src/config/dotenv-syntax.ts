import { parse } from "dotenv";
import { lineBreakOf, type Path, type Range, type Syntax, spliced } from "./syntax.ts";

/** The last line that sets a variable, which is the one that counts, and the value in it. */
function assignmentOf(text: string, [name]: Path): { line: Range; value: Range } | undefined {
  const assignments =
    /^\ufeff?([ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*=[ \t]*("[^"]*"|'[^']*'|`[^`]*`|[^\s#]*).*\r?\n?)/dgm;
  const { indices } = [...text.matchAll(assignments)].findLast((match) => match[2] === name) ?? {};
  return indices && { line: indices[1] as Range, value: indices[3] as Range };
}

/** A `.env` file, for values that need no quotes. */
export const dotenv: Syntax = {
  // Gemini CLI's parser, which unlike Node's also takes `NAME: value`.
  parse: (text) => parse(text),
  spell: String,
  rawAt(text, path) {
    const found = assignmentOf(text, path);
    return found && text.slice(...found.value);
  },
  set(text, path, raw) {
    const found = assignmentOf(text, path);
    if (found) return spliced(text, found.value, raw);
    return [text.replace(/\r?\n$/, ""), `${path[0]}=${raw}${lineBreakOf(text)}`]
      .filter(Boolean)
      .join(lineBreakOf(text));
  },
  append() {
    throw new Error("it can hold no list");
  },
  remove: (text, path) => spliced(text, assignmentOf(text, path)?.line ?? [0, 0]),
};
