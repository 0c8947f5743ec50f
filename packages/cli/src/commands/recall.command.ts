import { ContextClawError } from "@contextclaw/core";
import type { StoreAddress } from "@contextclaw/store";
import type { Command } from "commander";
import { EXIT, printable } from "../failure.ts";
import { withStoreOptions } from "../options.ts";
import { oneLine } from "../print/format.ts";
import { colour, print, printJson, warn } from "../print/output.ts";
import { progress } from "../print/progress.ts";
import { existingStores, NO_STORE } from "../store/choose-stores.ts";
import type { Scope } from "../store/find-originals.ts";
import { findOriginal, type Hit, searchStores } from "../store/find-originals.ts";

interface Flags extends StoreAddress {
  search?: string;
  session?: string;
  json?: boolean;
}

const HITS_SHOWN = 10;

const HELP = `
It only reads, and works beside a running gateway or proxy. Into a file or a pipe the original comes byte for byte;
on a terminal its control codes are replaced.

Examples:
  contextclaw recall cc_3f9a0c1b2d4e | less
  contextclaw recall --search "connection refused"

Exit codes: 0 found, 1 not found or the store failed, 2 bad usage.`;

async function printOriginal(id: string, scope: Scope, json = false): Promise<void> {
  const original = await findOriginal(id, scope);
  const { text, image } = original;
  if (json) return printJson(original);
  if (!process.stdout.isTTY) return void process.stdout.write(image ? Buffer.from(image.data, "base64") : text);
  if (image) return print(`${id} is an image (${oneLine(image.mimeType)}). Save it: contextclaw recall ${id} > FILE`);
  print(printable(text.replaceAll("\r\n", "\n").replace(/\n$/, "")) || " ");
}

function hitView({ id, label, sessionId, excerpt }: Hit): string {
  const lines = excerpt.split("\n").map((line) => `  ${oneLine(line, 200)}`);
  return [
    `${colour.bold(id)}  ${oneLine(label, 80)}  ${colour.dim(`session ${oneLine(sessionId, 120)}`)}`,
    ...lines,
  ].join("\n");
}

async function printHits(text: string, scope: Scope, json = false): Promise<void> {
  const bar = progress("Searching");
  const hits = await searchStores(text, scope, { limit: HITS_SHOWN, onProgress: bar.update }).finally(bar.stop);
  if (json) printJson({ hits });
  else print(hits.length === 0 && "Nothing in the store matches.", ...hits.map(hitView));
  if (hits.length === 0) process.exitCode = EXIT.failed;
}

async function run(id: string | undefined, flags: Flags): Promise<void> {
  if ((id === undefined) === (flags.search === undefined)) {
    throw new ContextClawError("INVALID_INPUT", "Give either an id or --search TEXT.");
  }
  const scope = { stores: existingStores(flags), sessionId: flags.session, onWarning: warn };
  if (scope.stores.length === 0) throw new Error(NO_STORE);
  await (id === undefined ? printHits(flags.search ?? "", scope, flags.json) : printOriginal(id, scope, flags.json));
}

export function define(command: Command): void {
  withStoreOptions(command)
    .argument("[id]", "a pointer: cc_ and 12 hex digits")
    .option("--search <text>", "list the items that match best, instead")
    .option("--session <id>", "look in this session only (default: all)")
    .option("--json", "print JSON")
    .addHelpText("after", HELP)
    .action(run);
}
