import uPlot from "uplot";
import { count } from "../../format.ts";
import type { Theme } from "../shared/use-theme.ts";
import { type Fit, fitBars, LABEL_ROWS, ROW_HEIGHT, showLabels } from "./cut-bars.ts";
import { fillOf, LANE_HEIGHT } from "./draw.ts";
import type { Stack } from "./stack.ts";

const INKS = {
  light: { text: "#5b6478", grid: "#e9ecf2", line: "#2b3350", gap: "rgb(43 51 80 / 5%)" },
  dark: { text: "#98a2b8", grid: "#222835", line: "#dfe5f5", gap: "rgb(223 229 245 / 6%)" },
};

const [AXIS_WIDTH, RIGHT_PADDING] = [52, 22];

const CALL_STEPS = [1, 10, 100, 1000, 10_000, 100_000].flatMap((power) => [power, 2 * power, 5 * power]);

export interface Look {
  theme: Theme;
  lanes: number;
  /** So few calls are in view that an area would suggest values between them. */
  few: boolean;
}

function seriesOf({ layers, line, shape }: Stack, { theme, few }: Look): uPlot.Series[] {
  const spaced = uPlot.paths.bars?.({ size: [0.78, 44] });
  const packed = uPlot.paths.bars?.({ size: [1, Number.POSITIVE_INFINITY] });
  const bars: uPlot.Series.PathBuilder = (plot, series, first, last) =>
    (plot.width / (last - first) > 5 ? spaced : packed)?.(plot, series, first, last) ?? null;
  const outline = shape === "area" && !few ? { pxAlign: false } : { paths: bars };
  const points = { show: false };
  const fills = layers.map(({ paint }) => fillOf(paint, theme)).reverse();
  // The line comes twice: its tint lies under the stack, and its dashes over it.
  return [
    {},
    ...(line ? [{ points, width: 0, fill: INKS[theme].gap }] : []),
    ...fills.map((fill) => ({ points, width: 0, ...outline, fill: () => fill })),
    ...(line
      ? [
          {
            points,
            width: 1.5,
            pxAlign: false,
            stroke: INKS[theme].line,
            dash: [5, 4].map((n) => n * devicePixelRatio),
          },
        ]
      : []),
  ];
}

function totalsInView({ data, series }: uPlot): number[] {
  const [first = 0, last = 0] = series[0]?.idxs ?? [];
  return Array.from(data[1] ?? [], Number).slice(first, last + 1);
}

/** How a chart looks. Its size, data and hooks are the caller's. */
export function plotOptions(stack: Stack, look: Look): Omit<uPlot.Options, "width" | "height"> {
  const { theme, lanes } = look;
  const bars = stack.shape === "bars";
  const axis = { stroke: INKS[theme].text, font: "11px Inter, system-ui, sans-serif", ticks: { show: false } };
  let fit: Fit = { ceiling: 0, labels: [] };
  function topOf(plot: uPlot, max: number): number {
    if (!bars) return max * 1.04;
    fit = fitBars(totalsInView(plot), plot.width - AXIS_WIDTH - RIGHT_PADDING, stack.format);
    return fit.ceiling;
  }
  return {
    series: seriesOf(stack, look),
    legend: { show: false },
    padding: [(bars ? LABEL_ROWS * ROW_HEIGHT : 8) + lanes * LANE_HEIGHT, RIGHT_PADDING, 0, 0],
    cursor: { y: false, points: { show: false }, drag: { setScale: false, dist: 6 }, sync: { key: "calls" } },
    scales: {
      x: { time: false },
      y: { range: (plot, _min, max) => [0, topOf(plot, max) || 1] },
    },
    plugins: bars ? [{ hooks: { draw: (plot) => showLabels(plot, fit.labels) } }] : [],
    axes: [
      { ...axis, size: 24, grid: { show: false }, incrs: CALL_STEPS, values: (_plot, calls) => calls.map(count) },
      {
        ...axis,
        size: AXIS_WIDTH,
        space: bars ? 28 : 44,
        grid: { stroke: INKS[theme].grid, width: 1 },
        values: (_plot, ticks) => ticks.map(stack.format),
      },
    ],
  };
}
