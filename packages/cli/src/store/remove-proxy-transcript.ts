import { existsSync, rmSync } from "node:fs";
import { basename, join } from "node:path";

/** The proxy keeps a transcript of its own for each session. Resolves to the file, if there was one. */
export async function removeProxyTranscript(sessionId: string): Promise<string | undefined> {
  const { defaultRecordsDir } = await import("@contextclaw/adapters/proxy/start-proxy");
  const name = `${sessionId}.jsonl`;
  const file = join(defaultRecordsDir(), name);
  if (basename(file) !== name || !existsSync(file)) return undefined;
  rmSync(file);
  return file;
}
