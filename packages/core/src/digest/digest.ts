import { stripVTControlCharacters } from "node:util";
import type { DigestKind } from "../settings/settings.ts";
import { clip, ends } from "../text.ts";
import { unwrapText, withoutPreamble } from "../tools/envelope.ts";
import { excerpt, MAX_DIGESTED_CHARS } from "./lines.ts";
import { aroundPaste, gist, words } from "./prose.ts";
import { errorLine, hits, outline, shape, verdict } from "./tool-output.ts";

/** A stub must save this much, and a quarter of the item, to be worth the risk of a recall. */
export const MIN_SAVING_TOKENS = 8;
export const MAX_STUB_SHARE = 0.75;

const HEADER_TOKENS = 22;
const CHARS_PER_TOKEN = 3.5;
/** Below this, a digest would be a few words that say less than the header does. */
const MIN_DIGESTED_TOKENS = 300;
const MAX_DIGEST_TOKENS = 250;
const FAILURE_TOKENS = 60;

/** A digest grows with the square root of its item's size, since each further line is less likely to be needed. */
const digestTokens = (tokens: number): number =>
  tokens < MIN_DIGESTED_TOKENS ? 0 : Math.min(MAX_DIGEST_TOKENS, Math.sqrt(tokens));

/** A failure gets a digest however small it is, so that a stub does not hide the error. */
export const digestChars = (tokens: number, failed: boolean): number =>
  Math.floor((digestTokens(tokens) + (failed ? Math.min(FAILURE_TOKENS, tokens / 4) : 0)) * CHARS_PER_TOKEN);

/** Known without writing the stub, so that the request path never has to. */
export const expectedStubTokens = (tokens: number, digest: DigestKind): number =>
  Math.round(HEADER_TOKENS + (digest === "none" ? 0 : digestTokens(tokens)));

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

/** The part of a tool's output that a person would read. */
export const bodyOf = (text: string): string => stripVTControlCharacters(withoutPreamble(bounded(unwrapText(text))));

const DIGESTERS: Record<DigestKind, (text: string, chars: number, path?: string) => string> = {
  outline: (text, chars, path) => outline(unwrapText(text), chars, path),
  verdict: (text, chars) => verdict(bodyOf(text), chars),
  error: (text, chars) => errorLine(bodyOf(text), chars),
  hits: (text, chars) => hits(bodyOf(text), chars),
  shape: (text, chars) => shape(bodyOf(text), chars),
  ends: (text) => edges(bodyOf(text), END_LINES, END_LINES),
  head: (text) => clip(bodyOf(text), HEAD_CHARS),
  tail: (text) => edges(bodyOf(text), 0, TAIL_LINES),
  words,
  request: aroundPaste,
  gist: (text) => gist(bounded(text)),
  none: () => "",
};

const SIZED = new Set<DigestKind>(["outline", "verdict", "hits", "shape"]);

/** What stays of a text. `chars` bounds the digests that have no size of their own. */
export const digest = (kind: DigestKind, text: string, chars: number, path?: string): string =>
  chars === 0 && SIZED.has(kind) ? "" : DIGESTERS[kind](text, chars, path);
