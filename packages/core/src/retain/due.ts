import { fileName, filesOf } from "../classify/files-of.ts";
import type { Part } from "../history/read-history.ts";
import type { Decision, DueReason } from "../journal.ts";
import type { Age } from "../settings/settings.ts";
import type { Moment } from "./find-candidates.ts";
import type { Liveness } from "./liveness.ts";
import type { Rule } from "./presets.ts";

export interface Due {
  reason: DueReason;
  /** How many model calls have carried it since. */
  forCalls: number;
}

/** A file is being worked on for this many calls after one names it. */
const WORKING_CALLS = 4;
/** Nothing fetched a second time is shrunk within this many calls, not even for the token budget. */
export const REFETCH_CALLS = 6;
const MIN_DIGEST_CALLS = 10;
const REFERENCE_TOKENS = 1000;
const MAX_CALLS_BY_SIZE = 24;
/** Each time that a type had to be fetched back it stays a call longer, up to this many. */
const MAX_LESSONS = 3;

export function dueByAge(part: Part, age: Age, { history, turns }: Moment): Due | undefined {
  const forCalls = history.replies.length - part.calls - (age.calls ?? Infinity);
  if (forCalls < 0 && turns - part.turns < (age.turns ?? Infinity)) return undefined;
  return { reason: part.slot.kind === "image" ? "seen" : "aged", forCalls: Math.max(0, forCalls) };
}

/** A digest gets its chance to be of use, however old its item was when it left. */
export function dueForPointer(part: Part, digested: Decision, rule: Rule, moment: Moment): Due | undefined {
  const spare = moment.history.replies.length - part.calls - (digested.age ?? 0) - MIN_DIGEST_CALLS;
  const due = spare < 0 ? undefined : dueByAge(part, rule.pointerAfter, moment);
  return due && { ...due, forCalls: Math.min(due.forCalls, spare) };
}

/** A recall costs a whole request whatever it fetches, while keeping costs by the token. */
function bySize(calls: number, tokens: number): number {
  return Math.min(MAX_CALLS_BY_SIZE, Math.max(1, Math.round(calls * Math.sqrt(REFERENCE_TOKENS / tokens))));
}

/** Age, corrected by what the session has done since. */
export function dueByUse(part: Part, rule: Rule, moment: Moment, liveness: Liveness): Due | undefined {
  const now = moment.history.replies.length;
  const obsolete = liveness.obsolete.get(part);
  if (obsolete) return { reason: obsolete.reason, forCalls: now - obsolete.since };

  const { slot, what, call } = part;
  let { calls = Infinity, turns } = rule.digestAfter;
  if (rule.bySize) calls = bySize(calls, slot.tokens);
  if (liveness.refetched.has(part)) [calls, turns] = [Math.max(calls, REFETCH_CALLS), undefined];
  const lessons = Math.min(MAX_LESSONS, liveness.lessons.get(what.type) ?? 0);
  calls += lessons;

  // What the model wrote into a file is its newest knowledge of that file, as a read is.
  const [file] = slot.kind === "argument" && call ? filesOf(call) : [what.path ?? liveness.refetched.get(part)];
  const name = file && fileName(file);
  if (name) {
    if (moment.prompt?.includes(name)) return undefined;
    const isBeingChanged = now - (liveness.changed.get(name) ?? -Infinity) < WORKING_CALLS;
    if (isBeingChanged) turns = undefined;
    const touched = liveness.touched.get(name) ?? 0;
    const isNewest = slot.kind === "argument" || liveness.newestReads.get(name) === part;
    if (isNewest && touched > part.calls) calls = Math.max(calls, touched + WORKING_CALLS - part.calls);
  }
  return dueByAge(part, { calls, turns }, moment);
}
