import { useLayoutEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import type { Mark } from "../../contract.ts";
import type { Theme } from "../shared/use-theme.ts";
import { drawMarks, lanesOf } from "./draw.ts";
import { type Look, plotOptions } from "./plot-options.ts";
import { edgesOf, type Stack } from "./stack.ts";

/** The first and the last call in view. */
export type Span = readonly [number, number];

export interface PlotProps {
  stack: Stack;
  marks: readonly Mark[];
  calls: number;
  timeOf(call: number): string;
  span: Span;
  selected: number;
  theme: Theme;
  onSelect(call: number): void;
  onZoom(span: Span | undefined): void;
}

/** A call under the pointer, and where in the window the pointer and the top of the plot are. */
export interface Hover {
  call: number;
  x: number;
  top: number;
}

const sizeOf = (element: HTMLElement) => ({ width: element.clientWidth, height: element.clientHeight });

const FEW_CALLS = 40;

const lookOf = ({ theme, marks, span }: PlotProps): Look => ({
  theme,
  lanes: lanesOf(marks).length,
  few: span[1] - span[0] < FEW_CALLS,
});

function dataOf({ stack: { layers, line }, calls }: PlotProps): uPlot.AlignedData {
  const lines = line ? [line.values] : [];
  return [Array.from({ length: calls }, (_, call) => call + 1), ...lines, ...edgesOf(layers), ...lines];
}

function createPlot(host: HTMLElement, now: () => PlotProps, onHover: (hover?: Hover) => void): uPlot {
  const callAt = (left: number) => {
    const [first, last] = now().span;
    return Math.min(last, Math.max(first, Math.round(plot.posToVal(left, "x")) - 1));
  };
  const hooks: uPlot.Hooks.Arrays = {
    draw: [(self) => drawMarks(self, now().marks, now().theme), (self) => moveNeedle(self, now())],
    setSelect: [
      (self) => {
        const { left, width } = self.select;
        if (width > 0) now().onZoom([callAt(left), callAt(left + width)]);
        self.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
      },
    ],
  };
  const plot = new uPlot({ ...plotOptions(now().stack, lookOf(now())), ...sizeOf(host), hooks }, dataOf(now()), host);
  plot.over.append(Object.assign(document.createElement("div"), { className: "needle" }));
  const { over } = plot;
  const hover = ({ clientX: x }: PointerEvent) => {
    const { left, top } = over.getBoundingClientRect();
    onHover({ call: callAt(x - left), x, top });
  };
  over.addEventListener("pointermove", hover);
  over.addEventListener("pointerup", hover);
  over.addEventListener("pointercancel", () => onHover());
  over.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || onHover());
  // On the whole chart, so that a click on a mark above the plot counts too.
  plot.root.addEventListener("click", (event) => {
    now().onSelect(callAt(event.clientX - over.getBoundingClientRect().left));
  });
  return plot;
}

/** This also fits the other scale to the calls in view. */
const showSpan = (plot: uPlot, { span }: PlotProps) => plot.setScale("x", { min: span[0] + 0.5, max: span[1] + 1.5 });

function moveNeedle(plot: uPlot, { selected, span }: PlotProps): void {
  const needle = plot.over.querySelector<HTMLElement>(".needle");
  if (!needle) return;
  needle.hidden = selected < span[0] || selected > span[1];
  needle.style.left = `${plot.valToPos(selected + 1, "x")}px`;
}

/** Keeps a uPlot in step with `props`. It is rebuilt only when its series or its look change. */
export function usePlot(props: PlotProps) {
  const host = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;
  const [hover, setHover] = useState<Hover>();
  const { stack, span, selected } = props;
  const look = JSON.stringify([
    lookOf(props),
    stack.title,
    stack.line?.name,
    stack.layers.map(({ paint }) => paint.name),
  ]);

  useLayoutEffect(() => {
    const element = host.current;
    if (!element) return;
    const created = createPlot(element, () => latest.current, setHover);
    plot.current = created;
    const resizes = new ResizeObserver(() => {
      created.setSize(sizeOf(element));
      showSpan(created, latest.current);
    });
    resizes.observe(element);
    document.fonts.ready.then(() => plot.current === created && created.redraw(false, true));
    return () => {
      resizes.disconnect();
      created.destroy();
      plot.current = undefined;
    };
  }, [look]);

  useLayoutEffect(() => {
    plot.current?.setData(dataOf(latest.current), false);
    if (plot.current) showSpan(plot.current, latest.current);
  }, [look, stack, span[0], span[1]]);

  useLayoutEffect(() => plot.current && moveNeedle(plot.current, latest.current), [selected]);

  // After a tap the tooltip stays until the next touch, wherever that is.
  useLayoutEffect(() => {
    const hide = () => setHover(undefined);
    addEventListener("touchstart", hide, { passive: true });
    return () => removeEventListener("touchstart", hide);
  }, []);

  return { host, hover };
}
