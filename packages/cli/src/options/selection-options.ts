import { hasStore, nothingFound, type Selection } from "@contextclaw/insight";
import { expandPath } from "@contextclaw/store";
import { type Command, Option } from "commander";
import { warn } from "../print/output.ts";
import { parseTime } from "./parse-values.ts";

export type SelectionFlags = Omit<Selection, "paths">;

export interface StoreFlags {
  store?: string;
  storeDir?: string;
}

export const withSessionOptions = (command: Command): Command =>
  command
    .option("--session <id>", "only the session whose id starts so, or with this OpenClaw key")
    .option("--agent <name>", "only this OpenClaw agent, or openclaw, claude-code, codex, pi, proxy or chat")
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
export function warnOfMissingStore({ storeDir }: StoreFlags): void {
  if (storeDir && !hasStore(expandPath(storeDir)))
    warn(`there is no store at ${storeDir}, so the engine's figures are left out`);
}

const FILTERS = ["session", "agent", "project", "since", "until"] as const;

export function nothingSelected(selection: Selection): Error {
  const used = FILTERS.filter((name) => selection[name] !== undefined).map((name) => `--${name}`);
  return new Error(used.length > 0 ? `No session matches ${used.join(" and ")}.` : nothingFound(selection.paths));
}
