import { isUtf8 } from "node:buffer";
import { type CompressionLevel, estimateTokens, messageOf, shrink } from "@contextclaw/core";
import { expandPath, openStore } from "@contextclaw/store";

export interface CompressBytesRequest {
  command: string;
  output: Buffer;
  exitCode: number;
  level: CompressionLevel;
  storeDir?: string | undefined;
  onWarning(message: string): void;
}

/** `recall` finds only the usual stores by itself. */
function storeOption(storeDir: string | undefined): string {
  if (storeDir === undefined) return "";
  const path = expandPath(storeDir);
  return ` --store-dir ${/^[\w./:\\-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`}`;
}

/**
 * Compression outside any conversation: the same input always gives the same output. It never rejects. Bytes that are
 * not UTF-8, and whatever cannot be stored, come back as they are.
 */
export async function compressBytes(request: CompressBytesRequest): Promise<Buffer> {
  const { command, output, exitCode, level, storeDir, onWarning } = request;
  if (!isUtf8(output)) return output;
  try {
    const text = output.toString();
    const shrunk = await shrink({
      command,
      output: text,
      succeeded: exitCode === 0,
      level,
      mayOmit: true,
      redact: (same) => same,
      howToRecall: (id) => `Full output: contextclaw recall ${id}${storeOption(storeDir)}`,
    });
    if (!shrunk) return output;
    if (shrunk.item) {
      const { id, label } = shrunk.item;
      const tokens = { originalTokens: estimateTokens(text), tokens: estimateTokens(shrunk.text) };
      const entries = [{ kind: "admit" as const, at: Date.now(), command: label, id, ...tokens }];
      const store = openStore({ storeDir, onWarning });
      // A session a day, so that the store's age limit reaches old output.
      const sessionId = `compress-${new Date().toISOString().slice(0, 10)}`;
      await store.append(sessionId, { entries, items: [shrunk.item] }).finally(() => store.close());
    }
    return Buffer.from(shrunk.text);
  } catch (error) {
    onWarning(`The output is not compressed: ${messageOf(error)}`);
    return output;
  }
}
