/** A few cache misses can cost fifty usual calls, and would flatten all the others. So they are cut off, and labelled. */
import type uPlot from "uplot";

/** The share of bars that always fit. */
const USUAL_SHARE = 0.95;
const MOST_CUT = 20;
const HEADROOM = 1.6;

export const LABEL_ROWS = 2;
export const ROW_HEIGHT = 12;
const CHARACTER_WIDTH = 6.5;

interface Label {
  text: string;
  /** Of its middle, in pixels from the left of the plot. */
  x: number;
  row: number;
}

export interface Fit {
  /** The top of the scale. */
  ceiling: number;
  labels: Label[];
}

function roomyCeiling(descending: readonly number[]): number {
  const tallest = descending[0] ?? 0;
  const cut = Math.min(MOST_CUT, Math.ceil(descending.length * (1 - USUAL_SHARE))) - 1;
  const roomy = (descending[cut] ?? 0) * HEADROOM;
  return roomy > 0 && tallest > 2 * roomy ? roomy : tallest;
}

/** No bar is cut without a label: where there is no room for one, the scale rises to hold that bar. */
export function fitBars(totals: readonly number[], width: number, format: (value: number) => string): Fit {
  const bars = totals
    .map((total, index) => ({ total, x: ((index + 0.5) / totals.length) * width }))
    .sort((a, b) => b.total - a.total);
  const ceiling = roomyCeiling(bars.map(({ total }) => total));
  const labels: (Label & { total: number })[] = [];
  for (const { total, x } of bars.filter((bar) => bar.total > ceiling)) {
    const text = `↑${format(total)}`;
    const near = labels.filter((other) => Math.abs(other.x - x) < ((other.text + text).length * CHARACTER_WIDTH) / 2);
    const row = [...Array(LABEL_ROWS).keys()].find((each) => near.every((other) => other.row !== each));
    if (row === undefined) return { ceiling: total, labels: labels.filter((label) => label.total > total) };
    labels.push({ text, x, row, total });
  }
  return { ceiling, labels };
}

/** Puts the labels above the plot, as text that can be read and copied. */
export function showLabels({ over }: uPlot, labels: readonly Label[]): void {
  for (const old of over.querySelectorAll(".cut")) old.remove();
  for (const { text, x, row } of labels) {
    const label = Object.assign(document.createElement("span"), { className: "cut", textContent: text });
    Object.assign(label.style, { left: `${x}px`, top: `${-(row + 1) * ROW_HEIGHT}px` });
    over.append(label);
  }
}
