/** Writes the texts that stand in for what a sweep takes out. */

import { bodyOf, MAX_STUB_SHARE, MIN_SAVING_TOKENS } from "../digest/digest.ts";
import { digestItem, failuresReported } from "../digest/digest-item.ts";
import { fit } from "../digest/lines.ts";
import { namesIn } from "../digest/names.ts";
import { words } from "../digest/prose.ts";
import { labelOf } from "../history/describe-history.ts";
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import { toStore } from "../history/scan.ts";
import type { View } from "../history/view.ts";
import type { Decision } from "../journal.ts";
import { MAX_STUB_CHARS, type StoredItem, splitStub, stubHeader, writeStub } from "../pointer.ts";
import type { Candidate } from "../retain/candidates.ts";
import { clip, countLines, fileName, plural } from "../text.ts";
import { estimateTokens } from "../tokens.ts";
import { addressOf } from "../tools/describe-call.ts";
import { inEnvelopeOf, isUntrusted, unwrapText } from "../tools/unwrap-result.ts";
import { createYielder } from "../yield.ts";
import type { Sweep } from "./schedule.ts";

const LABEL_CHARS = 32;
/** Of the text that it replaces. Tokens are only estimated, so the characters must agree. */
const MAX_STUB_LENGTH = 0.85;
const MAX_MENTION_CHARS = 1500;

const NOTES: Partial<Record<Decision["reason"], string>> = {
  duplicate: "repeated below",
  superseded: "outdated",
  resolved: "passed since",
};

/** `unshrinkable` has the keys of the due items whose stub would not have been clearly smaller. `index` is the fold's. */
export async function writeStubs(sweep: Sweep, history: History, view: View, index = "") {
  const yieldIfBusy = createYielder();
  const shown = await namesShown(history, view, sweep.candidates);
  for (const name of namesIn(index)) shown.add(name);
  const decisions = new Map<string, Decision>();
  const items = new Map<string, StoredItem>();
  const unshrinkable: string[] = [];
  let [saved, firstEdit] = [0, Infinity];
  const evict = (candidate: Candidate) => {
    const { slot, calls, key, message } = candidate.item;
    const decision = decide(candidate, history.replies.length - calls, shown);
    if (!decision) {
      if (candidate.due) unshrinkable.push(key);
      return;
    }
    saved += (candidate.current ?? slot).tokens - decision.tokens;
    firstEdit = Math.min(firstEdit, message);
    decisions.set(key, decision);
    if (!candidate.current) items.set(slot.id, toStore(slot, decision));
  };
  const lacksRoom = () => view.tokens - saved > (sweep.squeeze?.tokens ?? Infinity);

  for (const candidate of sweep.candidates) {
    evict(candidate);
    await yieldIfBusy();
  }
  const reserve = sweep.squeeze?.reserve ?? [];
  for (const candidate of reserve) {
    if (lacksRoom()) evict(candidate);
    await yieldIfBusy();
  }
  // If that was not enough, the digests go too.
  for (const candidate of [...sweep.candidates, ...reserve]) {
    const current = decisions.get(candidate.item.key) ?? candidate.current;
    if (lacksRoom() && current?.state !== "pointer" && candidate.item.role !== "user")
      evict({ ...candidate, digest: "none", current });
    await yieldIfBusy();
  }
  return { decisions: [...decisions.values()], items: [...items.values()], saved, firstEdit, unshrinkable };
}

const namesByOwner = new WeakMap<object, Set<string>>();

/** The names in all that stays in view for good: calls, what people and the model wrote, and earlier stubs. */
export async function namesShown(history: History, view: View, leaving: Candidate[]): Promise<Set<string>> {
  const yieldIfBusy = createYielder();
  const shown = new Set<string>();
  const gone = new Set(leaving.map(({ item }) => item.slot));
  for (const item of history.items) {
    const { slot } = item;
    const change = view.changes.get(item);
    const lasts = item.role !== "toolResult" && slot.kind !== "image" && !item.what.isContext;
    if (change === "dropped" || gone.has(slot) || !(change || lasts)) continue;
    const owner = change ?? slot;
    const names = namesByOwner.get(owner) ?? namesIn(bodyOf(change?.text ?? (slot.text || slot.id)));
    namesByOwner.set(owner, names);
    for (const name of names) shown.add(name);
    await yieldIfBusy();
  }
  return shown;
}

