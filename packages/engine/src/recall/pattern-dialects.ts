/**
 * Turns what grep, ripgrep, Python or Perl would take into JavaScript's regular expressions. They are compiled in
 * Unicode mode, where an unknown escape is an error instead of a letter, so that nothing is misread in silence.
 */
import { ContextClawError, LIMITS, messageOf } from "@contextclaw/core";

const WORD = String.raw`\p{L}\p{M}\p{N}_`;
const WORD_EDGE = String.raw`(?:\b|(?<=[${WORD}])(?![${WORD}])|(?<![${WORD}])(?=[${WORD}]))`;

const POSIX_CLASSES = new Map(
  Object.entries({
    alnum: String.raw`\p{L}\p{M}\p{N}`,
    alpha: String.raw`\p{L}\p{M}`,
    ascii: String.raw`\p{ASCII}`,
    blank: String.raw` \t`,
    cntrl: String.raw`\p{Cc}`,
    digit: String.raw`\d`,
    graph: String.raw`\S`,
    lower: String.raw`\p{Ll}`,
    print: String.raw`\P{C}`,
    punct: String.raw`\p{P}\p{S}`,
    space: String.raw`\s`,
    upper: String.raw`\p{Lu}`,
    word: WORD,
    xdigit: "0-9a-fA-F",
  }).map(([name, members]) => [`[:${name}:]`, members]),
);

/** The escapes that stand for a set of characters, inside brackets or not. */
const SETS = new Map(Object.entries({ "\\w": WORD, "\\h": " \\t", "\\e": "\\x1b" }));

const SPELLINGS = new Map(
  Object.entries({
    "\\W": `[^${WORD}]`,
    "\\A": "^",
    "\\Z": "$",
    "\\z": "$",
    "\\R": "\\n",
    "\\K": "",
    // A word's edge to grep, and an escaped bracket to Python.
    "\\<": `(?:<|${WORD_EDGE})`,
    "\\>": `(?:>|${WORD_EDGE})`,
    "(?P<": "(?<",
    "(?>": "(?:",
    "(?i:": "(?:",
    "{": "\\{",
    "}": "\\}",
    "]": "\\]",
  }),
);

