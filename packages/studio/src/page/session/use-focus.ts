import { within } from "../../format.ts";
import type { Span } from "../chart/use-plot.ts";
import { changeAddress, useAddress } from "../shared/address.ts";

const FEWEST_IN_VIEW = 8;

/** The picked call and the calls in view. Only the user changes the zoom: a new call never does. */
export interface Focus {
  selected: number;
  /** No call is picked, so the latest is shown. */
  following: boolean;
  span: Span;
  /** Undefined follows the latest call. */
  onSelect(call: number | undefined): void;
  onZoom(span: Span | undefined): void;
  /** Shows `factor` times as many calls. */
  zoomBy(factor: number): void;
}

/** About `size` calls around `centre`. Undefined stands for the whole session, which then grows with it. */
export function spanAround(centre: number, size: number, calls: number): Span | undefined {
  const width = Math.max(FEWEST_IN_VIEW, Math.round(size));
  if (width >= calls) return undefined;
  const first = within(Math.ceil(centre - width / 2), 0, calls - width);
  return [first, first + width - 1];
}

const zoomOf = (span: Span | undefined): string | undefined => span?.map((call) => call + 1).join("-");

export function useFocus(calls: number): Focus {
  const [call, zoom] = [useAddress("call"), useAddress("zoom")];
  const last = calls - 1;
  const fitted = ([from, to]: Span) => spanAround((from + to) / 2, to - from + 1, calls);
  const [, from, to] = /^(\d+)-(\d+)$/.exec(zoom ?? "") ?? [];
  const span = (from && fitted([Number(from) - 1, Number(to) - 1])) || ([0, last] as const);
  const size = span[1] - span[0] + 1;
  const selected = call ? Math.min(Number(call) - 1, last) : last;
  const isInView = (each: number) => each >= span[0] && each <= span[1];
  return {
    selected,
    following: !call,
    span,
    onSelect(next) {
      changeAddress({
        call: next === undefined ? undefined : String(next + 1),
        zoom: isInView(next ?? last) ? zoom : zoomOf(spanAround(next ?? last, size, calls)),
      });
    },
    onZoom: (next) => changeAddress({ zoom: zoomOf(next && fitted(next)) }),
    zoomBy(factor) {
      const centre = isInView(selected) ? selected : (span[0] + span[1]) / 2;
      changeAddress({ zoom: zoomOf(spanAround(centre, size * factor, calls)) });
    },
  };
}
