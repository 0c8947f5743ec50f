import { useMemo } from "preact/hooks";
import type { SessionView } from "../../contract.ts";
import { compact, count, counted, instant, joined, moment } from "../../format.ts";
import { CallPanel } from "../call/call-panel.tsx";
import type { Source } from "../data/source.ts";
import { usePolled } from "../data/use-polled.ts";
import { REVIEW_POLL_MS, ReviewCard } from "../review/review-card.tsx";
import { Blank, Warnings } from "../shared/notices.tsx";
import { MARK_PAINTS } from "../shared/palette.ts";
import { MarkIcon } from "../shared/swatch.tsx";
import { MoneyTiles, Tile } from "../shared/tiles.tsx";
import { useKeptScroll } from "../shared/use-kept-scroll.ts";
import { usePageTitle } from "../shared/use-page-title.ts";
import { usePaged } from "../shared/use-paged.tsx";
import type { Theme } from "../shared/use-theme.ts";
import { Timeline } from "./timeline.tsx";
import { useFocus } from "./use-focus.ts";

interface EventsProps {
  view: SessionView;
  selected: number;
  onSelect(call: number): void;
}

/** The chart's marks in words, the newest first. */
function Events({ view, selected, onSelect }: EventsProps) {
  const { shown, more } = usePaged(view.marks.toReversed(), 20, "events");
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
              <span class="quiet when">{instant(view.series[call]?.at)}</span>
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
  source: Source;
  theme: Theme;
}

function PeakTile({ view: { series, engine } }: { view: SessionView }) {
  const peak = series.reduce((most, call) => Math.max(most, call.context), 0);
  const without = series.reduce((most, call) => Math.max(most, call.withoutEngine ?? 0), 0);
  const note = engine === "active" ? `tokens, against ${compact(without)} without the engine` : "tokens";
  return <Tile label="Largest context" value={compact(peak)} note={note} />;
}

function SessionReview({ source, view: { key } }: Omit<SessionPageProps, "theme">) {
  const poll = useMemo(() => source.review(key), [source, key]);
  return <ReviewCard {...usePolled(poll, source.frozenAt === undefined, REVIEW_POLL_MS).value} />;
}

export function SessionPage({ view, source, theme }: SessionPageProps) {
  const title = view.title ?? view.id;
  const heading = usePageTitle(title);
  const focus = useFocus(view.series.length);
  useKeptScroll("top");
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
      {view.series.length === 0 ? (
        <Blank title="No model call yet">
          <p>The charts appear with the agent's first reply. Send it a message, or pick another session.</p>
        </Blank>
      ) : (
        <div class="session">
          <dl class="card tiles">
            <MoneyTiles rows={[view]} />
            <PeakTile view={view} />
          </dl>
          <Timeline view={view} focus={focus} theme={theme} />
          <CallPanel view={view} focus={focus} source={source} />
          <SessionReview view={view} source={source} />
          <Events view={view} selected={focus.selected} onSelect={focus.onSelect} />
        </div>
      )}
    </>
  );
}
