import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { count, sum, within } from "../../format.ts";
import { MARK_PAINTS } from "../shared/palette.ts";
import { MarkIcon, Swatch } from "../shared/swatch.tsx";
import { lanesOf } from "./draw.ts";
import type { Stack } from "./stack.ts";
import { type Hover, type PlotProps, usePlot } from "./use-plot.ts";

interface ChartProps extends PlotProps {
  note: string;
  onKeyDown(event: KeyboardEvent): void;
  children?: ComponentChildren;
}

const totalAt = ({ stack }: PlotProps, call: number): string =>
  stack.format(sum(stack.layers.map(({ values }) => values[call] ?? 0)));

const GAP = 14;
const MARGIN = 4;

/** Beside the pointer, on the side that has more room, and never off the screen. */
function place(tooltip: HTMLElement, { x, top }: Hover): void {
  const { clientWidth, clientHeight } = document.documentElement;
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const plotMiddle = (tooltip.parentElement?.getBoundingClientRect().right ?? clientWidth) / 2;
  const left = x > plotMiddle ? x - GAP - width : x + GAP;
  tooltip.style.left = `${within(left, MARGIN, clientWidth - width - MARGIN)}px`;
  tooltip.style.top = `${within(top, MARGIN, clientHeight - height - MARGIN)}px`;
}

function Tooltip({ chart, ...hover }: Hover & { chart: PlotProps }) {
  const { call } = hover;
  const { layers, line, format } = chart.stack;
  const tooltip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (tooltip.current && place(tooltip.current, hover)));
  return (
    <div ref={tooltip} class="tooltip" aria-hidden="true">
      <p class="total">
        Call {count(call + 1)} <b>{totalAt(chart, call)}</b>
      </p>
      <p class="quiet when">{chart.timeOf(call)}</p>
      {line && (
        <p>
          <span class="dashes" /> {line.name} <b>{format(line.values[call] ?? 0)}</b>
        </p>
      )}
      {layers
        .filter(({ values }) => values[call])
        .reverse()
        .map(({ paint, values }) => (
          <p key={paint.name}>
            <Swatch paint={paint} /> {paint.name} <b>{format(values[call] ?? 0)}</b>
          </p>
        ))}
      {lanesOf(chart.marks.filter((mark) => mark.call === call)).map((kind) => (
        <p key={kind}>
          <MarkIcon kind={kind} /> {MARK_PAINTS[kind].name}
        </p>
      ))}
    </div>
  );
}

function Legend({ layers, line }: Stack) {
  return (
    <ul class="legend">
      {layers.map(({ paint }) => (
        <li key={paint.name}>
          <Swatch paint={paint} /> {paint.name}
        </li>
      ))}
      {line && (
        <li>
          <span class="dashes" /> {line.name}
        </li>
      )}
    </ul>
  );
}

function MarkLegend({ marks }: PlotProps) {
  return (
    <ul class="legend">
      {lanesOf(marks).map((kind) => (
        <li key={kind}>
          <MarkIcon kind={kind} /> {MARK_PAINTS[kind].name}
        </li>
      ))}
    </ul>
  );
}

/** A stacked chart over the calls. To the keyboard and to screen readers it is a slider that picks one. */
export function Chart(props: ChartProps) {
  const { stack, calls, selected } = props;
  const { host, hover } = usePlot(props);
  return (
    <section class="chart" data-shape={stack.shape}>
      <header>
        <h2>{stack.title}</h2>
        <span class="quiet">{props.note}</span>
        {props.marks.length > 0 && <MarkLegend {...props} />}
        {props.children}
      </header>
      <div class="plot-frame">
        <div
          ref={host}
          class="plot"
          role="slider"
          tabIndex={0}
          aria-label={stack.title}
          aria-describedby="chart-keys"
          aria-valuemin={1}
          aria-valuemax={calls}
          aria-valuenow={selected + 1}
          aria-valuetext={`Call ${selected + 1} of ${calls}: ${totalAt(props, selected)}`}
          onKeyDown={props.onKeyDown}
          onDblClick={() => props.onZoom(undefined)}
        />
        {hover && <Tooltip {...hover} chart={props} />}
      </div>
      <Legend {...stack} />
    </section>
  );
}
