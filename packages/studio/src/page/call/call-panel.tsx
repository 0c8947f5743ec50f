import { useMemo, useState } from "preact/hooks";
import type { Call, SessionView } from "../../contract.ts";
import { clock, compact, count, joined, money, percent, sum } from "../../format.ts";
import type { Source } from "../data/source.ts";
import { Icon } from "../shared/icon.tsx";
import { MARK_PAINTS } from "../shared/palette.ts";
import { MarkIcon } from "../shared/swatch.tsx";
import { ItemDialog } from "./item-dialog.tsx";
import { ItemList } from "./item-list.tsx";
import { Treemap } from "./treemap.tsx";
import { type Held, windowAt } from "./window-at.ts";

interface CallPanelProps {
  view: SessionView;
  index: number;
  following: boolean;
  onCall(call: number | undefined): void;
  source: Source;
}

function Stepper({ view: { calls }, index, following, onCall }: CallPanelProps) {
  const step = (name: "previous" | "next", to: number) => {
    const exists = to >= 0 && to < calls;
    return (
      <button
        type="button"
        class="button square"
        aria-label={`Go to the ${name} call`}
        aria-disabled={!exists}
        onClick={() => exists && onCall(to)}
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
        onClick={() => onCall(following ? index : undefined)}
      >
        Latest
      </button>
    </header>
  );
}

function Facts({ call, recorded }: { call: Call; recorded: boolean }) {
  const facts = {
    Tokens: compact(call.context),
    Cost: money(call.cost && sum(Object.values(call.cost))),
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

/** One call: what it cost, what happened before it, and all that was in its window. */
export function CallPanel(props: CallPanelProps) {
  const { view, index, source } = props;
  const [opened, setOpened] = useState<Held>();
  const window = useMemo(() => windowAt(view, index), [view, index]);
  const call = view.series[index];
  if (!call) return null;
  return (
    <section class="card call" aria-label="The selected call">
      <Stepper {...props} />
      <p class="quiet when">{joined(clock(call.at), call.model)}</p>
      <Facts call={call} recorded={view.cache !== undefined} />
      {view.marks
        .filter((mark) => mark.call === index)
        .map(({ kind, detail }) => (
          <p key={kind + detail} class="happened">
            <MarkIcon kind={kind} /> <strong>{MARK_PAINTS[kind].name}.</strong> {detail}
          </p>
        ))}
      <Treemap window={window} onOpen={setOpened} />
      <ItemList window={window} onOpen={setOpened} />
      {opened && (
        <ItemDialog
          held={opened}
          load={() => source.text(view.key, opened.index)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </section>
  );
}
