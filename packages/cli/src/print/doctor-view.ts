import type { Diagnosis } from "../doctor/diagnose.ts";
import type { Finding } from "../doctor/finding.ts";
import { printable } from "../failure.ts";
import { plural } from "./format.ts";
import { colour } from "./output.ts";
import { section, table } from "./table.ts";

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
