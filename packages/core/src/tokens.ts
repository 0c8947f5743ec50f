/** An estimate that is cheap enough for the request path: it looks at a bounded sample, whatever the length. */
const WINDOWS = 32;
const WINDOW_CHARS = 24;

/** A run of one letter would otherwise count as next to nothing. */
const MOST_CHARS_PER_TOKEN = 5;

/** Providers bill an image by its pixels, and scale it down to about this. */
export const IMAGE_TOKENS = 1500;

const KINDS = ["lower", "upper", "digit", "space", "newline", "mark", "foreign", "wide"] as const;
type Kind = (typeof KINDS)[number];

const ASCII_PATTERNS = [/[a-z]/, /[A-Z]/, /\d/, /[ \t]/, /[\n\r]/, /[\s\S]/];
const ASCII_KINDS = Uint8Array.from({ length: 128 }, (_, code) =>
  ASCII_PATTERNS.findIndex((pattern) => pattern.test(String.fromCharCode(code))),
);
const FOREIGN = KINDS.indexOf("foreign");
const WIDE = KINDS.indexOf("wide");

/** How many tokens a character adds after another. For ASCII, fitted to `o200k_base` on agents' transcripts. */
function weightOf(before: Kind, kind: Kind): number {
  switch (kind) {
    case "lower":
    case "upper":
      if (before === "lower" && kind === "upper") return 0.9;
      return before === "lower" || before === "upper" || before === "foreign" ? 0.03 : 0.83;
    case "digit":
      return before === "digit" ? 0.45 : 1.4;
    case "space":
      return before === "newline" ? 0.37 : 0.1;
    case "newline":
      return 0.6;
    case "mark":
      return before === "mark" ? 0.1 : 0.78;
    case "foreign":
      return before === "foreign" ? 0.2 : 0.7;
    case "wide":
      return before === "wide" ? 0.75 : 1.2;
  }
}

const WEIGHTS = Float64Array.from(KINDS.flatMap((before) => KINDS.map((kind) => weightOf(before, kind))));

/** Alphabets end at U+2000. Symbols, CJK and emoji follow. */
const kindOf = (code: number): number => (code < 128 ? (ASCII_KINDS[code] ?? 0) : code < 0x2000 ? FOREIGN : WIDE);

function weigh(text: string, start: number, end: number): number {
  let before = kindOf(start > 0 ? text.charCodeAt(start - 1) : 32);
  let tokens = 0;
  for (let index = start; index < end; index++) {
    const kind = kindOf(text.charCodeAt(index));
    tokens += WEIGHTS[before * KINDS.length + kind] ?? 0;
    before = kind;
  }
  return tokens;
}

function weighSample(text: string): number {
  const stride = text.length / WINDOWS;
  let tokens = 0;
  for (let window = 0; window < WINDOWS; window++) {
    // Uneven offsets, or lines of equal length could all be sampled in one column.
    const start = Math.floor(window * stride + ((window * 0.618) % 1) * (stride - WINDOW_CHARS));
    tokens += weigh(text, start, start + WINDOW_CHARS);
  }
  return (tokens * stride) / WINDOW_CHARS;
}

export function estimateTokens(text: string): number {
  const tokens = text.length > WINDOWS * WINDOW_CHARS ? weighSample(text) : weigh(text, 0, text.length);
  return Math.ceil(Math.max(tokens, text.length / MOST_CHARS_PER_TOKEN));
}

/** A signature holds the thinking, encrypted and in base64, behind a header. */
const SIGNATURE_HEADER_CHARS = 200;
const SIGNATURE_CHARS_PER_TOKEN = 5;

/** Thinking that comes without its text is rebuilt from its signature, and billed as input. */
export const omittedThinkingTokens = (signature: unknown): number =>
  typeof signature === "string"
    ? Math.ceil(Math.max(0, signature.length - SIGNATURE_HEADER_CHARS) / SIGNATURE_CHARS_PER_TOKEN)
    : 0;
