import type { Bill } from "@contextclaw/insight";
import type { Command } from "commander";
import { ASSUMED, type Demo, runDemo } from "../demo/run-demo.ts";
import { EXIT } from "../failure.ts";
import { count, money, oneLine, percent, plural, section, table, tokens } from "../print/format.ts";
import { colour, print, printJson } from "../print/output.ts";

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

export function define(command: Command): void {
  command
    .option("--json", "print the result as JSON")
    .addHelpText("after", "\nIt needs no model and no network, and leaves nothing on disk.")
    .action(async (options: { json?: boolean }) => {
      const demo = await runDemo();
      if (options.json) printJson(demo);
      else print(...demoView(demo));
      if (!demo.recall.identical) process.exitCode = EXIT.failed;
    });
}
