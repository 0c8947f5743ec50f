import { homedir } from "node:os";
import { sep } from "node:path";
import type { Breakdown, BreakdownFigures, Grouping } from "@contextclaw/insight";
import { count, money, oneLine, plural, section, table, tokens } from "./format.ts";

const WIDEST = 100;
const NARROWEST = 80;
const FIGURES = ["Calls", "Input", "Output", "Write", "Read", "Cost"];
const DATE_WIDTH = 10;
const PROJECT_MODELS_WIDTH = 14;

const HEADS: Record<Grouping, string> = {
  day: "Day",
  week: "Week from",
  month: "Month",
  model: "Model",
  project: "Project",
};

function costCell({ cost, unpricedCalls, totals }: BreakdownFigures): string {
  if (!cost) return totals.calls > 0 ? "no price" : money(undefined);
  return money(cost.total) + (unpricedCalls > 0 ? "+?" : "");
}

function figureCells(figures: BreakdownFigures): string[] {
  const { calls, input, output, cacheWrite, cacheRead } = figures.totals;
  return [count(calls), ...[input, output, cacheWrite, cacheRead].map(tokens), costCell(figures)];
}

/** With the indent, and the gaps to the columns on either side. */
function widthOfFigures(breakdown: Breakdown): number {
  const lines = [breakdown, ...breakdown.rows].map(figureCells);
  return table([FIGURES, ...lines]).indexOf("\n") + 4;
}

/** As many as fit, and how many more there are. */
function modelsCell(models: string[], width: number): string {
  const names = [...new Set(models.map((model) => oneLine(model.replace(/^(.*\/)?(claude-)?|-\d{8}$/g, ""))))];
  const more = (shown: number) => (shown < names.length ? ` +${names.length - shown}` : "");
  for (let shown = names.length; shown > 1; shown--) {
    const cell = names.slice(0, shown).join(", ") + more(shown);
    if (cell.length <= width) return cell;
  }
  return oneLine(names[0] ?? "", width - more(1).length) + more(1);
}

/** Folders differ at their end, so the start gives way. */
function folderCell(folder: string, width: number): string {
  const home = homedir();
  const short = `${folder}${sep}`.startsWith(home + sep) ? `~${folder.slice(home.length)}` : folder;
  const characters = [...oneLine(short, Number.POSITIVE_INFINITY)];
  return characters.length <= width ? characters.join("") : `…${characters.slice(1 - width).join("")}`;
}

function modelsWidthOf(by: Grouping, room: number): number {
  if (by === "model") return 0;
  if (by !== "project") return room - DATE_WIDTH;
  // A narrow terminal has room for a project's name or its models, and not for both.
  return room > 2 * PROJECT_MODELS_WIDTH ? PROJECT_MODELS_WIDTH : 0;
}

export function breakdownView(breakdown: Breakdown, columns = process.stdout.columns ?? WIDEST): string {
  const { by, rows, unpricedCalls, cost } = breakdown;
  const room = Math.min(WIDEST, Math.max(NARROWEST, columns)) - widthOfFigures(breakdown);
  const modelsWidth = modelsWidthOf(by, room);
  const label = (key: string) => (by === "project" ? folderCell : oneLine)(key, room - modelsWidth);
  const lines = rows.map((row) => [
    row.key === null ? "unknown" : label(row.key),
    ...figureCells(row),
    modelsWidth > 0 ? modelsCell(row.models, modelsWidth) : "",
  ]);
  const head = [HEADS[by], ...FIGURES, modelsWidth > 0 ? "Models" : ""];
  const body = table([...lines, ["Total", ...figureCells(breakdown)]], { head, align: "lrrrrrrl" });
  const gap =
    cost && unpricedCalls > 0 ? `\n  +? leaves out ${plural(unpricedCalls, "call")} with no known price.` : "";
  return section(`By ${by}`, body + gap, "recorded usage; Write and Read are those of the cache");
}
