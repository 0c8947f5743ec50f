/** Transcripts are untrusted JSON: each field is read through one of these, or of `@contextclaw/wire`'s. */

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const stringOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

const EPOCH = /^\d{10,13}(?:\.\d+)?$/;
const LAST_DATE = 8.64e15;

/** As milliseconds this is in 1973, and as seconds in the year 5138. */
const FIRST_IN_MS = 1e11;
/** As seconds, 2001. */
const FIRST_IN_SECONDS = 1e9;

/** Epoch ms, from those, from epoch seconds or from an ISO date. */
export function timeOf(value: unknown): number | undefined {
  const time = typeof value !== "string" ? value : EPOCH.test(value) ? Number(value) : Date.parse(value);
  if (typeof time !== "number" || !(Math.abs(time) <= LAST_DATE)) return undefined;
  return time >= FIRST_IN_SECONDS && time < FIRST_IN_MS ? Math.round(time * 1000) : time;
}

export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
