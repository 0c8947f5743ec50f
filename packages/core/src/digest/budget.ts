import type { DigestKind } from "../settings/settings.ts";

/** A stub must save this much, and a quarter of the item, to be worth the risk of a recall. */
export const MIN_SAVING_TOKENS = 30;
export const MAX_STUB_SHARE = 0.75;

const HEADER_TOKENS = 30;
const CHARS_PER_TOKEN = 3.5;

/** A digest grows with the root of its item: each further line is less likely to be the one that is wanted. */
const digestTokens = (tokens: number): number => Math.min(250, tokens / 5, 2 * Math.sqrt(tokens));

export const digestChars = (tokens: number): number => Math.floor(digestTokens(tokens) * CHARS_PER_TOKEN);

/** Known without writing the stub, so that the request path never has to. */
export const expectedStubTokens = (tokens: number, digest: DigestKind): number =>
  Math.round(HEADER_TOKENS + (digest === "none" ? 0 : digestTokens(tokens)));
