import { existsSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { isContextClawError } from "@contextclaw/core";
import { SQLITE_MAGIC } from "../read/decode.ts";
import { causeOf, unreadable } from "../read/unreadable.ts";
import { openDatabase } from "./databases.ts";
import {
  agentOfPath,
  openClawPlaces,
  openClawStateDir,
  otherPlaces,
  type Place,
  proxyPlace,
} from "./default-places.ts";
import { geminiParentOf } from "./gemini-chats.ts";
import { isOpenCodeStorage } from "./opencode-storage.ts";
import type { Source, Warn } from "./source.ts";
import { headOf } from "./source.ts";

export interface FindOptions {
  onWarning?: Warn;
}

/** Archives have their reason and a time after the extension. `session-*.json` is Gemini CLI's older form. */
const HOST_FILE =
  /\.jsonl(\.(gz|zst|(reset|deleted)\..*))?$|^session-.*\.json$|^openclaw-agent\.sqlite$|^opencode.*\.db$/;
const ANY_FILE = /\.(jsonl|ndjson|json)(\..*)?$|\.(gz|zst)$|^openclaw-agent\.sqlite$|^opencode.*\.db$/i;
/** One session of OpenCode's database, as its source's key spells it. */
const ONE_SESSION = /#ses_\w+$/;
const SKIPPED_FOLDERS = new Set(["node_modules", ".git"]);
const STDIN: Source = { key: "-", kind: "stdin", path: "stdin", version: "", modifiedAt: 0, bytes: 0, named: true };

const newestFirst = (a: Source, b: Source): number => b.modifiedAt - a.modifiedAt;

/** Closing any handle on a database drops the whole process's locks on it, so those known by name stay unopened. */
const isDatabase = (path: string, named: boolean): boolean =>
  /\.(sqlite|db)$/.test(path) || (named && headOf(path, SQLITE_MAGIC.length).toString("latin1") === SQLITE_MAGIC);

function databaseSources({ path, agent }: Place): Source[] {
  const database = openDatabase(path);
  try {
    return database.sources().map((source) => ({ ...source, agent: agent ?? source.agent }));
  } finally {
    database.close();
  }
}

const usualPlaces = (): Place[] => [...openClawPlaces(openClawStateDir()), ...otherPlaces()];

class Search {
  readonly found = new Map<string, Source>();
  readonly #visited = new Set<string>();
  readonly #agentFolders = usualPlaces().map(({ path }) => resolve(path) + sep);
  readonly #wanted: RegExp;
  readonly #warn: Warn;

  constructor(wanted: RegExp, warn: Warn) {
    this.#wanted = wanted;
    this.#warn = warn;
  }

  visit(place: Place, named = false): void {
    try {
      const stats = statSync(place.path);
      if (stats.isDirectory()) this.#visitFolder(place);
      else if (named || (stats.isFile() && (place.agent === "opencode" || this.#wanted.test(basename(place.path)))))
        this.#visitFile(place, stats, named);
    } catch (cause) {
      const error = isContextClawError(cause) ? cause : unreadable(place.path, causeOf(cause), cause);
      if (named) throw error;
      if (existsSync(place.path)) this.#warn(error.message);
    }
  }

  #visitFolder({ path, agent, inEach }: Place): void {
    const real = realpathSync(path);
    if (this.#visited.has(real)) return;
    this.#visited.add(real);
    if (isOpenCodeStorage(path)) {
      for (const source of databaseSources({ path })) this.found.set(source.key, source);
      return;
    }
    const inner = inEach ? readdirSync(path).map((name) => ({ path: join(path, name, inEach) })) : openClawPlaces(path);
    const known = inner.filter((place) => existsSync(place.path));
    for (const place of known) this.visit(place);
    if (inEach || known.length > 0) return;
    for (const entry of readdirSync(path, { withFileTypes: true }))
      if (entry.isFile() ? this.#wanted.test(entry.name) : !SKIPPED_FOLDERS.has(entry.name))
        this.visit({ path: join(path, entry.name), agent });
  }

  #visitFile(place: Place, stats: Stats, named: boolean): void {
    const { path } = place;
    const agent = place.agent ?? agentOfPath(path);
    const file = { key: path, path, version: `${stats.size} ${stats.mtimeMs} ${stats.ino}`, named, agent };
    const inAgentFolder =
      HOST_FILE.test(basename(path)) && this.#agentFolders.some((folder) => resolve(path).startsWith(folder));
    const sources: Source[] = isDatabase(path, named)
      ? databaseSources({ path, agent })
      : [
          {
            ...file,
            kind: "file",
            inAgentFolder,
            modifiedAt: stats.mtimeMs,
            bytes: stats.size,
            parentId: geminiParentOf(path),
          },
        ];
    for (const source of sources) if (named || !this.found.has(source.key)) this.found.set(source.key, source);
  }
}

/** The sources in files, folders and stdin ("-"), or with no paths, all on this machine. Newest first. */
export function findSources(paths: readonly string[], options: FindOptions = {}): Source[] {
  const search = new Search(paths.length > 0 ? ANY_FILE : HOST_FILE, options.onWarning ?? (() => {}));
  if (paths.length === 0) for (const place of usualPlaces()) search.visit(place);
  const files = new Set(paths.map((path) => path.replace(ONE_SESSION, "")));
  for (const path of files) if (path !== "-") search.visit({ path }, true);
  const found = [...search.found.values()].filter(
    ({ key, path }) => !files.has(path) || paths.includes(path) || paths.includes(key),
  );
  // A deleted session is archived both in the database and as a file.
  const archived = new Set(found.map(({ kind, archiveName }) => kind === "archive" && archiveName));
  // OpenCode left its files behind when it moved their sessions into its database.
  const isInFiles = ({ kind, path }: Source) => kind === "database" && basename(path) === "storage";
  const moved = new Set(found.map((source) => !isInFiles(source) && source.sessionId));
  const sources = found
    .filter(({ kind, path, named }) => named || kind !== "file" || !archived.has(basename(path)))
    .filter((source) => !isInFiles(source) || !moved.has(source.sessionId));
  return [...(paths.includes("-") ? [STDIN] : []), ...sources.sort(newestFirst)];
}

/** The proxy's records on this machine, newest first. */
export function proxySources(): Source[] {
  const search = new Search(HOST_FILE, () => {});
  search.visit(proxyPlace());
  return [...search.found.values()].sort(newestFirst);
}

/** What to tell a user for whom nothing was found. */
export function nothingFound(paths: readonly string[]): string {
  if (paths.length > 0) return `No session was found in ${paths.join(", ")}.`;
  const places = [openClawStateDir(), ...otherPlaces().map(({ path }) => path)].map((path) => `\n  ${path}`).join("");
  return `No session was found. Name a transcript or a folder, or set OPENCLAW_STATE_DIR. These were searched:${places}`;
}