const ESCAPE = String.raw`\\[pPxu]\{[^}]*\}|\\[pP][A-Z]|\\.`;
const BRACKETS = String.raw`\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]`;
const TOKEN = new RegExp(
  String.raw`\\Q.*?(?:\\E|$)|${ESCAPE}|${BRACKETS}|\(\?(?:P<|>|i:|P=\w+\))|\{(?:\d+,?\d*|,\d+)\}|.`,
  "gsu",
);
const MEMBER = new RegExp(String.raw`\[:\w+:\]|${ESCAPE}|.`, "gsu");
const SET_MEMBER = /^(?:\\[wWdDsShpP]|\[:)/;

const escapeText = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

function translateEscape(token: string): string {
  const [, letter = "", rest = ""] = /^\\(.)\{?([^}]*)/su.exec(token) ?? [];
  if (/[^A-Za-z\d]/.test(letter)) return `\\u{${letter.codePointAt(0)?.toString(16)}}`;
  if (letter === "x" && rest) return `\\u{${rest}}`;
  if (letter.toLowerCase() !== "p") return token;
  // Elsewhere a script's name stands alone, as in \p{Han}.
  const isScript = /^[A-Z][a-z]{2,}$/.test(rest) && !/^(?:Letter|Number|Emoji|Alphabetic|Punctuation)$/.test(rest);
  return `\\${letter}{${isScript ? "Script=" : ""}${rest}}`;
}

function translateBrackets(token: string): string {
  if (POSIX_CLASSES.has(token)) return `[${POSIX_CLASSES.get(token)}]`;
  const opening = token.startsWith("[^") ? "[^" : "[";
  const members = token.slice(opening.length, -1).match(MEMBER) ?? [];
  const translated = members.map((member, at) => {
    const known = POSIX_CLASSES.get(member) ?? SETS.get(member);
    if (known) return known;
    if (member.startsWith("[:")) throw new SyntaxError(`Unknown class ${member}`);
    const isBesideSet = [members[at - 1], members[at + 1]].some((other) => SET_MEMBER.test(other ?? ""));
    if (member === "]" || (member === "-" && isBesideSet)) return `\\${member}`;
    return member.startsWith("\\") ? translateEscape(member) : member;
  });
  return `${opening}${translated.join("")}]`;
}

function translateToken(token: string): string {
  if (SETS.has(token)) return `[${SETS.get(token)}]`;
  if (token.length > 1 && token.startsWith("[")) return translateBrackets(token);
  if (token.startsWith("\\Q")) return escapeText(token.slice(2).replace(/\\E$/, ""));
  if (token.startsWith("(?P=")) return `\\k<${token.slice(4, -1)}>`;
  if (token.startsWith("{,")) return `{0${token.slice(1)}`;
  return SPELLINGS.get(token) ?? (token.length > 1 && token.startsWith("\\") ? translateEscape(token) : token);
}

/** In plain grep the escaped forms are the operators, and the bare ones are text. */
const fromBasic = (pattern: string): string =>
  pattern.replace(new RegExp(String.raw`${BRACKETS}|\\.|[|(){}+?]`, "gsu"), (token) => {
    if (token.length === 1) return `\\${token}`;
    return /^\\[|(){}+?]$/.test(token) ? token.slice(1) : token;
  });

/** `(?is)` and the like before the pattern, or `/…/is` around it. */
function splitFlags(pattern: string): { body: string; flags: string } {
  const [inline = ""] = /^(?:\(\?(?:-i|[aimsu])+\))*/.exec(pattern) ?? [];
  const [, body, flags = ""] = /^\/((?:\\.|[^/\\])+)\/([gimsu]*)$/s.exec(pattern) ?? [];
  return body ? { body, flags } : { body: pattern.slice(inline.length), flags: inline };
}

function compile(body: string, flags: string): RegExp {
  // JavaScript's own \b knows only ASCII letters, but is much faster.
  const edge = /\P{ASCII}/u.test(body) ? WORD_EDGE : "\\b";
  // A leading .* changes no line's fate, and makes the time grow with the square of its length.
  const tokens = body.replace(/^\.\*\??(?=[^*+?{|])/, "").match(TOKEN) ?? [];
  const source = tokens.map((token) => (token === "\\b" ? edge : translateToken(token))).join("");
  // It is code, such as `a || b`, or a table's row. As a pattern it would match every line.
  if (/^\||\|\||\|$/.test(source)) throw new SyntaxError("One side of a | is empty");
  return new RegExp(source, flags);
}

export interface Readings {
  /** As a regular expression, likeliest first. The first that matches anything is the one that was meant. */
  expressions: RegExp[];
  /** As plain text. Its matches always count. */
  literal: RegExp;
  /** Why it is no regular expression, if it is none. */
  fault?: string;
}

export function readPattern(given: string, ignoreCase = true): Readings {
  if (given.length > LIMITS.patternChars) {
    const sizes = `${given.length} characters, and the most is ${LIMITS.patternChars}`;
    throw new ContextClawError("INVALID_INPUT", `The pattern is too long: it has ${sizes}. Use a part of it.`);
  }
  const pattern = given.normalize().replaceAll("\r\n", "\n");
  const { body, flags: asked } = splitFlags(pattern);
  const flags = `gmu${ignoreCase && !asked.includes("-i") ? "i" : ""}${asked.includes("s") ? "s" : ""}`;
  // Several lines of code are found however they are indented.
  const lines = pattern.includes("\n") ? pattern.trim().split(/\s*\n\s*/) : [pattern];
  const literal = new RegExp(lines.map(escapeText).join(String.raw`[ \t]*\n\s*`) || "\\n", flags);
  const bodies = /\\[|({+?]/.test(body) ? [body, fromBasic(body)] : [body];
  // Between slashes may also stand a folder's name, which the slashes should then bound.
  if (pattern === `/${body}/`) bodies.unshift(pattern);
  const faults: string[] = [];
  const expressions = bodies.flatMap((each) => {
    try {
      return compile(each, flags);
    } catch (error) {
      faults.push(messageOf(error).replace(/^Invalid regular expression: .*: /s, ""));
      return [];
    }
  });
  return { expressions, literal, fault: expressions.length === 0 ? faults[0] : undefined };
}
