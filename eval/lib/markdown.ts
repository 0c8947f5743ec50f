/** Prints a table that can be pasted into the docs. The first column holds names, the others figures. */
export function printTable(head: readonly string[], rows: readonly (readonly (string | number)[])[]): void {
  const rule = head.map((_, column) => (column === 0 ? "---" : "---:"));
  for (const row of [head, rule, ...rows]) console.log(`| ${row.join(" | ")} |`);
  console.log();
}

export const share = (part: number, whole: number): string =>
  whole === 0 ? "–" : `${Math.round((100 * part) / whole)}%`;
