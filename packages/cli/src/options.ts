/** The options that several commands share, and how their values are read. */

import { hasStore, nothingFound, type Selection } from "@contextclaw/insight";
import { expandPath, type StoreAddress } from "@contextclaw/store";
import { type Command, InvalidArgumentError, Option } from "commander";
import { warn } from "./print/output.ts";

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const MAGNITUDE: Record<string, number> = { "": 1, k: 1e3, m: 1e6 };

/** A parser of the numbers that are written in this `form` and that it `accepts`. `allowed` says so in words. */
export const numberThat =
  (allowed: string, form: RegExp, accepts = (_value: number) => true) =>
  (text: string): number => {
    if (form.test(text) && accepts(Number(text))) return Number(text);
    throw new InvalidArgumentError(`It must be ${allowed}.`);
  };

export const parseCount = numberThat("a whole number above 0", /^[1-9]\d{0,8}$/);
export const parsePort = numberThat("a whole number from 0 to 65535", /^\d+$/, (port) => port <= 65_535);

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
function parseTime(text: string): number {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?)([mhdw])$/.exec(text) ?? [];
  if (amount) return Date.now() - Number(amount) * (UNIT_MS[unit] ?? 0);
  const [, day = "", clock = "00:00"] = /^(\d{4}-\d\d-\d\d)(?:[T ](.+))?$/.exec(text) ?? [];
  const time = day ? Date.parse(`${day}T${clock}`) : Number.NaN;
  // The parser takes 30 February for a day in March.
  if (Number.isNaN(time) || !new Date(day).toISOString().startsWith(day))
    throw new InvalidArgumentError("It must be an age (30m, 12h, 7d, 2w) or a date (2026-05-01, 2026-05-01T14:00).");
  return time;
}

export type SelectionFlags = Omit<Selection, "paths">;

export const withSessionOptions = (command: Command): Command =>
  command
    .option("--session <id>", "only the session whose id starts so, or with this OpenClaw key")
    .option(
      "--agent <name>",
      "only this OpenClaw agent, or openclaw, claude-code, codex, gemini, opencode, pi, proxy or chat",
    )
    .option("--project <text>", "only sessions whose working folder contains this (. is the current one)");

export const withTimeOptions = (command: Command): Command =>
  command
    .option("--since <time>", "only calls from then on: an age (12h, 7d) or a date (2026-05-01)", parseTime)
    .option("--until <time>", "only calls before then", parseTime);

export const withStoreOptions = (command: Command): Command =>
  command
    .option("--store-dir <dir>", "the engine's LevelDB store (default: the stores found on this machine)")
    .addOption(new Option("--store <url>", "the engine's Redis or Valkey store").conflicts("storeDir"));

/** A mistyped folder would otherwise look like an engine that never ran. It is no error, since the store may yet come. */
export function warnOfMissingStore({ storeDir }: StoreAddress): void {
  if (storeDir && !hasStore(expandPath(storeDir)))
    warn(`there is no store at ${storeDir}, so the engine's figures are left out`);
}

const FILTERS = ["session", "agent", "project", "since", "until"] as const;

export function nothingSelected(selection: Selection): Error {
  const used = FILTERS.filter((name) => selection[name] !== undefined).map((name) => `--${name}`);
  return new Error(used.length > 0 ? `No session matches ${used.join(" and ")}.` : nothingFound(selection.paths));
}
