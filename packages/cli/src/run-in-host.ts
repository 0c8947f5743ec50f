import { Command } from "commander";
import { defineDoctor } from "./commands/doctor.command.ts";
import { define as defineStatus } from "./commands/status.command.ts";
import type { RunningHost } from "./doctor/installation.ts";
import { reportFailure } from "./failure.ts";

/** Runs a command as `openclaw contextclaw NAME ARGS`, with the flags and exit codes that it has on its own. */
export async function runInHost([name, summary]: [string, string], args: string[], host: RunningHost): Promise<void> {
  const command = new Command(`openclaw contextclaw ${name}`).description(summary).exitOverride();
  if (name === "doctor") defineDoctor(command, { host });
  else defineStatus(command);
  // Here the current conversation is OpenClaw's, even if another agent has written since.
  for (const paths of command.registeredArguments) {
    paths.default([host.stateDir], "OpenClaw's sessions").description = "transcripts, databases or folders";
  }
  await command.parseAsync(args, { from: "user" }).catch((error) => {
    process.exitCode = reportFailure(error);
  });
}
