import type { SessionRow } from "../../contract.ts";
import { count, joined, moment, money, percent } from "../../format.ts";
import { hrefOf } from "../shared/address.ts";
import { toneOf } from "../shared/tiles.tsx";
import { type Arrangement, hitRateOf } from "./arrange.ts";

const [WIDTH, HEIGHT] = [120, 28];

function Sparkline({ values }: { values: number[] }) {
  if (values.length < 2) return null;
  const peak = Math.max(1, ...values);
  const line = values
    .map((value, index) => `${(index / (values.length - 1)) * WIDTH},${HEIGHT - 1 - (value / peak) * (HEIGHT - 2)}`)
    .join(" ");
  return (
    <svg class="sparkline" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <polygon points={`0,${HEIGHT} ${line} ${WIDTH},${HEIGHT}`} />
      <polyline points={line} />
    </svg>
  );
}

export interface SessionTableProps {
  rows: SessionRow[];
  arrangement: Arrangement;
  onArrange(arrangement: Arrangement): void;
}

function Row({ row }: { row: SessionRow }) {
  return (
    <tr>
      <th scope="row">
        <a href={hrefOf({ session: row.key })}>{row.title ?? row.id}</a>
        <small>{joined(...row.origin, row.alias, ...row.models)}</small>
      </th>
      <td class="wide-only">
        <Sparkline values={row.trend} />
      </td>
      <td class="roomy-only quiet">{moment(row.lastAt)}</td>
      <td class="roomy-only">{count(row.calls)}</td>
      <td>{money(row.cost)}</td>
      <td>{percent(hitRateOf(row))}</td>
      <td data-tone={toneOf(row.netSavings)}>{money(row.netSavings)}</td>
    </tr>
  );
}

export function SessionTable({ rows, arrangement, onArrange }: SessionTableProps) {
  function heading(by: Arrangement["by"], name: string, className?: string) {
    const active = arrangement.by === by;
    const descending = active ? !arrangement.descending : by !== "title";
    const direction = arrangement.descending ? "descending" : "ascending";
    return (
      <th scope="col" class={className} aria-sort={active ? direction : undefined}>
        <button type="button" onClick={() => onArrange({ ...arrangement, by, descending })}>
          {name}
        </button>
      </th>
    );
  }
  return (
    <table class="sessions">
      <thead>
        <tr>
          {heading("title", "Session")}
          <th scope="col" class="wide-only trend">
            Context
          </th>
          {heading("lastAt", "Last active", "roomy-only date")}
          {heading("calls", "Calls", "roomy-only")}
          {heading("cost", "Cost")}
          {heading("hitRate", "Cache hits")}
          {heading("netSavings", "Net savings")}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Row key={row.key} row={row} />
        ))}
      </tbody>
    </table>
  );
}
