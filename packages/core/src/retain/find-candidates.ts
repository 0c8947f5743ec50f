import { fileName } from "../classify/files-of.ts";
import { expectedStubTokens, MIN_SAVING_TOKENS } from "../digest/budget.ts";
import type { Ledger } from "../history/ledger.ts";
import type { History, Part } from "../history/read-history.ts";
import type { Decision, DueReason } from "../journal.ts";
import type { Age, DigestKind } from "../settings/settings.ts";
import { type Liveness, readLiveness } from "./liveness.ts";
import type { Rule } from "./presets.ts";
import type { RuleBook } from "./rule-book.ts";

/** An item that may take its next step. One that is not due takes it only to meet the token budget. */
export interface Candidate {
  part: Part & { key: string };
  digest: DigestKind;
  /** The decision that it is shown by now. */
  current: Decision | undefined;
  due?: { reason: DueReason; forCalls: number };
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

/** Nothing fetched a second time is shrunk within this many calls, not even for the token budget. */
export const REFETCH_CALLS = 8;
/** A file is being worked on while calls keep naming it. */
const WORKING_CALLS = 8;
/** The model imitates its latest calls, so those stay whole. */
const EXAMPLE_CALLS = 3;
const MAX_LESSONS = 8;

const isNever = (age: Age): boolean => age.calls === undefined && age.turns === undefined;

/** For how many calls `age` has been reached, or undefined if it has not. */
function overdue(age: Age, calls: number, turns: number): number | undefined {
  if (calls >= (age.calls ?? Infinity)) return calls - (age.calls ?? 0);
  return turns >= (age.turns ?? Infinity) ? 0 : undefined;
}

function dueToLeave(part: Part, rule: Rule, moment: Moment, liveness: Liveness, adaptive: boolean): Candidate["due"] {
  const now = moment.history.replies.length;
  const turns = moment.turns - part.turns;
  let since = part.calls;
  if (adaptive) {
    const obsolete = liveness.obsolete.get(part);
    if (obsolete) return { reason: obsolete.reason, forCalls: now - obsolete.since };
    const name = part.what.path && fileName(part.what.path);
    if (name && moment.prompt?.includes(name)) return undefined;
    const touched = (name && liveness.touched.get(name)) || 0;
    if (touched > part.calls) since = touched + WORKING_CALLS - (rule.digestAfter.calls ?? 0);
    since += Math.min(MAX_LESSONS, liveness.lessons.get(part.what.type) ?? 0);
  }
  const forCalls = overdue(rule.digestAfter, now - since, turns);
  return forCalls === undefined ? undefined : { reason: part.slot.kind === "image" ? "seen" : "aged", forCalls };
}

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

    let due: Candidate["due"];
    if (current) {
      // What is left of a user's message is their own words.
      if (part.role === "user") continue;
      const forCalls = overdue(rule.pointerAfter, history.replies.length - part.calls, moment.turns - part.turns);
      if (forCalls !== undefined) due = { reason: "aged", forCalls };
    } else due = dueToLeave(part, rule, moment, liveness, book.policy.adaptive);

    const bare = current || due?.reason === "duplicate" || due?.reason === "superseded" || part.slot.kind === "image";
    const digest = bare ? "none" : rule.digest;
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
