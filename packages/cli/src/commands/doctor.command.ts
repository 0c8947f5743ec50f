import type { Command } from "commander";
import manifest from "../../../../package.json" with { type: "json" };
import { diagnose } from "../doctor/diagnose.ts";
import type { RunningHost } from "../doctor/installation.ts";
import { EXIT } from "../failure.ts";
import { withStoreOptions } from "../options/selection-options.ts";
import { doctorView } from "../print/doctor-view.ts";
import { print, printJson } from "../print/output.ts";
import { type Choice, existingStores } from "../store/choose-stores.ts";

const HELP = `
Checks versions, OpenClaw's slot, the settings, the recall tool, rival plugins, the stores and whether the engine
really runs, and gives the fix for each fault. Without --repair it changes nothing.

Exit codes: 0 no errors (warnings may remain), 1 errors, 2 bad usage.`;

/** Inside OpenClaw's own command, `host` is that host. */
export function define(command: Command, host?: RunningHost): void {
  withStoreOptions(command)
    .option("--repair", "save what can be saved of a damaged store; nothing is deleted")
    .option("--json", "print JSON")
    .addHelpText("after", HELP)
    .action(async (flags: Choice & { repair?: boolean; json?: boolean }) => {
      const stores = (flags.store ?? flags.storeDir) === undefined ? undefined : existingStores(flags);
      const diagnosis = await diagnose({ version: manifest.version, host, stores, repair: flags.repair });
      if (flags.json) printJson(diagnosis);
      else print(...doctorView(diagnosis, flags.repair));
      if (!diagnosis.healthy) process.exitCode = EXIT.failed;
    });
}
