import type { SessionRow } from "../../contract.ts";
import { compact, counted, joined, money, NONE, percent, sum } from "../../format.ts";

export interface TileProps {
  label: string;
  value: string;
  note: string;
  /** A gain or a loss, which colours the value. */
  change?: number;
}

export const toneOf = (change = 0): string | undefined => (change > 0 ? "gain" : change < 0 ? "loss" : undefined);

export function Tile({ label, value, note, change }: TileProps) {
  return (
    <div class="tile">
      <dt>{label}</dt>
      <dd class="tile-value" data-tone={toneOf(change)}>
        {value}
      </dd>
      <dd class="tile-note">{note}</dd>
    </div>
  );
}

const NO_SAVINGS: Record<SessionRow["engine"], string> = {
  active: "no known price",
  unknown: "the store cannot be read: run contextclaw doctor",
  observing: "only observing: try contextclaw replay",
  none: "no engine on record: try contextclaw replay",
};

const COST_BASES: Record<SessionRow["costBasis"], string> = {
  subscription: "at list prices, also where a subscription paid",
  listed: "recorded usage at list prices",
  recorded: "as recorded",
};

function totalOf(values: (number | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined);
  return known.length > 0 ? sum(known) : undefined;
}

function CostTile({ rows }: { rows: SessionRow[] }) {
  const cost = totalOf(rows.map((row) => row.cost));
  const unpriced = sum(rows.map((row) => row.unpricedCalls));
  const [, basis] = Object.entries(COST_BASES).find(([name]) => rows.some((row) => row.costBasis === name)) ?? [];
  const note = joined(cost !== undefined && basis, unpriced > 0 && `${counted(unpriced, "call")} with no known price`);
  return <Tile label="Cost" value={money(cost)} note={note || "no usage recorded"} />;
}

function SavingsTile({ rows }: { rows: SessionRow[] }) {
  const measured = rows.filter((row) => row.netSavings !== undefined);
  if (measured.length === 0) {
    const [, note = ""] =
      Object.entries(NO_SAVINGS).find(([engine]) => rows.some((row) => row.engine === engine)) ?? [];
    return <Tile label="Net savings" value={NONE} note={note} />;
  }
  const saved = sum(measured.map((row) => row.netSavings ?? 0));
  const share = percent(Math.abs(saved) / (saved + sum(measured.map((row) => row.cost ?? 0))));
  const where = measured.length < rows.length ? ` in ${counted(measured.length, "session")}` : "";
  const note = `about ${share} ${saved < 0 ? "more" : "less"}${where}, after rewrites and recalls`;
  return <Tile label="Net savings (estimate)" value={money(saved)} change={saved} note={note} />;
}

/** Cost, savings and cache hit rate, of one session or of many. */
export function MoneyTiles({ rows }: { rows: SessionRow[] }) {
  const sent = sum(rows.map((row) => row.cache?.sent ?? 0));
  const read = sum(rows.map((row) => row.cache?.read ?? 0));
  const note = sent > 0 ? `of ${compact(sent)} input tokens` : "no usage recorded";
  return (
    <>
      <CostTile rows={rows} />
      <SavingsTile rows={rows} />
      <Tile label="Cache hit rate" value={percent(read / sent)} note={note} />
    </>
  );
}