/** The call stands right above its result, so a few words are enough to say which it was. */
function shortLabel(item: Item): string {
  const path = item.what.path ?? (item.call?.kind === "search" ? undefined : item.call?.path);
  if (item.call?.kind === "recall") return "recall";
  if (path && !/\p{Cc}/u.test(path)) return path.length <= LABEL_CHARS ? path : clip(fileName(path), 2 * LABEL_CHARS);
  const address = item.call && item.role === "toolResult" && addressOf(item.call);
  if (address) return clip(address, 2 * LABEL_CHARS);
  const label = labelOf(item).replace(/^\$ /, "");
  return label.length <= LABEL_CHARS
    ? label
    : `${clip(label.split(" ", 2).join(" "), LABEL_CHARS / 2).replace(/…$/, "")}…`;
}

/** In the header, because that outlasts the digest. */
function outcomeOf(item: Item): string {
  const { exitCode, failed, unfinished } = item.what;
  if (exitCode) return `exit ${exitCode}`;
  if (failed) return "failed";
  const ending = unfinished ? "had not ended" : exitCode === 0 ? "exit 0" : "";
  return failuresReported(item).length > 0 ? `${ending}${ending && " but "}reports a failure` : ending;
}

function about({ item, due }: Candidate): string {
  const { slot } = item;
  const lines = slot.kind === "image" ? 0 : countLines(unwrapText(slot.text));
  const size = slot.kind === "image" ? "image" : lines > 1 ? plural(lines, "line") : `${slot.text.length} characters`;
  return [shortLabel(item), outcomeOf(item), due && NOTES[due.reason], size].filter(Boolean).join(", ");
}

/** The names that would leave the view with the item. `shown` holds those that stay, and gains these. */
function mentions(text: string, kept: string, shown: Set<string>, chars: number): string[] {
  for (const name of namesIn(kept)) shown.add(name);
  const leaving = [...namesIn(bodyOf(text))].filter((name) => !shown.has(name));
  const names = fit(leaving, Math.min(MAX_MENTION_CHARS, chars));
  for (const name of names) shown.add(name);
  return names;
}

function stubOf(candidate: Candidate, shown: Set<string>): { text: string; state: Decision["state"] } {
  const { slot, what } = candidate.item;
  if (candidate.current) {
    const { header, body } = splitStub(candidate.current.text);
    const names = isUntrusted(body) ? [] : mentions(body, "", shown, MAX_MENTION_CHARS);
    return { text: writeStub(header, "", names), state: "pointer" };
  }
  const kept = digestItem(candidate.item, candidate.digest);
  const told = candidate.item.role === "user" ? words(slot.text) : slot.text;
  const hasNames = slot.kind !== "image" && !what.isContext && !isUntrusted(slot.text);
  const names = hasNames ? mentions(told, kept, shown, slot.text.length / 4) : [];
  const text = writeStub(stubHeader(slot.id, about(candidate)), inEnvelopeOf(slot.text, kept), names);
  return { text, state: kept ? "digest" : "pointer" };
}

/** Writes a candidate's stub. Undefined if that is not clearly smaller than what it would replace. */
function decide(candidate: Candidate, age: number, shown: Set<string>): Decision | undefined {
  const { item, current, due } = candidate;
  const { text, state } = stubOf(candidate, shown);
  const tokens = estimateTokens(text);
  const before = current ?? item.slot;
  const smaller = before.tokens - tokens >= MIN_SAVING_TOKENS && tokens <= before.tokens * MAX_STUB_SHARE;
  // A tiny image is still many tokens, and its data says nothing of that.
  const shorter = item.slot.kind === "image" || text.length < before.text.length * MAX_STUB_LENGTH;
  if (!smaller || !shorter || text.length > MAX_STUB_CHARS) return undefined;
  if (current) return { ...current, state, text, tokens, stepAge: age };
  const { key, slot, what } = item;
  const reason = due?.reason ?? "budget";
  return {
    key,
    id: slot.id,
    type: what.type,
    label: labelOf(item),
    path: what.path,
    state,
    reason,
    text,
    originalTokens: slot.tokens,
    tokens,
    age,
  };
}
