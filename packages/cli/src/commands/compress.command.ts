import { buffer } from "node:stream/consumers";
import { type CompressionLevel, ContextClawError } from "@contextclaw/core";
import { type Command, InvalidArgumentError, Option } from "commander";
import { compressBytes } from "../compress-bytes.ts";
import { warn } from "../print/output.ts";

interface Options {
  command: string;
  exitCode: number;
  level: CompressionLevel;
  storeDir?: string;
}

function parseExitCode(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

export function define(command: Command): void {
  command
    .requiredOption("--command <command>", "the shell command that printed the output (it is not run)")
    .option("--exit-code <number>", "its exit code", parseExitCode, 0)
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
