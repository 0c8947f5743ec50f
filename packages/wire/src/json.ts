/** Lenient readers for JSON that a client or a provider wrote. */
import { isRecord } from "@contextclaw/core";

export type Json = Record<string, unknown>;

export const objectOf = (value: unknown): Json => (isRecord(value) ? value : {});

export const objectsOf = (value: unknown): Json[] => (Array.isArray(value) ? value.map(objectOf) : []);

export const stringOf = (value: unknown): string => (typeof value === "string" ? value : "");

/** A count or a price: 0 unless it is a positive number, quoted or not. */
export function amountOf(value: unknown): number {
  const amount = typeof value === "string" ? Number(value) : value;
  return typeof amount === "number" && amount > 0 && amount <= Number.MAX_SAFE_INTEGER ? amount : 0;
}

export function parseObject(text: string): Json | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
