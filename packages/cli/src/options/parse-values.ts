import { InvalidArgumentError } from "commander";

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const MAGNITUDE: Record<string, number> = { "": 1, k: 1e3, m: 1e6 };

export function parseCount(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

export function parseTokens(text: string): number {
  const [, digits, unit = ""] = /^(\d+(?:\.\d+)?)([km]?)$/.exec(text.toLowerCase()) ?? [];
  const tokens = Math.round(Number(digits) * (MAGNITUDE[unit] ?? 1));
  if (!(tokens > 0)) throw new InvalidArgumentError("It must be a number of tokens, such as 20000 or 150k.");
  return tokens;
}

export function parseTokensOrShare(text: string): { tokens: number } | { share: number } {
  if (!text.endsWith("%")) return { tokens: parseTokens(text) };
  const share = Number(text.slice(0, -1)) / 100;
  if (!(share > 0 && share <= 1)) throw new InvalidArgumentError("A share must be above 0% and at most 100%.");
  return { share };
}

/** Epoch ms, from an age or an ISO date. A date without a zone is local. */
export function parseTime(text: string): number {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?)([mhdw])$/.exec(text) ?? [];
  if (amount) return Date.now() - Number(amount) * (UNIT_MS[unit] ?? 0);
  const [, day = "", clock = "00:00"] = /^(\d{4}-\d\d-\d\d)(?:[T ](.+))?$/.exec(text) ?? [];
  const time = day ? Date.parse(`${day}T${clock}`) : Number.NaN;
  // The parser takes 30 February for a day in March.
  if (Number.isNaN(time) || !new Date(day).toISOString().startsWith(day))
    throw new InvalidArgumentError("It must be an age (30m, 12h, 7d, 2w) or a date (2026-05-01, 2026-05-01T14:00).");
  return time;
}
