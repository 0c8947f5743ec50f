import type { Advice, Review, WhatIf } from "@contextclaw/insight";
import { count, day, money, oneLine, percent, plural, section, table } from "./format.ts";
import { colour } from "./output.ts";

const LISTED_PARTS = 8;

const WHAT_IFS: Record<WhatIf, string> = {
  none: "No engine",
  balanced: "The engine, balanced",
  aggressive: "The engine, aggressive",
  classic: "The engine, classic",
  "long-cache": "No engine, long cache",
};

const PARTS: Record<Review["replayed"]["prefix"][number]["kind"], string> = {
  system: "System prompt",
  tools: "Tools",
  mcp: "MCP server",
  memory: "File",
  skills: "Skills",
  agents: "Sub-agents",
  hook: "Hook",
  other: "Not itemised",
};

/** Which calls were replayed, and how near the replay comes to the record. */
export function scopeView({ replayed }: Review): string {
  const { calls, sessions, callsLeftOut, firstCallAt, recorded, baseline } = replayed;
  const since = firstCallAt === undefined ? "" : `, from ${day(firstCallAt)} on`;
  const rest = callsLeftOut > 0 ? ` Left out as older, free or unpriced: ${plural(callsLeftOut, "call")}.` : "";
  const lines = [`A simulation of ${plural(calls, "call")} in ${plural(sessions, "session")}${since}.${rest}`];
  if (recorded && baseline !== null) {
    const difference = `${baseline >= recorded ? "+" : ""}${(100 * (baseline / recorded - 1)).toFixed(1)}%`;
    lines.push(
      `They cost ${money(recorded)}. Replayed with no change, they come to ${money(baseline)} (${difference}).`,
    );
  } else lines.push("It is at standard price ratios, so it shows shares and no dollars.");
  return section("Replay", lines.map((line) => `  ${line}`).join("\n"));
}

export function whatIfView({ replayed: { whatIf = [] } }: Review): string {
  const lowest = Math.min(...whatIf.map(({ bill }) => bill));
  const rows = whatIf.map(({ name, cost, bill }) => {
    const tint = bill > 1.005 ? colour.red : bill === lowest ? colour.green : String;
    return [WHAT_IFS[name], cost === null ? "" : money(cost), tint(bill.toFixed(2))];
  });
  const note = "with rewrites, recalls and compactions; the recorded replies stay as they are";
  return section("What if", table(rows, { head: ["", "Cost", "Bill"] }), note);
}

export function prefixView({ replayed: { prefix } }: Review): string | false {
  const rows = prefix
    .slice(0, LISTED_PARTS)
    .map(({ host, kind, name, tokens, toolCalls, cost, share }) => [
      host,
      PARTS[kind],
      oneLine(name.length > 36 ? `…${name.slice(-35)}` : name, 36) + (toolCalls === 0 ? " (unused)" : ""),
      count(tokens),
      cost === null ? "" : money(cost),
      percent(share),
    ]);
  const body = table(rows, { head: ["", "", "", "Tokens", "Cost", "Share"], align: "lll" });
  return rows.length > 0 && section("What every request starts with", body, "estimated, on the replayed calls");
}

function itemView({ cost, share, finding, action, givesUp }: Advice, at: number): string {
  const saving = cost === null ? percent(share) : `${money(cost)} (${percent(share)})`;
  const lines = [finding, action].map((text) => oneLine(text, 500));
  if (givesUp) lines.push(colour.dim(`Gives up: ${givesUp}`));
  return [`  ${at + 1}. ${colour.bold(`Save ${saving}`)}`, ...lines].join("\n     ");
}

export function adviceView({ advice }: Review, most = advice.length): string {
  if (advice.length === 0) return section("Advice", "  No change that was tried saves 1% of the bill.");
  const more = advice.length > most ? [colour.dim(`  \`contextclaw replay\` lists ${advice.length - most} more.`)] : [];
  const body = [...advice.slice(0, most).map(itemView), ...more].join("\n");
  return section("Advice", body, "each replayed alone, so the savings do not add up");
}
