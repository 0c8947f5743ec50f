/** The files of a LevelDB store. */
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { assertReadableFormat, FIRST_FORMAT } from "../format.ts";
import { corruption } from "./level-error.ts";

/** An empty file that names the format: opening LevelDB rewrites files, so the version must be known without that. */
const FORMAT_FILE = /^contextclaw-format-(\d+)$/;
const DATA_FILE = /^\d+\.(ldb|sst|log)$/;
const UNREMARKABLE = /^(\d+\.(ldb|sst|log|dbtmp)|MANIFEST-\d+|CURRENT|LOCK|LOG(\.old)?|lost\+found|\.DS_Store)$/;
const SUBFOLDER = "contextclaw-store";
export const DAMAGE_NOTE = "DAMAGE";

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw error;
  }
}

/** LevelDB's files alone count too, in case the format file was lost. */
const isStore = (names: string[]) =>
  names.some((name) => FORMAT_FILE.test(name)) ||
  (names.includes("CURRENT") && names.every((name) => UNREMARKABLE.test(name) || name === "queue"));

/** The real path of the store in `storeDir`, if there is one. */
export function findFolder(storeDir: string): string | undefined {
  const names = namesIn(storeDir);
  if (names.includes(SUBFOLDER)) return findFolder(join(storeDir, SUBFOLDER));
  if (isStore(names)) return fs.realpathSync.native(storeDir);
  // Throws for a folder that cannot be written, which explains to a reader why there is no store.
  if (fs.existsSync(storeDir)) fs.accessSync(storeDir, fs.constants.W_OK);
  return undefined;
}

/** A folder that holds other things is not taken over and closed to others: the store gets one of its own inside. */
export function createFolder(storeDir: string): string {
  const names = namesIn(storeDir);
  const shared = !isStore(names) && names.some((name) => !UNREMARKABLE.test(name));
  const folder = shared ? join(storeDir, SUBFOLDER) : storeDir;
  makeFolder(folder);
  if (!isStore(namesIn(folder))) markFormat(folder);
  return fs.realpathSync.native(folder);
}

/** A recursive `mkdir` reports a full or read-only disk as a missing folder. */
function makeFolder(folder: string): void {
  if (fs.existsSync(folder) || folder === dirname(folder)) return;
  makeFolder(dirname(folder));
  try {
    fs.mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

const formatFile = (folder: string, format: number) => join(folder, `contextclaw-format-${format}`);
const markFormat = (folder: string) => fs.writeFileSync(formatFile(folder, FIRST_FORMAT), "");
const marksIn = (folder: string): number[] =>
  namesIn(folder)
    .flatMap((name) => FORMAT_FILE.exec(name)?.[1] ?? [])
    .map(Number);

export const formatOf = (folder: string): number => Math.max(FIRST_FORMAT, ...marksIn(folder));

/** Renamed, so that the folder has one mark at every moment. */
export function raiseFormat(folder: string, format: number): void {
  const marked = format > FIRST_FORMAT ? formatOf(folder) : format;
  if (marked < format) fs.renameSync(formatFile(folder, marked), formatFile(folder, format));
}

/** Throws for a newer format before anything is written. Then leaves the folder marked, and to its owner alone. */
export function claimFolder(folder: string): void {
  assertReadableFormat(formatOf(folder), `The store at ${folder}`);
  const { mode } = fs.statSync(folder);
  if (mode & 0o077 && process.platform !== "win32") fs.chmodSync(folder, mode & 0o700);
  if (marksIn(folder).length === 0) markFormat(folder);
}

/** CURRENT names the list of tables. Without it, LevelDB would start afresh and delete them. */
export function assertHasCurrent(folder: string): void {
  // In this order, since another process may be creating the store: it writes CURRENT before any data.
  if (!namesIn(folder).some((name) => DATA_FILE.test(name))) return;
  const current = join(folder, "CURRENT");
  if (fs.existsSync(current) && /^MANIFEST-\d+\n$/.test(fs.readFileSync(current, "latin1"))) return;
  throw corruption(folder, "CURRENT is missing or garbled");
}

/** Changes whenever anyone opens the store, because LevelDB then replaces CURRENT. */
export function stampOf(folder: string): string {
  try {
    const current = join(folder, "CURRENT");
    return `${fs.readFileSync(current, "latin1")}${fs.statSync(current).ctimeMs}`;
  } catch {
    return "unreadable";
  }
}

/** LevelDB skips a damaged part of its write log on opening, and says so only in a file that it soon replaces. */
export function noteSkippedWrites(folder: string): void {
  try {
    const skipped = fs.readFileSync(join(folder, "LOG"), "utf8").match(/^.*dropping \d+ bytes.*$/gm);
    if (skipped) fs.appendFileSync(join(folder, DAMAGE_NOTE), `${skipped.join("\n")}\n`);
  } catch {
    // The note only serves the health check.
  }
}
