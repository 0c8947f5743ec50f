import type { SessionView } from "../../contract.ts";
import { clock, count } from "../../format.ts";
import { MARK_PAINTS } from "../shared/palette.ts";
import { MarkIcon } from "../shared/swatch.tsx";
import { usePaged } from "../shared/use-paged.tsx";

interface EventsProps {
  view: SessionView;
  selected: number;
  onSelect(call: number): void;
}

/** The chart's marks in words, the newest first. */
export function Events({ view, selected, onSelect }: EventsProps) {
  const { shown, more } = usePaged(view.marks.toReversed(), 20);
  if (shown.length === 0) return null;
  return (
    <section class="card flush events">
      <h2>Events</h2>
      <ul>
        {shown.map(({ call, kind, detail }, index) => (
          <li key={view.marks.length - index}>
            <button type="button" aria-current={call === selected} onClick={() => onSelect(call)}>
              <strong>
                <MarkIcon kind={kind} /> {MARK_PAINTS[kind].name}
              </strong>
              <span class="detail">{detail}</span>
              <span class="quiet roomy-only">{clock(view.series[call]?.at)}</span>
              <span class="quiet">Call {count(call + 1)}</span>
            </button>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}
