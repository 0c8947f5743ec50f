import type { Paint } from "../shared/palette.ts";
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
