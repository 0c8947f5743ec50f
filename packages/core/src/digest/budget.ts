import type { DigestKind } from "../settings/settings.ts";

/** A stub must save this much, and a quarter of the item, to be worth the risk of a recall. */
export const MIN_SAVING_TOKENS = 8;
export const MAX_STUB_SHARE = 0.75;

const HEADER_TOKENS = 22;
const CHARS_PER_TOKEN = 3.5;
/** Below this, a digest would be a few words that say less than the header does. */
const MIN_DIGESTED_TOKENS = 300;
const MAX_DIGEST_TOKENS = 250;
const FAILURE_TOKENS = 60;

/** A digest grows with the root of its item: each further line is less likely to be the one that is wanted. */
const digestTokens = (tokens: number): number =>
  tokens < MIN_DIGESTED_TOKENS ? 0 : Math.min(MAX_DIGEST_TOKENS, Math.sqrt(tokens));

/** What failed is always worth its lines. */
export const digestChars = (tokens: number, failed: boolean): number =>
  Math.floor((digestTokens(tokens) + (failed ? Math.min(FAILURE_TOKENS, tokens / 4) : 0)) * CHARS_PER_TOKEN);

/** Known without writing the stub, so that the request path never has to. */
export const expectedStubTokens = (tokens: number, digest: DigestKind): number =>
  Math.round(HEADER_TOKENS + (digest === "none" ? 0 : digestTokens(tokens)));
