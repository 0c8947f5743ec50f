import type { StoreAddress } from "@contextclaw/store";
import type { Command } from "commander";
import manifest from "../../../../package.json" with { type: "json" };
import { checkAgents } from "../doctor/check-agents.ts";
import { type DiagnoseOptions, type Diagnosis, diagnose } from "../doctor/diagnose.ts";
import type { Finding } from "../doctor/finding.ts";
import { EXIT, printable } from "../failure.ts";
import { withStoreOptions } from "../options.ts";
import { plural, section, table } from "../print/format.ts";
import { colour, print, printJson } from "../print/output.ts";
import { existingStores } from "../store/choose-stores.ts";

const TINTS = { ok: colour.green, warning: colour.yellow, error: colour.red };

function rowsOf(finding: Finding): string[][] {
  const row = [TINTS[finding.level](finding.level), finding.area, printable(finding.message)];
  return finding.level === "ok" ? [row] : [row, ["", "", `${colour.bold("Fix:")} ${printable(finding.fix)}`]];
}

function summary(findings: readonly Finding[]): string {
  const counted = (level: Finding["level"]) => findings.filter((finding) => finding.level === level).length;
  return counted("ok") === findings.length
    ? "All is well."
    : `${plural(counted("error"), "error")}, ${plural(counted("warning"), "warning")}.`;
}

export function doctorView({ findings, repairs }: Diagnosis, askedToRepair = false): string[] {
  const done = repairs.map((repair) => `  ${printable(repair)}`).join("\n") || "  Nothing was changed.";
  return [
    ...(askedToRepair ? [section("Repair", done)] : []),
    table(findings.flatMap(rowsOf), { align: "lll" }),
    summary(findings),
  ];
}

const HELP = `
Checks versions, OpenClaw's slot, the settings, the recall tool, rival plugins, the stores and whether the engine
really runs. For each enabled agent it checks the config, starts the MCP server and the proxy, and sends the upstream
one request without a key. It gives the fix for each fault. Without --repair it changes nothing.

Exit codes: 0 no errors (warnings may remain), 1 errors, 2 bad usage.`;

/** Inside OpenClaw's own command, `host` is that host. */
export function defineDoctor(command: Command, scope: Pick<DiagnoseOptions, "host" | "checkAgents">): void {
  withStoreOptions(command)
    .option("--repair", "save what can be saved of a damaged store; nothing is deleted")
    .option("--json", "print JSON")
    .addHelpText("after", HELP)
    .action(async (flags: StoreAddress & { repair?: boolean; json?: boolean }) => {
      const stores = (flags.store ?? flags.storeDir) === undefined ? undefined : existingStores(flags);
      const diagnosis = await diagnose({ ...scope, version: manifest.version, stores, repair: flags.repair });
      if (flags.json) printJson(diagnosis);
      else print(...doctorView(diagnosis, flags.repair));
      if (!diagnosis.healthy) process.exitCode = EXIT.failed;
    });
}

export const define = (command: Command): void => defineDoctor(command, { checkAgents });
