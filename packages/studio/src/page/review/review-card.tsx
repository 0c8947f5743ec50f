import type { Advice, Review } from "@contextclaw/insight";
import type { ReviewState } from "../../contract.ts";
import { counted, moment, money, percent } from "../../format.ts";
import { WhatIf } from "./what-if.tsx";

export const REVIEW_POLL_MS = 500;
const SHOWN = 3;

/** Commands stand between backticks. */
const withCode = (text: string) => text.split("`").map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part));

function Items({ advice }: { advice: Advice[] }) {
  return (
    <ul class="advice">
      {advice.map(({ cost, share, finding, action, givesUp }) => (
        <li key={finding + action}>
          <p class="saving">
            <b data-tone="gain">{cost === null ? percent(share) : money(cost)}</b>
            <span class="quiet">{cost === null ? "less" : `${percent(share)} less`}</span>
          </p>
          <div>
            <p>{finding}</p>
            <p class="action">{withCode(action)}</p>
            {givesUp && <p class="quiet">Gives up: {givesUp}</p>}
          </div>
        </li>
      ))}
    </ul>
  );
}

function AdviceList({ advice }: Review) {
  if (advice.length === 0) return <p class="quiet">No change that was tried saves 1% of the bill.</p>;
  return (
    <div>
      <Items advice={advice.slice(0, SHOWN)} />
      {advice.length > SHOWN && (
        <details>
          <summary>{advice.length - SHOWN} more</summary>
          <Items advice={advice.slice(SHOWN)} />
        </details>
      )}
    </div>
  );
}

function scopeOf({ replayed: { calls, callsLeftOut, firstCallAt, recorded, baseline } }: Review): string {
  const since = firstCallAt === undefined ? "" : ` since ${moment(firstCallAt)}`;
  const rest = callsLeftOut > 0 ? `, leaving out ${counted(callsLeftOut, "older, free or unpriced call")}` : "";
  const check =
    recorded && baseline !== null
      ? `With no change it comes to ${money(baseline)}, against ${money(recorded)} recorded.`
      : "No price is known, so it shows shares.";
  return `A simulation of ${counted(calls, "call")}${since}${rest}. ${check} Each change is replayed alone, so the savings do not add up.`;
}

/** Shows nothing where there is nothing to replay. */
export function ReviewCard({ review, progress, error }: ReviewState) {
  if (review ? review.replayed.calls === 0 : progress === undefined && !error) return null;
  return (
    <section class="card review" aria-label="What should I change?" aria-busy={progress !== undefined}>
      <header>
        <h2>What should I change?</h2>
        {progress !== undefined && <span class="quiet">Replaying the calls… {percent(progress)}</span>}
      </header>
      {error && <p role="alert">The calls could not be replayed: {error}</p>}
      {review && (
        <>
          <AdviceList {...review} />
          <WhatIf {...review} />
          <p class="quiet scope">{scopeOf(review)}</p>
        </>
      )}
    </section>
  );
}
