import { ContextClawError } from "@contextclaw/core";
import {
  exportStore,
  importStore,
  isRedisUrl,
  purgeAllFromStore,
  purgeFromStore,
  removeAllProxyFiles,
  removeProxyFiles,
  type StoreAddress,
  type StoreStats,
  storeStats,
  tidyStore,
} from "@contextclaw/store";
import { type Command, InvalidArgumentError } from "commander";
import { printable } from "../failure.ts";
import { withStoreOptions } from "../options.ts";
import { ago, count, oneLine, plural, section, table } from "../print/format.ts";
import { print, printJson, warn } from "../print/output.ts";
import { existingStores, NO_STORE, oneOf, targetStore } from "../store/choose-stores.ts";

const UNITS = ["B", "KB", "MB", "GB", "TB"];
const STEP = 1024;

export function formatBytes(bytes: number): string {
  const power = Math.max(
    0,
    UNITS.findLastIndex((_, index) => bytes >= STEP ** index),
  );
  return `${(bytes / STEP ** power).toFixed(power === 0 ? 0 : 1)} ${UNITS[power]}`;
}

/** The unit is required: `--quota 500`, meant as megabytes, would empty the store. */
export function parseBytes(text: string): number {
  const [, figure, letter = ""] = /^(\d+(?:\.\d+)?) ?(?:([KMGT])(?:I?B)?|B)$/.exec(text.toUpperCase()) ?? [];
  const bytes = Math.round(Number(figure) * STEP ** UNITS.indexOf(`${letter}B`));
  if (bytes > 0) return bytes;
  throw new InvalidArgumentError("Give a size above 0 with its unit, such as 500MB or 2GB.");
}

interface Flags extends StoreAddress {
  json?: boolean;
  quota?: number;
  maxAgeDays?: number;
  session?: string[];
}

const SESSIONS_SHOWN = 20;

export function define(command: Command): void {
  const subcommand = (name: string, description: string) =>
    withStoreOptions(command.command(name).description(description)).option("--json", "print JSON");

  subcommand("stats", "Show the size, the limits and the sessions").action(stats);
  subcommand("gc", "Apply the quota and the age limit now, sparing sessions used within the last hour")
    .option("--quota <size>", "such as 500MB (default: the engine's own setting)", parseBytes)
    .option(
      "--max-age-days <days>",
      "let go of sessions idle for longer (default: the engine's own setting)",
      parseDays,
    )
    .action(gc);
  subcommand("export <file>", "Write sessions, with their originals, to a new file")
    .option("--session <id>", "only this one; may be repeated", (id, ids: string[] = []) => [...ids, id])
    .action(exportTo);
  subcommand("import <file>", "Add the sessions of an export, leaving existing ones as they are").action(importFrom);
  subcommand("purge <session...>", "Delete sessions for good, from the files too").action(purge);
  subcommand("purge-all", "Delete every session for good").action(purgeAll);
}

function parseDays(text: string): number {
  const days = Number(text);
  if (Number.isFinite(days) && days > 0) return days;
  throw new InvalidArgumentError("Give a number of days above 0.");
}

async function stats(flags: Flags): Promise<void> {
  const all: StoreStats[] = [];
  for (const store of existingStores(flags)) all.push(await storeStats(store));
  if (flags.json) printJson({ stores: all });
  else print(...(all.length > 0 ? all.map(statsView) : [NO_STORE]));
}

function statsView({ location, bytes, quotaBytes, maxAgeDays, originals, sessions }: StoreStats): string {
  const age = maxAgeDays === undefined ? "no age limit" : `an age limit of ${maxAgeDays} days`;
  const held = `${plural(originals, "original")} in ${plural(sessions.length, "session")}`;
  const rows = sessions
    .slice(0, SESSIONS_SHOWN)
    .map((session) => [
      oneLine(session.sessionId ?? "(name lost)", 120),
      ago(session.activeAt),
      count(session.items),
      count(session.onlyCopies),
      formatBytes(session.bytes),
    ]);
  const lines = [`  ${formatBytes(bytes)} of ${formatBytes(quotaBytes)}, ${age}; ${held}`];
  if (rows.length > 0) lines.push("", table(rows, { head: ["session", "last used", "items", "only copies", "size"] }));
  if (sessions.length > rows.length) lines.push(`  and ${count(sessions.length - rows.length)} more: --json lists all`);
  return section(printable(location), lines.join("\n"));
}

