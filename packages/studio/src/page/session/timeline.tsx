import { useMemo } from "preact/hooks";
import type { Mark, SessionView } from "../../contract.ts";
import { instant, within } from "../../format.ts";
import { Chart } from "../chart/chart.tsx";
import { contextStack, costStack } from "../chart/stack.ts";
import { Icon } from "../shared/icon.tsx";
import type { Theme } from "../shared/use-theme.ts";
import type { Focus } from "./use-focus.ts";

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

interface TimelineProps {
  view: SessionView;
  focus: Focus;
  theme: Theme;
}

const NO_MARKS: Mark[] = [];
const ZOOM_KEYS: Record<string, number> = { "+": 0.5, "=": 0.5, "-": 2, "0": Number.POSITIVE_INFINITY };

/** A finger cannot drag to zoom, since a drag scrolls the page. */
function ZoomButtons({ focus: { span, onZoom, zoomBy }, calls }: { focus: Focus; calls: number }) {
  return (
    <div class="zoom">
      {span[1] - span[0] + 1 < calls && (
        <button type="button" class="button" onClick={() => onZoom(undefined)}>
          Show all calls
        </button>
      )}
      <button type="button" class="button square" aria-label="Zoom out" onClick={() => zoomBy(2)}>
        <Icon name="minus" />
      </button>
      <button type="button" class="button square" aria-label="Zoom in" onClick={() => zoomBy(0.5)}>
        <Icon name="plus" />
      </button>
    </div>
  );
}

/** The two charts, which share their calls in view, their selection and their keys. */
export function Timeline({ view, focus, theme }: TimelineProps) {
  const calls = view.series.length;
  const { selected, span, onSelect, onZoom, zoomBy } = focus;
  const [context, cost] = useMemo(() => [contextStack(view), costStack(view)] as const, [view]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.metaKey || event.ctrlKey !== event.altKey) return;
    const call = callAfterKey(event.key, selected, calls, view.marks);
    const factor = ZOOM_KEYS[event.key];
    if (call !== undefined) onSelect(call);
    else if (factor) zoomBy(factor);
    else return;
    event.preventDefault();
  }
  const timeOf = (call: number) => instant(view.series[call]?.at);

  const shared = { calls, span, selected, theme, onSelect, onZoom, onKeyDown, timeOf };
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
        <ZoomButtons focus={focus} calls={calls} />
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
