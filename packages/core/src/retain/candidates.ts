import { expectedStubTokens, MIN_SAVING_TOKENS } from "../digest/digest.ts";
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import type { Decision, DueReason } from "../journal.ts";
import type { JournalState } from "../journal-state.ts";
import type { Age, DigestKind } from "../settings/settings.ts";
import { fileName } from "../text.ts";
import { filesOf } from "../tools/files.ts";
import type { Liveness } from "./liveness.ts";
import type { Rule } from "./presets.ts";
import type { RuleBook } from "./rule-book.ts";

/** An item that may take its next step. One that is not due takes it only to meet the token budget. */
export interface Candidate {
  item: Item & { key: string };
  digest: DigestKind;
  /** The decision that it is shown by now. */
  current: Decision | undefined;
  due?: Due;
  /** Expected tokens. */
  saves: number;
}

interface SessionSoFar {
  history: History;
  decided: JournalState;
  /** User turns so far, one that is just starting included. */
  turns: number;
  writeGuard: boolean;
  prompt: string | undefined;
}

/** The model imitates its latest calls, so those stay whole. */
const EXAMPLE_CALLS = 3;

const isNever = (age: Age): boolean => age.calls === undefined && age.turns === undefined;

function isProtected(item: Item, session: SessionSoFar, liveness: Liveness): boolean {
  const age = session.history.replies.length - item.calls;
  if (session.decided.pins.has(item.slot.id)) return true;
  if (liveness.refetched.has(item)) return age < REFETCH_CALLS;
  if (item.role === "user" && item.slot.kind === "text") return item.turns >= session.turns;
  if (item.slot.kind !== "argument") return false;
  return !session.writeGuard || age < EXAMPLE_CALLS || liveness.newestCalls.get(item.call?.tool ?? "") === item.call;
}

/** In the order of the history. */
export function findCandidates(session: SessionSoFar, book: RuleBook, liveness: Liveness): Candidate[] {
  const { history, decided } = session;
  const candidates: Candidate[] = [];
  for (const each of history.items) {
    if (each.key === undefined) continue;
    const item = each as Candidate["item"];
    const current = decided.decisions.get(item.key);
    if (current ? current.state === "pointer" : item.slot.isStub) continue;
    const rule = book.ruleFor(item);
    if (!rule || isNever(rule.digestAfter) || isProtected(item, session, liveness)) continue;

    // The digest of a user's message holds their own words, so it never shrinks to a pointer.
    if (current && item.role === "user") continue;

    const due = current
      ? dueForPointer(item, current, rule, session)
      : book.policy.adaptive
        ? dueByUse(item, rule, session, liveness)
        : dueByAge(item, rule.digestAfter, session);
    const isSpent = due?.reason === "duplicate" || due?.reason === "superseded";
    const digest = current || isSpent || item.slot.kind === "image" ? "none" : rule.digest;
    const saves = (current ?? item.slot).tokens - expectedStubTokens(item.slot.tokens, digest);
    if (saves >= MIN_SAVING_TOKENS) candidates.push({ item, digest, current, due, saves });
  }
  return candidates;
}

interface Due {
  reason: DueReason;
  /** How many model calls it has been due for. */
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
const MAX_EXTRA_CALLS = 3;

type Now = Pick<SessionSoFar, "history" | "turns">;

export const hasReached = (item: Item, age: Age, now: Now): boolean => dueByAge(item, age, now) !== undefined;

function dueByAge(item: Item, age: Age, { history, turns }: Now): Due | undefined {
  const forCalls = history.replies.length - item.calls - (age.calls ?? Infinity);
  if (forCalls < 0 && turns - item.turns < (age.turns ?? Infinity)) return undefined;
  return { reason: item.slot.kind === "image" ? "seen" : "aged", forCalls: Math.max(0, forCalls) };
}

/** A digest stays for some calls, however old its item was when it left. */
function dueForPointer(item: Item, digested: Decision, rule: Rule, session: SessionSoFar): Due | undefined {
  const spare = session.history.replies.length - item.calls - (digested.age ?? 0) - MIN_DIGEST_CALLS;
  const due = spare < 0 ? undefined : dueByAge(item, rule.pointerAfter, session);
  return due && { ...due, forCalls: Math.min(due.forCalls, spare) };
}

/** Large items leave sooner: keeping one costs by the token, while a recall costs one request whatever its size. */
function bySize(calls: number, tokens: number): number {
  return Math.min(MAX_CALLS_BY_SIZE, Math.max(1, Math.round(calls * Math.sqrt(REFERENCE_TOKENS / tokens))));
}

/** Age, corrected by what the session has done since. */
function dueByUse(item: Item, rule: Rule, session: SessionSoFar, liveness: Liveness): Due | undefined {
  const now = session.history.replies.length;
  const obsolete = liveness.obsolete.get(item);
  if (obsolete) return { reason: obsolete.reason, forCalls: now - obsolete.since };

  const { slot, what, call } = item;
  let { calls = Infinity, turns } = rule.digestAfter;
  if (rule.bySize) calls = bySize(calls, slot.tokens);
  if (liveness.refetched.has(item)) [calls, turns] = [Math.max(calls, REFETCH_CALLS), undefined];
  const refetchesByType = Math.min(MAX_EXTRA_CALLS, liveness.refetchesByType.get(what.type) ?? 0);
  calls += refetchesByType;

  // What the model wrote into a file is its newest knowledge of that file, as a read is.
  const [file] = slot.kind === "argument" && call ? filesOf(call) : [what.path ?? liveness.refetched.get(item)];
  const name = file && fileName(file);
  if (name) {
    if (session.prompt?.includes(name)) return undefined;
    const isBeingChanged = now - (liveness.changed.get(name) ?? -Infinity) < WORKING_CALLS;
    if (isBeingChanged) turns = undefined;
    const touched = liveness.touched.get(name) ?? 0;
    const isNewest = slot.kind === "argument" || liveness.newestReads.get(name) === item;
    if (isNewest && touched > item.calls) calls = Math.max(calls, touched + WORKING_CALLS - item.calls);
  }
  return dueByAge(item, { calls, turns }, session);
}
