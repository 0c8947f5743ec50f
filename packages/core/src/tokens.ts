/** A linear estimate, cheap enough for the request path. */
const CHARS_PER_TOKEN = 3.7;
const SAMPLES = 64;

/** Providers bill an image by its pixels, and scale it down to about this. */
export const IMAGE_TOKENS = 1500;

export function estimateTokens(text: string): number {
  const step = Math.max(1, Math.floor(text.length / SAMPLES));
  let wide = 0;
  for (let index = 0; index < text.length; index += step) if (text.charCodeAt(index) >= 0x2e80) wide += step;
  wide = Math.min(wide, text.length);
  // CJK characters and emoji take most of a token each.
  return Math.ceil((text.length - wide) / CHARS_PER_TOKEN + wide * 0.8);
}
