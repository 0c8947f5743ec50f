import { endOf, quote, startOf } from "../text.ts";
import { inEnvelopeOf, unwrapText } from "../tools/unwrap-result.ts";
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
  return `${header}\n${inEnvelopeOf(item.text, shown.join("\n"))}`;
}

/** Most pages fit. A longer one gives its start, its end and the part around a clue. */
const LOOK_UP_CHARS = 14_000;
const EDGE_CHARS = 1500;

/** A look-up that the user has come back to. A web page is often one line of JSON, so it is cut by characters. */
export function lookUpAgain({ id, label, text }: { id: string; label: string; text: string }, clues: string[]): string {
  const header = `[contextclaw: the earlier result of ${quote(label)} (${id}), which may have changed since.]`;
  if (text.length <= LOOK_UP_CHARS) return `${header}\n${text}`;
  const middle = endOf(startOf(text, text.length - EDGE_CHARS), text.length - 2 * EDGE_CHARS);
  const lower = middle.toLowerCase();
  const hits = clues.map((clue) => ({ at: lower.indexOf(clue), count: lower.split(clue).length - 1 }));
  const rarest = hits.filter(({ count }) => count > 0).sort((a, b) => a.count - b.count)[0]?.at ?? 0;
  const width = LOOK_UP_CHARS - 2 * EDGE_CHARS;
  const part = endOf(startOf(middle, Math.max(width, rarest + width / 2)), width);
  const parts = [startOf(text, EDGE_CHARS), part, endOf(text, EDGE_CHARS)];
  return `${header}\n${inEnvelopeOf(text, parts.join("\n…\n"))}`;
}
