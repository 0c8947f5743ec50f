import { unwrapText } from "../tools/envelope.ts";
import { fit, numberLines } from "./lines.ts";

const SNAPSHOT_CHARS = 2400;
const LINES_BEFORE = 8;

/** A bounded excerpt from a little before the first line that holds one of `clues`, or else from the start. */
export function snapshot(item: { id: string; label: string; text: string }, clues: string[]): string {
  const lines = numberLines(unwrapText(item.text));
  const hit = clues.map((clue) => lines.findIndex((line) => line.text.includes(clue))).find((index) => index >= 0) ?? 0;
  const start = Math.max(0, hit - LINES_BEFORE);
  const shown = fit(
    lines.slice(start, start + 200).map(({ number, text }) => `${number}: ${text}`),
    SNAPSHOT_CHARS,
    240,
  );
  const header = `[contextclaw: earlier snapshot of ${item.label}, which may have changed since. ${shown.length} of ${lines.length} lines; contextclaw_recall ${item.id} has the rest.]`;
  return [header, ...shown].join("\n");
}
