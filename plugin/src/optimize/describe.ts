/** What `optimize` prints. */
import { money } from "@contextclaw/cli";
import { plural } from "@contextclaw/core";
import type { Edit } from "./changes.ts";
import type { Proposal, Proposed } from "./propose.ts";

export const COMMAND = "openclaw contextclaw optimize";

const SHOWN_CHARS = 60;

export function editLine({ path, value }: Edit): string {
  const json = JSON.stringify(value);
  return `${path.join(".")} = ${json.length > SHOWN_CHARS ? `${json.slice(0, SHOWN_CHARS)}…` : json}`;
}

export function describeProposal({ name, does, givesUp, saving, edits }: Proposal): string {
  const effect =
    saving === 0
      ? "a safeguard, with no saving"
      : `${saving > 0 ? "saves" : "would add"} ${money(Math.abs(saving))} a month`;
  const lines = [does, ...(givesUp ? [`Gives up: ${givesUp}`] : []), ...edits.map(editLine)];
  return [`  ${name}: ${effect}`, ...lines.map((line) => `      ${line}`)].join("\n");
}

const part = (title: string, proposals: Proposal[]): string[] =>
  proposals.length > 0 ? [[title, ...proposals.map(describeProposal)].join("\n")] : [];

export function describeEstimate({ days, cost, unpriced }: Proposed): string {
  const basis = days
    ? `from your last ${plural(days, "day")}`
    : "for ten short conversations a day. After a day of use, it rests on your own history";
  const notes = unpriced.map(
    (ref) => `\nNot counted: ${ref} has no price. Give it a \`cost\` under \`models.providers\`.`,
  );
  return `As it is set up, OpenClaw costs about ${money(cost)} a month at API prices. That is an estimate ${basis}.${notes.join("")}`;
}

export function describeProposed(proposed: Proposed): string {
  const { proposals, backfires } = proposed;
  return [
    describeEstimate(proposed),
    ...(proposals.length === 0 ? ["No setting that ContextClaw knows would lower that."] : []),
    ...part(
      `These give up nothing. To make them: ${COMMAND} --apply`,
      proposals.filter(({ givesUp }) => !givesUp),
    ),
    ...part(
      `These give something up, and their savings overlap. To make one as well: ${COMMAND} --apply NAME`,
      proposals.filter(({ givesUp }) => givesUp),
    ),
    ...part("Not advised:", backfires),
  ].join("\n\n");
}
