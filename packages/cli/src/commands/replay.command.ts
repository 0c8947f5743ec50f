import { parseSettings } from "@contextclaw/core";
import {
  compareContenders,
  exactCounter,
  nothingFound,
  readJsonFile,
  readTranscripts,
  type Session,
} from "@contextclaw/insight";
import type { Command } from "commander";
import { print, printJson, warn } from "../print/output.ts";
import { progress } from "../print/progress.ts";
import { replayView } from "../print/replay-view.ts";

const HELP = `
Runs the production engine over each transcript, call by call, and prices the requests that it would have sent,
with cache rewrites and recalls. It is a simulation: the recorded replies stay as they are. Nothing is written.

Examples:
  contextclaw replay ~/.claude/projects/my-project/SESSION.jsonl
  contextclaw replay ~/.openclaw --json

Exit codes: 0 done, 1 nothing to replay, 2 bad usage or input.`;

async function run(paths: string[], options: { json?: boolean; relative?: boolean; config?: string }): Promise<void> {
  const { models } = parseSettings(options.config === undefined ? {} : readJsonFile(options.config));
  const sessions: Session[] = [];
  for await (const session of readTranscripts(paths, { onWarning: warn })) sessions.push(session);
  if (sessions.length === 0) throw new Error(nothingFound(paths));

  const bar = progress("Replaying");
  const countTokens = await exactCounter();
  const comparison = await compareContenders(sessions, {
    countTokens,
    relative: options.relative,
    models,
    onProgress: bar.update,
  }).finally(bar.stop);
  if (comparison.calls === 0) throw new Error("There is nothing to replay: these transcripts hold no model call.");
  if (options.json) printJson({ simulation: true, ...comparison });
  else print(...replayView(comparison));
}

export function define(command: Command): void {
  command
    .argument("<file...>", "transcripts, folders of them, or - for stdin")
    .option("--relative", "price every model alike, with the ratios of the benchmarks, and show no dollars")
    .option("--config <file>", "settings as JSON, of which `models` gives your own prices and cache rules")
    .option("--json", "print the figures as JSON")
    .addHelpText("after", HELP)
    .action(run);
}