async function gc({ quota, maxAgeDays, ...flags }: Flags): Promise<void> {
  const results = [];
  for (const store of existingStores(flags)) {
    const limits = { quotaBytes: quota ?? store.quotaBytes, maxAgeDays: maxAgeDays ?? store.maxAgeDays };
    results.push({ location: store.location, ...(await tidyStore({ ...store, ...limits, onWarning: warn })) });
  }
  const lines = results.map(
    ({ location, originals, sessions, bytesBefore, bytesAfter }) =>
      `${printable(location)}: let go of ${plural(originals, "original")} and ${plural(sessions, "session")}; ` +
      `${formatBytes(bytesBefore)} before, ${formatBytes(bytesAfter)} now.`,
  );
  if (flags.json) printJson({ stores: results });
  else print(lines.join("\n") || NO_STORE);
}

async function exportTo(file: string, flags: Flags): Promise<void> {
  if (file === "-" || file === "") throw new ContextClawError("INVALID_INPUT", "Name the file to export to.");
  const result = await exportStore(oneOf(existingStores(flags)), file, flags.session);
  if (flags.json) printJson(result);
  else
    print(`Exported ${plural(result.sessions, "session")} and ${plural(result.items, "item")} to ${printable(file)}.`);
}

async function importFrom(file: string, flags: Flags): Promise<void> {
  const result = await importStore(targetStore(flags), file);
  for (const sessionId of result.skipped) warn(`${sessionId} is already in the store, and was left as it is.`);
  const added = `${plural(result.sessions, "session")} and ${plural(result.items, "item")}`;
  if (flags.json) printJson(result);
  else print(`Imported ${added} into ${printable(result.location)}.`);
}

interface Purged {
  sessionId: string;
  location: string;
}

/** The proxy's files of `named` go even if no store knows them, as after a run with a store in memory. */
async function purgeEach(flags: Flags, named: string[], from: (store: StoreAddress) => Promise<string[]>) {
  const purged: Purged[] = [];
  for (const store of existingStores(flags)) {
    const known = await from(store);
    purged.push(...known.map((sessionId) => ({ sessionId, location: store.location })));
    if (known.length > 0 && isRedisUrl(store.store))
      warn("The server keeps the text in its files until it rewrites them: run BGREWRITEAOF, then BGSAVE.");
  }
  for (const sessionId of new Set([...named, ...purged.map((one) => one.sessionId)]))
    for (const location of await removeProxyFiles(sessionId)) purged.push({ sessionId, location });
  if (flags.json) printJson({ purged });
  else for (const { sessionId, location } of purged) print(printable(`Purged ${sessionId} from ${location}.`));
  return purged;
}

async function purge(sessionIds: string[], flags: Flags): Promise<void> {
  const purged = await purgeEach(flags, sessionIds, (store) => purgeFromStore(store, sessionIds));
  const unknown = sessionIds.filter((id) => !purged.some(({ sessionId }) => sessionId === id));
  if (unknown.length > 0)
    throw new Error(`No such session: ${unknown.join(", ")}. \`contextclaw store stats\` lists them.`);
}

async function purgeAll(flags: Flags): Promise<void> {
  const purged = await purgeEach(flags, [], purgeAllFromStore);
  // Where one store was named, the proxy's other files may belong to another.
  const folder = flags.store || flags.storeDir ? undefined : await removeAllProxyFiles();
  if (flags.json) return;
  if (folder) print(printable(`Deleted ${folder}.`));
  else if (purged.length === 0) print("There was nothing to purge.");
}
