import { CATALOG, type Field, type ToolRow, type ToolTraits } from "./catalog.ts";
import { guessTraits, USUAL_FIELDS } from "./conventions.ts";

/** All that is known of the tools of one name. */
export interface Tool extends ToolTraits {
  /** For each field, the arguments to look for it in, in order. */
  fields: Record<Field, string[]>;
}

/** Joins the rows that share a name. An argument with an unusual name goes first, since only its row could know it. */
function join(rows: ToolRow[]): Tool {
  const fields = { ...USUAL_FIELDS };
  for (const field of Object.keys(fields) as Field[]) {
    const named = new Set(rows.flatMap((row) => row[field] ?? []));
    fields[field] = [...[...named].filter((key) => !fields[field].includes(key)), ...fields[field]];
  }
  const { kind, shows, batch, wraps }: ToolTraits = Object.assign({}, ...rows);
  return { kind, shows, batch, wraps, fields };
}

const ROWS = Object.values(CATALOG).flatMap((tools) => Object.entries<ToolRow>(tools));
const rowsOf = (wanted: string): ToolRow[] => ROWS.flatMap(([name, row]) => (name === wanted ? row : []));
const KNOWN = new Map(ROWS.map(([name]) => [name, join(rowsOf(name))]));

export const findTool = (name: string): Tool => KNOWN.get(name) ?? { ...guessTraits(name), fields: USUAL_FIELDS };
