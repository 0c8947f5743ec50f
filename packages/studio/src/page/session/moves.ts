import type { Mark } from "../../contract.ts";
import type { Span } from "../chart/use-plot.ts";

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
