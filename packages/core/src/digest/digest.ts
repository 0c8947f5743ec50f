import { stripVTControlCharacters } from "node:util";
import type { DigestKind } from "../settings/settings.ts";
import { clip, ends } from "../text.ts";
import { withoutPreamble } from "../tools/envelope.ts";
import { contentOf, mainText, textsIn, unwrapText, withoutExternalMarks } from "../tools/unwrap-result.ts";
import { findings, findingsChars } from "./findings.ts";
import { excerpt, MAX_DIGESTED_CHARS } from "./lines.ts";
import { aroundPaste, gist, words } from "./prose.ts";
import { source } from "./source.ts";
import { errorLine, hits, outline, shape, shapeOfValue, verdict } from "./tool-output.ts";

/** A stub must save this much, and a quarter of the item, to be worth the risk of a recall. */
export const MIN_SAVING_TOKENS = 8;
export const MAX_STUB_SHARE = 0.75;

const HEADER_TOKENS = 22;
const CHARS_PER_TOKEN = 3.5;
/** Below this, a digest would be a few words that say less than the header does. */
const MIN_DIGESTED_TOKENS = 300;
const MAX_DIGEST_TOKENS = 250;
const FAILURE_TOKENS = 60;
const SOURCE_TOKENS = 100;

/** A digest grows with the square root of its item's size, since each further line is less likely to be needed. */
const digestTokens = (tokens: number): number =>
  tokens < MIN_DIGESTED_TOKENS ? 0 : Math.min(MAX_DIGEST_TOKENS, Math.sqrt(tokens));

/** A failure gets a digest however small it is, so that a stub does not hide the error. */
export const digestChars = (tokens: number, failed: boolean): number =>
  Math.floor((digestTokens(tokens) + (failed ? Math.min(FAILURE_TOKENS, tokens / 4) : 0)) * CHARS_PER_TOKEN);

/** Known without writing the stub, so that the request path never has to. */
export const expectedStubTokens = (tokens: number, digest: DigestKind): number =>
  Math.round(HEADER_TOKENS + expectedDigestTokens(tokens, digest));

function expectedDigestTokens(tokens: number, digest: DigestKind): number {
  if (digest === "findings") return findingsChars(tokens * CHARS_PER_TOKEN) / CHARS_PER_TOKEN;
  if (digest === "source") return Math.max(SOURCE_TOKENS, digestTokens(tokens));
  return digest === "none" ? 0 : digestTokens(tokens);
}

const HEAD_CHARS = 500;
const TAIL_LINES = 20;
const END_LINES = 5;

function edges(text: string, first: number, last: number): string {
  const lines = text.trimEnd().split("\n");
  const indexes = [...lines.keys()];
  return excerpt(lines, [...indexes.slice(0, first), ...indexes.slice(-last)]);
}

/** Of a longer text only the two ends are looked at. */
const bounded = (text: string): string => ends(text, MAX_DIGESTED_CHARS);

export const plainText = (text: string): string =>
  stripVTControlCharacters(withoutExternalMarks(withoutPreamble(text)));

/** JSON's texts are given one after the other, since their lines are what a digest picks from. */
function textOfResult(text: string): string {
  const inner = unwrapText(text);
  const content = contentOf(inner);
  return typeof content === "string" ? content : textsIn(content).join("\n") || inner;
}

/** The part of a tool's output that a person would read. */
export const bodyOf = (text: string): string => plainText(bounded(textOfResult(text)));

/** A value that is not mostly one text is drawn as the JSON that it is. */
function shapeOf(text: string, chars: number): string {
  const content = contentOf(unwrapText(text));
  return mainText(content) === undefined ? shapeOfValue(content, chars) : shape(bodyOf(text), chars);
}

/** The fixed digests of `classic` cut JSON as it stands. */
const unwrapped = (text: string): string => plainText(bounded(unwrapText(text)));

const DIGESTERS: Record<DigestKind, (text: string, chars: number, path?: string) => string> = {
  outline: (text, chars, path) => outline(unwrapText(text), chars, path),
  verdict: (text, chars) => verdict(bodyOf(text), chars),
  error: (text, chars) => errorLine(bodyOf(text), chars),
  hits: (text, chars) => hits(bodyOf(text), chars),
  shape: shapeOf,
  findings: (text) => findings(bodyOf(text)),
  source: (text, chars) => source(contentOf(text), chars),
  ends: (text) => edges(unwrapped(text), END_LINES, END_LINES),
  head: (text) => clip(unwrapped(text), HEAD_CHARS),
  tail: (text) => edges(unwrapped(text), 0, TAIL_LINES),
  words,
  request: aroundPaste,
  gist: (text) => gist(bounded(text)),
  none: () => "",
};

const SIZED = new Set<DigestKind>(["outline", "verdict", "hits", "shape"]);

/** What stays of a text. `chars` bounds the digests that have no size of their own. */
export const digest = (kind: DigestKind, text: string, chars: number, path?: string): string =>
  chars === 0 && SIZED.has(kind) ? "" : DIGESTERS[kind](text, chars, path);
