import type { Comparison, Measures } from "@contextclaw/insight";
import { count, money, percent, section, table } from "./format.ts";
import { colour } from "./output.ts";
import { priceNotesView } from "./price-notes-view.ts";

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

function sideBySide(before: Measures, after: Measures, afterName: "After" | "Since"): string {
  const rows = (Object.keys(NAMES) as (keyof Measures)[])
    .map((name) => row(NAMES[name], before[name], after[name], name === "cost" ? money : count))
    // The two cover different amounts of work, so only the change per turn says anything.
    .map((cells) => (afterName === "Since" ? cells.slice(0, 3) : cells));
  const perTurn = (side: Measures, name: keyof Measures) => (side[name] === null ? null : side[name] / side.turns);
  if (before.turns > 0 && after.turns > 0) {
    rows.push(row("Calls per turn", perTurn(before, "calls"), perTurn(after, "calls"), (value) => value.toFixed(1)));
    rows.push(row("Tokens per turn", perTurn(before, "tokens"), perTurn(after, "tokens"), count));
    rows.push(row("Cost per turn", perTurn(before, "cost"), perTurn(after, "cost"), money));
  }
  return table(rows, { head: ["", "Before", afterName, "Change"] });
}

const remarks = (comparison: Comparison): string[] => [
  comparison.flags.map(({ message }) => `${colour.yellow("Warning:")} ${message}`).join("\n"),
  priceNotesView(comparison),
];

export function comparisonView(comparison: Comparison): (string | false)[] {
  const { before, after, since } = comparison;
  const added = since?.calls ? sideBySide(before, since, "Since") : "  Nothing.";
  return [
    section("Before and after", sideBySide(before, after, "After"), "recorded usage"),
    since !== undefined &&
      section("What came since", added, "the second snapshot also holds calls of the first, which are left out here"),
    ...remarks(comparison),
  ];
}

export function presentView(comparison: Comparison): (string | false)[] {
  const { before, after, since } = comparison;
  if (since?.calls)
    return [section("Before and since", sideBySide(before, since, "Since"), "recorded usage"), ...remarks(comparison)];
  const nothing = "No call has been made since. Work as usual for a while, and compare again.";
  if (after.calls === before.calls) return [nothing];
  const note = "older or undated calls have come or gone";
  return [nothing, section("Then and now", sideBySide(before, after, "After"), note), ...remarks(comparison)];
}
