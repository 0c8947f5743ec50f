import type uPlot from "uplot";
import { MARK_KINDS, type Mark, type MarkKind } from "../../contract.ts";
import { MARK_PAINTS } from "../shared/palette.ts";
import type { Theme } from "../shared/use-theme.ts";

export const LANE_HEIGHT = 14;
const SHAPE_BOX = 12;
const SHAPE_SIZE = 10;
/** More guide lines than this would hide the chart. */
const MOST_GUIDES = 30;

/** Each kind has a lane of its own above the plot, so that marks on one call do not cover each other. */
export const lanesOf = (marks: readonly Mark[]): MarkKind[] =>
  MARK_KINDS.filter((kind) => marks.some((mark) => mark.kind === kind));

export function drawMarks(plot: uPlot, marks: readonly Mark[], theme: Theme): void {
  const { ctx, bbox } = plot;
  const ratio = devicePixelRatio;
  const zoom = (SHAPE_SIZE / SHAPE_BOX) * ratio;
  for (const [lane, kind] of lanesOf(marks).entries()) {
    const places = marks
      .filter((mark) => mark.kind === kind)
      .map((mark) => Math.round(plot.valToPos(mark.call + 1, "x", true)))
      .filter((x) => x >= bbox.left && x <= bbox.left + bbox.width);
    const top = bbox.top - (lane + 1) * LANE_HEIGHT * ratio;
    const shape = new Path2D(MARK_PAINTS[kind].shape);
    const guided = (kind === "sweep" || kind === "compaction") && places.length <= MOST_GUIDES;
    for (const x of new Set(places)) {
      ctx.save();
      ctx.fillStyle = MARK_PAINTS[kind][theme];
      ctx.globalAlpha = 0.3;
      if (guided) ctx.fillRect(x - ratio / 2, bbox.top - 3 * ratio, ratio, bbox.height + 3 * ratio);
      ctx.globalAlpha = 1;
      ctx.transform(zoom, 0, 0, zoom, x - (SHAPE_SIZE * ratio) / 2, top);
      ctx.fill(shape);
      ctx.restore();
    }
  }
}
