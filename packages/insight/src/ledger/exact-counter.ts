import type { CountTokens } from "./describe-items.ts";

/** tiktoken takes quadratic time over a run of like characters, so it gets text in pieces. */
const PIECE_CHARS = 2000;

/** Before a word where there is one, since a token starts there anyway. Never inside a surrogate pair. */
function pieceEnd(text: string, start: number): number {
  const end = start + PIECE_CHARS;
  if (end >= text.length) return text.length;
  for (let at = end; at > end - PIECE_CHARS / 2; at--)
    if (text[at] === " " && /\p{L}/u.test(text[at + 1] ?? "")) return at;
  return (text.codePointAt(end - 1) ?? 0) > 0xffff ? end - 1 : end;
}

/** Counts `o200k_base` tokens. Loading takes about a quarter of a second. */
export async function exactCounter(): Promise<CountTokens> {
  const encoding = (await import("tiktoken")).get_encoding("o200k_base");
  return (text) => {
    let tokens = 0;
    let last = { piece: "", tokens: 0 };
    for (let start = 0; start < text.length; start += last.piece.length) {
      const piece = text.slice(start, pieceEnd(text, start));
      if (piece !== last.piece) last = { piece, tokens: encoding.encode_ordinary(piece).length };
      tokens += last.tokens;
    }
    return tokens;
  };
}
