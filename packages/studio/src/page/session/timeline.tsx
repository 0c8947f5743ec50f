import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Mark, SessionView } from "../../contract.ts";
import { Chart } from "../chart/chart.tsx";
import { contextStack, costStack } from "../chart/stack.ts";
import type { Span } from "../chart/use-plot.ts";
import type { Theme } from "../shared/use-theme.ts";

const FEWEST_IN_VIEW = 8;

const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The call that a key leads to, if it is one that moves. */
export function callAfterKey(key: string, from: number, calls: number, marks: readonly Mark[]): number | undefined {
  const page = Math.ceil(calls / 10);
  const targets: Record<string, number> = {
    ArrowLeft: from - 1,
    ArrowDown: from - 1,
    ArrowRight: from + 1,
    ArrowUp: from + 1,
    PageDown: from - page,
    PageUp: from + page,
    Home: 0,
    End: calls - 1,
    "[": marks.findLast((mark) => mark.call < from)?.call ?? from,
    "]": marks.find((mark) => mark.call > from)?.call ?? from,
  };
  const target = targets[key];
  return target === undefined ? undefined : within(target, 0, calls - 1);
}

/** About `size` calls around `centre`. Undefined stands for the whole session, which then grows with it. */
export function spanAround(centre: number, size: number, calls: number): Span | undefined {
  const width = Math.max(FEWEST_IN_VIEW, Math.round(size));
  if (width >= calls) return undefined;
  const first = within(Math.ceil(centre - width / 2), 0, calls - width);
  return [first, first + width - 1];
}

interface TimelineProps {
  view: SessionView;
  selected: number;
  onSelect(call: number): void;
  theme: Theme;
}

const NO_MARKS: Mark[] = [];
const ZOOM_KEYS: Record<string, number> = { "+": 0.5, "=": 0.5, "-": 2, "0": Number.POSITIVE_INFINITY };

/** The two charts, which share their calls in view, their selection and their keys. */
export function Timeline({ view, selected, onSelect, theme }: TimelineProps) {
  const calls = view.series.length;
  const [zoom, setZoom] = useState<Span>();
  const span: Span = zoom && zoom[1] < calls ? zoom : [0, calls - 1];
  const size = span[1] - span[0] + 1;
  const [context, cost] = useMemo(() => [contextStack(view), costStack(view)] as const, [view]);

  useLayoutEffect(() => {
    if (selected < span[0] || selected > span[1]) setZoom(spanAround(selected, size, calls));
  }, [selected]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.metaKey || event.ctrlKey !== event.altKey) return;
    const call = callAfterKey(event.key, selected, calls, view.marks);
    const factor = ZOOM_KEYS[event.key];
    if (call !== undefined) onSelect(call);
    else if (factor) setZoom(spanAround(selected, size * factor, calls));
    else return;
    event.preventDefault();
  }
  const onZoom = (to?: Span) => setZoom(to && spanAround((to[0] + to[1]) / 2, to[1] - to[0] + 1, calls));

  const shared = { calls, span, selected, theme, onSelect, onZoom, onKeyDown };
  const totals = view.cache ? "tokens per call; the split is an estimate" : "estimated tokens per call";
  const costNote = view.cost
    ? "by what was billed"
    : view.cost === 0
      ? "nothing was billed"
      : view.cache
        ? "no known price"
        : "estimated";
  return (
    <div class="card timeline">
      <Chart {...shared} stack={context} marks={view.marks} note={totals} />
      <Chart {...shared} stack={cost} marks={NO_MARKS} note={costNote}>
        {size < calls && (
          <button type="button" class="button small" onClick={() => setZoom(undefined)}>
            Show all calls
          </button>
        )}
      </Chart>
      <p class="keys" id="chart-keys">
        <span>Click a call to open it, drag to zoom</span>
        <span>
          <kbd>←</kbd> <kbd>→</kbd> calls
        </span>
        <span>
          <kbd>[</kbd> <kbd>]</kbd> events
        </span>
        <span>
          <kbd>+</kbd> <kbd>−</kbd> zoom
        </span>
      </p>
    </div>
  );
}
