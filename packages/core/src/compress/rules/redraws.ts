/** Tells the frames of a progress display from rows that only end in a bare carriage return, as an export's may. */
import { anyOf } from "../../text.ts";
import type { Line } from "../lines.ts";

/** Two rows can rise by chance. */
const MIN_FRAMES = 3;
/** A frame has to fit on a screen. */
const MAX_WIDTH = 500;

const PERCENT = /(?<![\d.])\d{1,3}(?:\.\d{1,3})? ?%/;
/** The 3 of 3/40, but not of the date 3/4/2026. */
const DONE = /(?<![\d./])\d{1,12}(?:\.\d{1,3})? ?[kKMG]?i?B?(?= ?\/ ?[\d.]{1,15}(?![\d./]))/;
const BAR = /\|[█-▏#\d ]{5,200}\||\[[-=#>. ]{5,200}\]|[━╸╺█-▏░-▓#=]{3,200}/;
const SPINNER = /^\s*[\u2800-\u28ff]|^[-\\|/]$|(?<=[a-z.] )[-\\|/]$/;
const RATE = /(?:[\d.]{1,9}|\?) ?(?:[kKMG]?i?B\/s|it\/s|s\/it)/;
const CLOCK = /\[[\d:]{4,9}<(?:[\d:]{4,9}|\?)|\b(?:eta|ETA):? {1,3}[-\d:hms]{2,12}/;
/** Git's count of the bytes so far, before their rate. */
const RECEIVED = /[\d.]{1,9} (?:[KMG]iB|bytes) \|/;

const MEASURES = anyOf([PERCENT, DONE], "g");
const GAUGES = anyOf([PERCENT, DONE, BAR, SPINNER, RECEIVED, RATE, CLOCK], "g");
/** No row of data has one of these. */
const ANIMATED = anyOf([/%\|[█-▏#\d ]{5,200}\|/, /^\s*[\u2800-\u28ff]/, / ETA\b| eta \d/]);

export const isOverwritten = ({ end }: Line): boolean => end !== "\n" && end.endsWith("\r");

interface Frame {
  line: Line;
  /** All that the line says beside its gauges. */
  label: string;
  measures: number[];
}

function frameOf(line: Line): Frame | undefined {
  const { body } = line;
  if (line.alarm || body.length > MAX_WIDTH) return undefined;
  const measures = body.match(MEASURES)?.map(Number.parseFloat) ?? [];
  if (measures.length === 0 && !SPINNER.test(body)) return undefined;
  return { line, label: body.replace(GAUGES, "").replace(/[ ,]+/g, ""), measures };
}

const advances = (run: readonly Frame[]): boolean =>
  run.some(({ line }) => line.body !== run[0]?.line.body) &&
  run.every(({ measures }, index) => measures.every((value, at) => value >= (run[index - 1]?.measures[at] ?? 0)));

/**
 * The frames that say nothing that a later one does not: in a run of them only the gauges differ, and never go back.
 * The last of a run is not among them, since it tells how far the work got.
 */
export function staleFrames(lines: readonly Line[]): Set<Line> {
  const stale = new Set<Line>();
  let run: Frame[] = [];
  const closeRun = () => {
    if (run.length >= MIN_FRAMES && advances(run)) for (const { line } of run.slice(0, -1)) stale.add(line);
    run = [];
  };
  for (const line of lines) {
    const overwritten = isOverwritten(line);
    // Some displays wipe the line with spaces between two frames.
    if (overwritten ? line.body === "" : run.length === 0) continue;
    const previous = run.at(-1);
    const frame = previous?.line.body === line.body ? { ...previous, line } : frameOf(line);
    if (frame?.label !== run[0]?.label) closeRun();
    if (frame) run.push(frame);
    if (!overwritten) closeRun();
  }
  closeRun();
  return stale;
}

/** An animation whose text changes too, such as a spinner beside a file's name. The screen shows only its last frame. */
export const isAnimated = ({ body }: Line): boolean => body.length <= MAX_WIDTH && ANIMATED.test(body);

/** Says nothing wherever it stands. */
export const isBareSpinner = ({ body }: Line): boolean => /^[\u2801-\u28ff]$/.test(body);
