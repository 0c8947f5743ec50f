import { useMemo, useState } from "preact/hooks";
import type { Call, Mark, SessionView } from "../../contract.ts";
import { compact, count, instant, joined, money, percent, sum } from "../../format.ts";
import type { Source } from "../data/source.ts";
import { cacheSummary } from "../dialogs/cache-details.tsx";
import { type Opened, OpenedDialog } from "../dialogs/opened-dialog.tsx";
import type { Focus } from "../session/use-focus.ts";
import { Icon } from "../shared/icon.tsx";
import { MARK_PAINTS } from "../shared/palette.ts";
import { MarkIcon } from "../shared/swatch.tsx";
import { ItemList } from "./item-list.tsx";
import { Treemap } from "./treemap.tsx";
import { windowAt } from "./window-at.ts";

interface CallPanelProps {
  view: SessionView;
  focus: Focus;
  source: Source;
}

function Stepper({ view: { calls }, focus: { selected: index, following, onSelect } }: CallPanelProps) {
  const step = (name: "previous" | "next", to: number) => {
    const exists = to >= 0 && to < calls;
    return (
      <button
        type="button"
        class="button square"
        aria-label={`Go to the ${name} call`}
        aria-disabled={!exists}
        onClick={() => exists && onSelect(to)}
      >
        <Icon name={name} />
      </button>
    );
  };
  return (
    <header>
      <h2>
        Call {count(index + 1)} <span class="quiet">of {count(calls)}</span>
      </h2>
      {step("previous", index - 1)}
      {step("next", index + 1)}
      <button
        type="button"
        class="button"
        aria-pressed={following}
        onClick={() => onSelect(following ? index : undefined)}
      >
        Latest
      </button>
    </header>
  );
}

function Facts({ call, recorded }: { call: Call; recorded: boolean }) {
  const beside = (call.keepAlives?.cost ?? 0) + (call.otherCalls?.cost ?? 0);
  const facts = {
    Tokens: compact(call.context),
    Cost: money(call.cost && sum(Object.values(call.cost)) + beside),
    "From cache": percent(recorded ? call.tokens.cacheRead / call.context : undefined),
    ...(call.withoutEngine === undefined ? {} : { "Without engine": compact(call.withoutEngine) }),
  };
  return (
    <dl class="facts">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Happened({ mark: { kind, detail }, onOpen }: { mark: Mark; onOpen?(): void }) {
  const words = (
    <span>
      <MarkIcon kind={kind} /> <strong>{MARK_PAINTS[kind].name}.</strong> {detail}
    </span>
  );
  if (!onOpen) return <p class="happened">{words}</p>;
  return (
    <button type="button" class="happened" onClick={onOpen}>
      {words} <Icon name="next" />
    </button>
  );
}

/** An item has one size in all calls, but the provider's count of the same text differs from that estimate. */
function ScaleNote({ scale }: Call) {
  if (Math.abs(scale - 1) < 0.05) return null;
  const counted = scale < 0.1 ? "far less" : `${percent(Math.abs(scale - 1))} ${scale > 1 ? "more" : "less"}`;
  return <p class="quiet scale">Sizes are estimates. The provider counted {counted}.</p>;
}

/** One call: what it cost, what happened before it, and all that was in its window. */
export function CallPanel(props: CallPanelProps) {
  const { view, source } = props;
  const index = props.focus.selected;
  const [opened, setOpened] = useState<Opened>();
  const window = useMemo(() => windowAt(view, index), [view, index]);
  const call = view.series[index];
  if (!call) return null;
  const fold = window.find((held) => held.is === "fold");
  const openCache = () => setOpened({ is: "cache", call: index });
  const openers: Partial<Record<Mark["kind"], () => void>> = {
    fold: fold && (() => setOpened(fold)),
    plan: call.cache && openCache,
  };
  return (
    <section class="card call" aria-label="The selected call">
      <Stepper {...props} />
      <p class="quiet when">{joined(instant(call.at), call.model)}</p>
      <Facts call={call} recorded={view.cache !== undefined} />
      {call.cache && (
        <button type="button" class="happened" onClick={openCache}>
          <span>
            <strong>Cached for</strong> {cacheSummary(call.cache, call)}
          </span>
          <Icon name="next" />
        </button>
      )}
      {view.marks
        .filter((mark) => mark.call === index)
        .map((mark) => (
          <Happened key={mark.kind + mark.detail} mark={mark} onOpen={openers[mark.kind]} />
        ))}
      <Treemap window={window} onOpen={setOpened} />
      <ScaleNote {...call} />
      <ItemList window={window} onOpen={setOpened} />
      {opened && (
        <OpenedDialog
          opened={opened}
          view={view}
          load={(item) => source.text(view.key, item)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </section>
  );
}
