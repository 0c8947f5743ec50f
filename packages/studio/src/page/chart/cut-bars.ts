import type uPlot from "uplot";

/** The share of bars that always fit. */
const USUAL_SHARE = 0.95;
const MOST_CUT = 20;
const HEADROOM = 1.6;

/** The top of the scale. A few cache misses can cost fifty usual calls, and would flatten all the others. */
export function ceilingOf(totals: readonly number[]): number {
  const sorted = totals.toSorted((a, b) => a - b);
  const tallest = sorted.at(-1) ?? 0;
  const usual = Math.max(Math.floor(sorted.length * USUAL_SHARE), sorted.length - MOST_CUT);
  const roomy = (sorted[usual] ?? 0) * HEADROOM;
  return roomy > 0 && tallest > 2 * roomy ? roomy : tallest;
}

/** Writes its value over each bar that runs off the scale: the tallest first, and others where there is room. */
export function labelCutBars(plot: uPlot, format: (value: number) => string, ink: string): void {
  const { ctx, bbox, data, scales } = plot;
  const cut = Array.from(data[1] ?? [], (total, call) => ({ total: total ?? 0, x: plot.valToPos(call + 1, "x", true) }))
    .filter(({ total, x }) => total > (scales.y?.max ?? total) && x >= bbox.left && x <= bbox.left + bbox.width)
    .sort((a, b) => b.total - a.total);
  ctx.save();
  ctx.font = `${10 * devicePixelRatio}px Inter, system-ui, sans-serif`;
  ctx.fillStyle = ink;
  ctx.textAlign = "center";
  ctx.textBaseline = "bottom";
  const taken: number[] = [];
  for (const { total, x } of cut) {
    const text = `↑${format(total)}`;
    const { width } = ctx.measureText(text);
    const centre = Math.min(x, ctx.canvas.width - width / 2);
    if (taken.some((other) => Math.abs(other - centre) < width * 1.2)) continue;
    taken.push(centre);
    ctx.fillText(text, centre, bbox.top - devicePixelRatio);
  }
  ctx.restore();
}
