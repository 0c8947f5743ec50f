import type { SessionView } from "../../contract.ts";
import { clock, compact, count, counted, joined, moment } from "../../format.ts";
import { CallPanel } from "../call/call-panel.tsx";
import type { Source } from "../data/source.ts";
import { Blank, Warnings } from "../shared/notices.tsx";
import { MARK_PAINTS } from "../shared/palette.ts";
import { MarkIcon } from "../shared/swatch.tsx";
import { MoneyTiles, Tile } from "../shared/tiles.tsx";
import { usePaged } from "../shared/use-paged.tsx";
import { usePageTitle } from "../shared/use-route.ts";
import type { Theme } from "../shared/use-theme.ts";
import { Timeline } from "./timeline.tsx";

interface EventsProps {
  view: SessionView;
  selected: number;
  onSelect(call: number): void;
}

/** The chart's marks in words, the newest first. */
function Events({ view, selected, onSelect }: EventsProps) {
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

interface SessionPageProps {
  view: SessionView;
  /** Undefined follows the latest call. */
  call?: number;
  onCall(call: number | undefined): void;
  source: Source;
  theme: Theme;
}

function PeakTile({ view: { series, engine } }: { view: SessionView }) {
  const peak = series.reduce((most, call) => Math.max(most, call.context), 0);
  const without = series.reduce((most, call) => Math.max(most, call.withoutEngine ?? 0), 0);
  const note = engine === "active" ? `tokens, against ${compact(without)} without the engine` : "tokens";
  return <Tile label="Largest context" value={compact(peak)} note={note} />;
}

export function SessionPage({ view, call, onCall, source, theme }: SessionPageProps) {
  const title = view.title ?? view.id;
  const heading = usePageTitle(title);
  const last = view.series.length - 1;
  const selected = Math.min(call ?? last, last);
  return (
    <>
      <div class="heading">
        <h1 ref={heading} tabIndex={-1} title={view.id}>
          {title}
        </h1>
        <p class="quiet">
          {joined(
            ...view.origin,
            view.alias,
            ...view.models,
            counted(view.calls, "call"),
            view.lastAt !== undefined && moment(view.lastAt),
          )}
        </p>
      </div>
      <Warnings title={counted(view.warnings.length, "warning")} lines={view.warnings} />
      {last < 0 ? (
        <Blank title="No model call yet">
          <p>The charts appear with the agent's first reply. Send it a message, or pick another session.</p>
        </Blank>
      ) : (
        <div class="session">
          <dl class="card tiles">
            <MoneyTiles rows={[view]} />
            <PeakTile view={view} />
          </dl>
          <Timeline view={view} selected={selected} onSelect={onCall} theme={theme} />
          <CallPanel view={view} index={selected} following={call === undefined} onCall={onCall} source={source} />
          <Events view={view} selected={selected} onSelect={onCall} />
        </div>
      )}
    </>
  );
}
