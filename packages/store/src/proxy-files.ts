/** The files that the proxy keeps beside the store. They are named here so that every purge and expiry reaches them. */
import { existsSync } from "node:fs";
import { open, readdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { contextClawHome } from "./locations.ts";

export const defaultRecordsDir = (): string => join(contextClawHome(), "proxy");

/** Called without its last argument, `lineage` and `awaitingReply` give the prefix of their kind. */
export const PROXY_FILE = {
  transcript: (sessionId: string) => `${sessionId}.jsonl`,
  /** One line of JSON for each request to an upstream. */
  lineage: (upstream?: string) => `.lineage-${upstream === undefined ? "" : `${upstream}.ndjson`}`,
  /** Empty, and there while a request is under way. If a purge removes it, the reply is not recorded. */
  awaitingReply: (sessionId: string, exchangeId = "") => `.awaiting-${sessionId}.${exchangeId}`,
};

/** How the ids of the proxy's own sessions begin. */
export const PROXY_SESSION = "proxy-";

const NEWLINE = 0x0a;

/** Resolves to the file, if there was one. */
export async function removeProxyTranscript(sessionId: string): Promise<string | undefined> {
  const name = PROXY_FILE.transcript(sessionId);
  const file = join(defaultRecordsDir(), name);
  if (basename(file) !== name || !existsSync(file)) return undefined;
  await rm(file, { force: true });
  return file;
}

/** Resolves to the files that held something of the session, its transcript first. */
export async function removeProxyFiles(sessionId: string): Promise<string[]> {
  const folder = defaultRecordsDir();
  const names = sessionId.startsWith(PROXY_SESSION) && existsSync(folder) ? await readdir(folder) : [];
  const filesOf = (prefix: string) => names.filter((name) => name.startsWith(prefix)).map((name) => join(folder, name));
  // These go first, so that a running proxy adds nothing behind the rest.
  for (const file of filesOf(PROXY_FILE.awaitingReply(sessionId))) await rm(file, { force: true });
  const transcript = await removeProxyTranscript(sessionId);
  const changed = transcript ? [transcript] : [];
  for (const file of filesOf(PROXY_FILE.lineage())) if (await blankLines(file, sessionId)) changed.push(file);
  return changed;
}

/** Resolves to the folder, if there was one. A running proxy makes it again. */
export async function removeAllProxyFiles(): Promise<string | undefined> {
  const folder = defaultRecordsDir();
  if (!existsSync(folder)) return undefined;
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  return folder;
}

/** Overwrites the lines where they stand, because replacing the file would lose what a running proxy appends meanwhile. */
async function blankLines(file: string, sessionId: string): Promise<boolean> {
  const handle = await open(file, "r+");
  try {
    const bytes = await handle.readFile();
    const field = `"sessionId":${JSON.stringify(sessionId)}`;
    let end = 0;
    for (let at = bytes.indexOf(field); at >= 0; at = bytes.indexOf(field, end)) {
      const start = bytes.lastIndexOf(NEWLINE, at) + 1;
      const next = bytes.indexOf(NEWLINE, at);
      end = next < 0 ? bytes.length : next;
      await handle.write(" ".repeat(end - start), start);
    }
    if (end > 0) await handle.datasync();
    return end > 0;
  } finally {
    await handle.close();
  }
}
