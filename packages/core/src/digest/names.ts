import { fileName } from "../text.ts";

const WORDS = /[\w./@-]{4,200}/g;
const FILE = /^[\w@-][\w.@-]*\.[a-z][a-z0-9]{0,4}$/;
/** `entry.key` is code, not a file, unless it has a folder before it or one of these endings. */
const COMMON_ENDING =
  /\.([cm]?[jt]sx?|jsonl?|py|go|rs|rb|exs?|java|kt|swift|[ch](pp)?|cs|php|sh|sql|md|txt|ya?ml|toml|xml|html|s?css|csv|lock|mod|pdf|png)$/;
const ID = /^(?=.*\d)[0-9a-f]{7,40}$/;

/** The files, commits and ids that a text names: what a later command is most likely to need from it. */
export function namesIn(text: string): Set<string> {
  const names = new Set<string>();
  for (const [word] of text.matchAll(WORDS)) {
    const name = fileName(word.endsWith(".") ? word.slice(0, -1) : word);
    const isFile = FILE.test(name) && (word.includes("/") || COMMON_ENDING.test(name));
    if (isFile || ID.test(name)) names.add(name);
  }
  return names;
}
