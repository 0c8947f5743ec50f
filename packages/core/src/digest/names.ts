/** Git writes the bytes of a name that is not ASCII as escapes, and the part after one is no name. */
const WORDS = /(?:[\p{L}\p{M}\p{N}_./@-]|\\[0-3][0-7]{2}){4,200}/gu;
const FILE = /^\.?[\p{L}\p{N}_@-][\p{L}\p{M}\p{N}_.@-]*\.[a-z][a-z0-9]{0,4}$/u;
/** A full stop, or the words that follow with no space in Chinese, Japanese and Korean. */
const AFTER_NAME = /\.$|(?<=\.[a-z][a-z0-9]{0,4})[^\p{ASCII}]+\.?$/u;
/** `entry.key` is code, not a file, unless it has a folder before it or one of these endings. */
const COMMON_ENDING =
  /\.([cm]?[jt]sx?|jsonl?|py|go|rs|rb|exs?|java|kt|swift|[ch](pp)?|cs|php|sh|sql|md|txt|ya?ml|toml|xml|html|s?css|csv|lock|mod|pdf|png)$/;
const ID = /^(?=.*\d)[0-9a-f]{7,40}$/;

/** The files, commits and ids that a text names: what a later command is most likely to need from it. */
export function namesIn(text: string): Set<string> {
  const names = new Set<string>();
  for (const [word] of text.matchAll(WORDS)) {
    const name = word.slice(word.lastIndexOf("/") + 1).replace(AFTER_NAME, "");
    const isFile = FILE.test(name) && (word.includes("/") || COMMON_ENDING.test(name));
    if (isFile || ID.test(name)) names.add(name);
  }
  return names;
}
