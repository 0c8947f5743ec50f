/** Transcripts are untrusted JSON: each field is read through one of these. */
export type Fields = Record<string, unknown>;

const NONE: Fields = Object.freeze({});

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : NONE);

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const stringOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** A count or a price: 0 unless it is a positive number, quoted or not. */
export function amountOf(value: unknown): number {
  const amount = typeof value === "string" ? Number(value) : value;
  return typeof amount === "number" && amount > 0 && amount <= Number.MAX_SAFE_INTEGER ? amount : 0;
}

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
