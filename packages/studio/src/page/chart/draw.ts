/** What a chart draws on the canvas itself: textures and marks. */
import type uPlot from "uplot";
import { MARK_KINDS, type Mark, type MarkKind } from "../../contract.ts";
import { MARK_PAINTS, type Paint } from "../shared/palette.ts";
import type { Theme } from "../shared/use-theme.ts";

const TILE = 6;

/** Paths in a tile of 6 by 6, to match the textures in swatch.css. */
const TEXTURES: Record<NonNullable<Paint["texture"]>, string> = {
  rising: "M-1 1l2-2M0 6l6-6M5 7l2-2",
  falling: "M5-1l2 2M0 0l6 6M-1 5l2 2",
  dots: "M3 2.6a.4.4 0 1 0 .01 0",
  grid: "M0 3h6M3 0v6",
};

/** A paint as a canvas fill. */
export function fillOf(paint: Paint, theme: Theme): string | CanvasPattern {
  const tile = document.createElement("canvas");
  const context = tile.getContext("2d");
  if (!paint.texture || !context) return paint[theme];
  tile.width = tile.height = Math.round(TILE * devicePixelRatio);
  context.scale(tile.width / TILE, tile.width / TILE);
  context.fillStyle = paint[theme];
  context.fillRect(0, 0, TILE, TILE);
  context.strokeStyle = `rgb(255 255 255 / ${theme === "dark" ? 34 : 55}%)`;
  context.stroke(new Path2D(TEXTURES[paint.texture]));
  return context.createPattern(tile, "repeat") ?? paint[theme];
}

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
