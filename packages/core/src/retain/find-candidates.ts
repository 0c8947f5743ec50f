import { expectedStubTokens, MIN_SAVING_TOKENS } from "../digest/budget.ts";
import type { Ledger } from "../history/ledger.ts";
import type { History, Part } from "../history/read-history.ts";
import type { Decision } from "../journal.ts";
import type { Age, DigestKind } from "../settings/settings.ts";
import { type Due, dueByAge, dueByUse, dueForPointer, REFETCH_CALLS } from "./due.ts";
import { type Liveness, readLiveness } from "./liveness.ts";
import type { RuleBook } from "./rule-book.ts";

/** An item that may take its next step. One that is not due takes it only to meet the token budget. */
export interface Candidate {
  part: Part & { key: string };
  digest: DigestKind;
  /** The decision that it is shown by now. */
  current: Decision | undefined;
  due?: Due;
  /** Expected tokens. */
  saves: number;
}

export interface Moment {
  history: History;
  ledger: Ledger;
  /** User turns so far, one that is just starting included. */
  turns: number;
  writeGuard: boolean;
  prompt: string | undefined;
}

/** The model imitates its latest calls, so those stay whole. */
const EXAMPLE_CALLS = 3;

const isNever = (age: Age): boolean => age.calls === undefined && age.turns === undefined;

function isProtected(part: Part, moment: Moment, liveness: Liveness): boolean {
  const age = moment.history.replies.length - part.calls;
  if (moment.ledger.pins.has(part.slot.id)) return true;
  if (liveness.refetched.has(part)) return age < REFETCH_CALLS;
  if (part.role === "user" && part.slot.kind === "text") return part.turns >= moment.turns;
  if (part.slot.kind !== "argument") return false;
  return !moment.writeGuard || age < EXAMPLE_CALLS || liveness.newestCalls.get(part.call?.tool ?? "") === part.call;
}

/** In the order of the history. */
export function findCandidates(moment: Moment, book: RuleBook): Candidate[] {
  const { history, ledger } = moment;
  const liveness = readLiveness(history, ledger);
  const candidates: Candidate[] = [];
  for (const each of history.parts) {
    if (each.key === undefined) continue;
    const part = each as Candidate["part"];
    const current = ledger.decisions.get(part.key);
    if (current ? current.state === "pointer" : part.slot.isStub) continue;
    const rule = book.ruleFor(part);
    if (!rule || isNever(rule.digestAfter) || isProtected(part, moment, liveness)) continue;

    // What is left of a user's message is their own words.
    if (current && part.role === "user") continue;

    const due = current
      ? dueForPointer(part, current, rule, moment)
      : book.policy.adaptive
        ? dueByUse(part, rule, moment, liveness)
        : dueByAge(part, rule.digestAfter, moment);
    const isSpent = due?.reason === "duplicate" || due?.reason === "superseded";
    const digest = current || isSpent || part.slot.kind === "image" ? "none" : rule.digest;
    const saves = (current ?? part.slot).tokens - expectedStubTokens(part.slot.tokens, digest);
    if (saves >= MIN_SAVING_TOKENS) candidates.push({ part, digest, current, due, saves });
  }
  return candidates;
}

/** The same item, going straight to a pointer alone. */
export const bare = (candidate: Candidate, current: Decision | undefined): Candidate => ({
  ...candidate,
  digest: "none",
  current,
});
