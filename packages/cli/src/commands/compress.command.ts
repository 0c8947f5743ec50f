import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { type CompressionLevel, ContextClawError, estimateTokens, messageOf, shrink } from "@contextclaw/core";
import { expandPath, openStore } from "@contextclaw/store";
import { type Command, Option } from "commander";
import { numberThat } from "../options.ts";
import { warn } from "../print/output.ts";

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

interface Options {
  command: string;
  exitCode: number;
  level: CompressionLevel;
  storeDir?: string;
}

export function define(command: Command): void {
  command
    .requiredOption("--command <command>", "the shell command that printed the output (it is not run)")
    .option("--exit-code <number>", "its exit code", numberThat("a whole number", /^-?\d+$/), 0)
    .addOption(new Option("--level <level>", "how much to remove").choices(["off", "safe", "eco"]).default("safe"))
    .option("--store-dir <folder>", "where to keep the original (default: ~/.contextclaw/store)")
    .addHelpText(
      "after",
      "\nExample:\n  npm test > out 2>&1; contextclaw compress --command 'npm test' --exit-code $? --level eco < out",
    )
    .action(async (options: Options) => {
      if (options.command.trim() === "") throw new ContextClawError("INVALID_INPUT", "--command must not be empty.");
      if (process.stdin.isTTY) throw new ContextClawError("INVALID_INPUT", "Give the command's output on stdin.");
      process.stdout.write(await compressBytes({ ...options, output: await buffer(process.stdin), onWarning: warn }));
    });
}
