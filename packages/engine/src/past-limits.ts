/** What each operation does with input that is past one of the `LIMITS`. */
import {
  type AdmitRequest,
  ContextClawError,
  excessOf,
  excessOfHistory,
  type History,
  type HistoryExcess,
  type JournalState,
  LIMITS,
  type Message,
  moreThan,
  type Report,
  type ToolCall,
  textCharsOf,
  type WriteVerdict,
} from "@contextclaw/core";

const CHARS_PER_TOKEN = 4;

/** Why `admit` leaves the result as it is, if it must. */
export function admitRefusal({ call, result }: AdmitRequest): string | undefined {
  if (textCharsOf(result) > LIMITS.resultChars)
    return `A result ${moreThan(LIMITS.resultChars, "characters")}, so it is not compressed.`;
  const excess = excessOf(call.arguments);
  return excess && `A call ${excess}, so its result is not compressed.`;
}

/** A call that cannot be checked for markers is refused: a refusal can be mended, an overwritten file cannot. */
export function guardRefusal(call: Pick<ToolCall, "arguments">): WriteVerdict | undefined {
  const excess = excessOf(call.arguments);
  if (!excess) return undefined;
  const message = `Refused: this call ${excess}, so ContextClaw cannot check it for its markers. Call again with smaller or simpler arguments.`;
  return { allowed: false, message };
}

/** For the operations that are of no use on a part of a history. */
export function assertWithinLimits(messages: readonly Message[] = []): void {
  const { excess } = excessOfHistory(messages) ?? {};
  if (excess) throw new ContextClawError("INVALID_INPUT", `The history ${excess}. Compact it.`);
}

export const unreadWarnings = ({ scans }: History): string[] => [
  ...new Set(scans.flatMap(({ unread }) => (unread ? `A message ${unread}. That part is never evicted.` : []))),
];

/** A history that is past a limit, in two parts. */
export interface Overflow {
  /** Earlier decisions are still applied to this, so that the request does not suddenly grow. */
  read: readonly Message[];
  /** This goes out as it came. */
  rest: readonly Message[];
  warning: string;
}

export function overflowOf(messages: readonly Message[], found: HistoryExcess, decided: JournalState): Overflow {
  const { decisions, folds, inserts, droppedThinking } = decided;
  const end = decisions.size + folds.size + inserts.size + droppedThinking.size > 0 ? found.fitting : 0;
  const warning = `The history ${found.excess}. What was evicted stays so, but nothing more will be: compact it.`;
  return { read: messages.slice(0, end), rest: messages.slice(end), warning };
}

/** Adds what was not read to the report of the part that was. */
export function addOverflow(report: Report, { rest, warning }: Overflow, tokenBudget = Infinity): void {
  const tokens = Math.ceil(rest.reduce((chars, message) => chars + textCharsOf(message), 0) / CHARS_PER_TOKEN);
  report.originalTokens += tokens;
  report.viewTokens += tokens;
  report.overBudget = report.viewTokens > tokenBudget;
  report.shouldCompact = true;
  report.waiting = { reason: "engine-fault", detail: warning };
  report.warnings.push(warning);
}
