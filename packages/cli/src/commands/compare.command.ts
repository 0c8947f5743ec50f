import { type Comparison, compareSnapshots, type Measures, readSnapshot } from "@contextclaw/insight";
import type { Command } from "commander";
import { count, money, percent, section, table } from "../print/format.ts";
import { colour, print, printJson } from "../print/output.ts";

const NAMES: Record<keyof Measures, string> = {
  turns: "User turns",
  calls: "Calls",
  recalls: "Recalls",
  tokens: "Tokens",
  input: "  uncached input",
  cacheRead: "  cache read",
  cacheWrite: "  cache write",
  output: "  output",
  cost: "Cost",
};

function row(label: string, before: number | null, after: number | null, show: (value: number) => string): string[] {
  if (before === null || after === null)
    return [label, ...[before, after].map((value) => (value === null ? "no price" : show(value)))];
  const sign = after > before ? "+" : "";
  return [
    label,
    show(before),
    show(after),
    sign + show(after - before),
    before > 0 ? sign + percent(after / before - 1) : "",
  ];
}

function sideBySide(before: Measures, after: Measures, afterName: string): string {
  const rows = (Object.keys(NAMES) as (keyof Measures)[]).map((name) =>
    row(NAMES[name], before[name], after[name], name === "cost" ? money : count),
  );
  const perTurn = (side: Measures, name: keyof Measures) => (side[name] === null ? null : side[name] / side.turns);
  if (before.turns > 0 && after.turns > 0) {
    rows.push(row("Calls per turn", perTurn(before, "calls"), perTurn(after, "calls"), (value) => value.toFixed(1)));
    rows.push(row("Tokens per turn", perTurn(before, "tokens"), perTurn(after, "tokens"), count));
    rows.push(row("Cost per turn", perTurn(before, "cost"), perTurn(after, "cost"), money));
  }
  return table(rows, { head: ["", "Before", afterName, "Change"] });
}

export function comparisonView({ before, after, since, flags }: Comparison): (string | false)[] {
  const added = since?.calls ? sideBySide(before, since, "Since") : "  Nothing.";
  return [
    section("Before and after", sideBySide(before, after, "After"), "recorded usage"),
    since !== undefined &&
      section("What came since", added, "the second snapshot also holds calls of the first, which are left out here"),
    flags.map(({ message }) => `${colour.yellow("Warning:")} ${message}`).join("\n"),
  ];
}

const HELP = `
Shows the change in calls and recalls beside that in tokens and cost, and warns of fewer tokens with more calls
or a higher cost. Where the second snapshot includes the first, it also shows what came since.

Example:
  contextclaw compare before.json after.json

Exit codes: 0 done, 2 bad usage or a file that is no snapshot.`;

export function define(command: Command): void {
  command
    .argument("<before>", "a file from `contextclaw snapshot`")
    .argument("<after>", "a later one")
    .option("--json", "print JSON")
    .addHelpText("after", HELP)
    .action(async (before: string, after: string, flags: { json?: boolean }) => {
      const comparison = compareSnapshots(readSnapshot(before), readSnapshot(after));
      if (flags.json) printJson(comparison);
      else print(...comparisonView(comparison));
    });
}
