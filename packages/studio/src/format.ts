const WHOLE = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });
const DOLLARS = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
const CENTS = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD", maximumSignificantDigits: 2 });
const MOMENT = new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeStyle: "short", hourCycle: "h23" });
const INSTANT = new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeStyle: "medium", hourCycle: "h23" });

export const NONE = "–";

export const count = (value: number): string => WHOLE.format(value);

export const counted = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

export const compact = (value: number): string => COMPACT.format(Math.round(value)).replace("K", "k");

/** Two significant digits below ten cents, since one call often costs less than a cent. */
export function money(value: number | undefined): string {
  if (value === undefined) return NONE;
  const size = Math.abs(value);
  const rounded = Number(size.toPrecision(2));
  const inCents = size >= 0.1 || rounded === Number(size.toFixed(2));
  return `${value < 0 ? "−" : ""}${(inCents ? DOLLARS : CENTS).format(size)}`;
}

/** A share that is short of the whole never reads as 100%. */
export function percent(share: number | undefined): string {
  if (share === undefined || !Number.isFinite(share)) return NONE;
  const rounded = Math.round(share * 100);
  return `${rounded === 100 && share < 1 ? 99 : rounded}%`;
}

const isTime = (at: number | undefined): at is number => !Number.isNaN(new Date(at ?? Number.NaN).getTime());

export const moment = (at: number | undefined): string => (isTime(at) ? MOMENT.format(at) : NONE);

/** To the second, since calls follow each other closely. */
export const instant = (at: number | undefined): string => (isTime(at) ? INSTANT.format(at) : "");

export function duration(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (ms < 60_000) return counted(Math.round(ms / 1000), "second");
  return minutes < 120 && minutes !== 60 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour");
}

export const lifetime = (ttlMs: number): string => (ttlMs > 0 ? duration(ttlMs) : "no cache");

export const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" · ");

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
