/** Transcripts are untrusted JSON: each field is read through one of these, or of `@contextclaw/wire`'s. */

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const stringOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

const LAST_DATE = 8.64e15;

/** Epoch ms, from those or from an ISO date. */
export function timeOf(value: unknown): number | undefined {
  const time = typeof value === "string" ? Date.parse(value) : value;
  return typeof time === "number" && Math.abs(time) <= LAST_DATE ? time : undefined;
}

export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
