/** Lenient readers for JSON that a client or a provider wrote. */
import { isRecord } from "@contextclaw/core";

export type Json = Record<string, unknown>;

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export const objectOf = (value: unknown): Json => (isRecord(value) ? value : {});

export const objectsOf = (value: unknown): Json[] => (Array.isArray(value) ? value.map(objectOf) : []);

export const stringOf = (value: unknown): string => (typeof value === "string" ? value : "");

/** Google reads each field under its snake_case name too. This is the one that the object uses. */
export const keyOf = (holder: Json, name: string): string => (name in holder ? name : snakeCase(name));

export const fieldOf = (holder: Json, name: string): unknown => holder[keyOf(holder, name)];

/** A count or a price: 0 unless it is a positive number, quoted or not. */
export function amountOf(value: unknown): number {
  const amount = typeof value === "string" ? Number(value) : value;
  return typeof amount === "number" && amount > 0 && amount <= Number.MAX_SAFE_INTEGER ? amount : 0;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function parseObject(text: string): Json | undefined {
  const value = parseJson(text);
  return isRecord(value) ? value : undefined;
}
