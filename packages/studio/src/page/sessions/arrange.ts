import type { SessionRow } from "../../contract.ts";

export const hitRateOf = ({ cache }: SessionRow): number | undefined =>
  cache && cache.sent > 0 ? cache.read / cache.sent : undefined;

const SORT_VALUES = {
  title: (row) => row.title ?? row.id,
  lastAt: (row) => row.lastAt,
  calls: (row) => row.calls,
  cost: (row) => row.cost,
  hitRate: hitRateOf,
  netSavings: (row) => row.netSavings,
} satisfies Record<string, (row: SessionRow) => string | number | undefined>;

export interface Arrangement {
  query: string;
  by: keyof typeof SORT_VALUES;
  descending: boolean;
}

/** In the address a sort is its column, with a minus if it descends. */
export const sortOf = ({ by, descending }: Arrangement): string => `${descending ? "-" : ""}${by}`;

export function arrangementOf(query = "", sort = ""): Arrangement {
  const by = (Object.keys(SORT_VALUES) as Arrangement["by"][]).find((column) => column === sort.replace(/^-/, ""));
  return by ? { query, by, descending: sort.startsWith("-") } : { query, by: "lastAt", descending: true };
}

/** The rows that hold every word of the query, sorted. Those without a value come last in either direction. */
export function arrange(rows: readonly SessionRow[], { query, by, descending }: Arrangement): SessionRow[] {
  const words = query.toLowerCase().split(/[\s-]+/);
  const matches = (row: SessionRow) => {
    const text = [row.title, row.alias, row.id, ...row.origin, ...row.models].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return rows.filter(matches).sort((first, second) => {
    const [a, b] = [SORT_VALUES[by](first), SORT_VALUES[by](second)];
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const order = typeof a === "string" ? a.localeCompare(String(b)) : a - Number(b);
    return descending ? -order : order;
  });
}
