import type { Review } from "@contextclaw/insight";
import { count, money } from "../../format.ts";

type Name = keyof NonNullable<Review["running"]>;

const NAMES: Record<Name, string> = {
  recorded: "Recorded",
  none: "No engine",
  balanced: "Engine, balanced",
  aggressive: "Engine, aggressive",
  classic: "Engine, classic",
  "long-cache": "No engine, long cache",
};

/** A line that ends this far above the bill runs off the chart, or it would flatten the others. */
const MOST_BILL = 1.5;

function pointsOf(values: readonly number[], top: number): string {
  return values.map((value, at) => `${(100 * at) / (values.length - 1)},${100 - (100 * value) / top}`).join(" ");
}

/** The cost so far under each what-if, as lines over the recorded cost. */
export function WhatIf({ running, replayed }: Review) {
  if (!running || !replayed.whatIf) return null;
  const ends = Object.values(running).map((values) => values.at(-1) ?? 0);
  const bill = Math.max(running.none?.at(-1) ?? 0, running.recorded?.at(-1) ?? 0);
  const top = 1.03 * Math.max(bill, ...ends.filter((end) => end <= MOST_BILL * bill)) || 1;
  const { recorded, calls, whatIf } = replayed;
  const without = whatIf[0]?.cost;
  const rows = [
    ...(recorded && without ? [{ name: "recorded" as const, cost: recorded, bill: recorded / without }] : []),
    ...whatIf,
  ];
  return (
    <figure class="what-if">
      <div class="lines">
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label="The cost so far under each what-if"
        >
          {running.recorded && <polygon data-line="recorded" points={`${pointsOf(running.recorded, top)} 100,100`} />}
          {whatIf.map(({ name }) => (
            <polyline key={name} data-line={name} points={pointsOf(running[name] ?? [], top)} />
          ))}
        </svg>
        <p class="quiet">
          <span>Cost so far</span> <span>Call {count(calls)}</span>
        </p>
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">What if</th>
            <th scope="col">Cost</th>
            <th scope="col">Bill</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, cost, bill: ratio }) => (
            <tr key={name}>
              <th scope="row">
                <svg class="key" viewBox="0 0 22 10" aria-hidden="true">
                  {name === "recorded" ? (
                    <polygon data-line={name} points="0,0 22,0 22,10 0,10" />
                  ) : (
                    <polyline data-line={name} points="0,5 22,5" />
                  )}
                </svg>
                {NAMES[name]}
              </th>
              <td>{money(cost ?? undefined)}</td>
              <td>{ratio.toFixed(2)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </figure>
  );
}
