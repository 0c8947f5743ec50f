import type { Bill } from "@contextclaw/insight";
import { count, money, oneLine, percent, plural, tokens } from "../print/format.ts";
import { colour } from "../print/output.ts";
import { section, table } from "../print/table.ts";
import { ASSUMED, type Demo } from "./run-demo.ts";

const SHOWN_LINES = 4;

function quoted(text: string): string {
  const lines = text.trimEnd().split("\n");
  const rest = lines.length > SHOWN_LINES ? [colour.dim(`… ${plural(lines.length - SHOWN_LINES, "more line")}`)] : [];
  return [...lines.slice(0, SHOWN_LINES).map((line) => oneLine(line, 110)), ...rest]
    .map((line) => `    ${line}`)
    .join("\n");
}

function evictions({ evicted, sweeps }: Demo): string {
  const rows = Object.entries(evicted)
    .sort(([, a], [, b]) => b.tokens - a.tokens)
    .map(([type, tally]) => [type, count(tally.items), tokens(tally.tokens)]);
  return section(
    "Evicted to a temporary LevelDB",
    table(rows, { head: ["", "items", "tokens"] }),
    `in ${plural(sweeps, "sweep")}`,
  );
}

function bills(demo: Demo): string {
  const row = (name: string, bill: Bill) => [
    name,
    money(bill.cost),
    tokens(bill.tokens),
    count(bill.rewrites),
    count(bill.recalls),
  ];
  const rows = [row("Without ContextClaw", demo.without), row("With ContextClaw", demo.with)];
  const saved = 1 - demo.with.cost / demo.without.cost;
  const body = [
    table(rows, { head: ["", "cost", "tokens sent", "cache rewrites", "recalls"] }),
    `  ${percent(Math.abs(saved))} ${saved < 0 ? "more" : "less"}, with the cache discount on both sides.`,
  ];
  const assumed = `simulated: $${ASSUMED.dollarsPerMillion} per million input tokens, a 5-minute cache, a ${count(ASSUMED.systemPromptTokens)}-token system prompt`;
  return section("The bill", body.join("\n"), assumed);
}

function recall({ recall: { id, stub, text, identical } }: Demo): string {
  const verdict = identical ? "the original, byte for byte" : "something other than the original";
  return section(
    "One recall",
    `  The model now sees:\n${quoted(stub)}\n  Recalling ${id} returns ${verdict}:\n${quoted(text)}`,
  );
}

export const demoView = (demo: Demo): string[] => [
  `A scripted coding session of ${plural(demo.turns, "turn")} and ${plural(demo.with.calls, "model call")}, through the real engine.\n` +
    "Its commands really ran; its replies and its clock are scripted, and no model took part.",
  evictions(demo),
  bills(demo),
  recall(demo),
  "On your own transcripts: contextclaw analyze, then contextclaw replay FILE",
];
