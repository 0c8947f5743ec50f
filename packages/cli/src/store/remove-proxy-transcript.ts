import { existsSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { defaultRecordsDir } from "@contextclaw/proxy";

/** The proxy keeps a transcript of its own for each session. Resolves to the file, if there was one. */
export async function removeProxyTranscript(sessionId: string): Promise<string | undefined> {
  const name = `${sessionId}.jsonl`;
  const file = join(defaultRecordsDir(), name);
  if (basename(file) !== name || !existsSync(file)) return undefined;
  rmSync(file);
  return file;
}
