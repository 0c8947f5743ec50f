/**
 * What the model is shown without asking: a cold item that the user refers to, or the index of what another agent
 * shared.
 */

import { findSubject } from "../chat/subjects.ts";
import { lookUpAgain, snapshot } from "../digest/snapshot.ts";
import type { Folding } from "../fold/find-fold.ts";
import { labelOf } from "../history/describe-history.ts";
import type { Item } from "../history/item.ts";
import type { RehydrateEntry } from "../journal.ts";
import type { JournalState } from "../journal-state.ts";
import { blocksOf, type Message, textOf } from "../messages.ts";
import { pointersIn } from "../pointer.ts";
import type { SessionStatus } from "../report.ts";
import { fileName, startOf } from "../text.ts";
import { estimateTokens } from "../tokens.ts";
import { HOST_TURN } from "../tools/host-text.ts";
import { anchorsOf, OPENING_ANCHOR } from "./inserts.ts";
import type { PlanRequest } from "./request.ts";

const PROMPT_CHARS = 8000;
const MAX_CLUES = 8;
const ERROR_TEXT = /(?:\w*(?:Error|Exception)|error|panic|FAIL\w*):? [^\n`"]{12,120}/g;
const IDENTIFIER = /\b(?:[A-Za-z]+_\w{2,60}|[A-Za-z][a-z]+[A-Z]\w{1,60})\b/g;

function entryOf({ now, settings, carried }: PlanRequest, id: string, anchor: string, text: string): RehydrateEntry {
  const observed = settings.observe && { observed: true };
  return {
    kind: "rehydrate",
    at: now,
    id,
    anchor,
    text,
    tokens: estimateTokens(text),
    ...observed,
    ...(carried && { over: carried.fold.id }),
  };
}

/** The newest cold result that the prompt names by its id, its error text or its file. */
function referredTo(prompt: string, errors: string[], items: Item[], isCold: (item: Item) => boolean) {
  const ids = new Set(pointersIn(prompt));
  const words = new Set(prompt.split(/[^\w.@-]+/).map((word) => word.replace(/\.$/, "")));
  const results = items.filter(
    (item) => item.role === "toolResult" && item.slot.kind === "text" && item.call?.kind !== "recall",
  );
  const newest = [
    results.findLast(({ slot }) => ids.has(slot.id)),
    errors.length > 0 ? results.findLast(({ slot }) => errors.some((error) => slot.text.includes(error))) : undefined,
    results.findLast(({ what }) => what.path !== undefined && words.has(fileName(what.path))),
  ];
  // Where the newest such result is still whole, the model already has it.
  return newest.find((item) => item && !item.slot.isStub && isCold(item));
}

/** What to show of the cold item that the prompt refers to: one that it names, or a look-up whose subject it returns to. */
function wantedBy(request: PlanRequest, prompt: string, isCold: (item: Item) => boolean) {
  const { history, settings, can } = request;
  const errors = (prompt.match(ERROR_TEXT) ?? [])
    .slice(0, MAX_CLUES)
    .map((error) => error.trim().replace(/[.?!]$/, ""));
  const about = (item: Item) => ({ id: item.slot.id, label: labelOf(item), text: item.slot.text });
  const named = settings.rehydrate ? referredTo(prompt, errors, history.items, isCold) : undefined;
  if (named) {
    const clues = [...errors, ...(prompt.match(IDENTIFIER) ?? []).slice(0, MAX_CLUES)];
    return { id: named.slot.id, text: snapshot(about(named), clues) };
  }
  // A caller that allows folds is known to take an inserted call.
  const found = settings.resurface && can.fold && !HOST_TURN.opening.test(prompt) && findSubject(history, prompt);
  if (!found || found.item.slot.isStub || !isCold(found.item)) return undefined;
  return { id: found.item.slot.id, text: lookUpAgain(about(found.item), found.clues) };
}

/** An excerpt of the cold item that the user's new message refers to, if there is one. */
export function excerptForPrompt(
  request: PlanRequest,
  decided: JournalState,
  previous: SessionStatus | undefined,
  folding: Folding | undefined,
) {
  const { history, profile } = request;
  if (!request.prompt || !request.startsTurn || !request.canRecall || !request.can.insert) return [];
  const isCold = ({ message, slot, key = "" }: Item) =>
    folding?.gone[message] ? folding.ids.has(slot.id) : decided.decisions.has(key);
  const wanted = wantedBy(request, startOf(request.prompt, PROMPT_CHARS), isCold);
  if (!wanted) return [];

  // Models that sign their work refuse an unsigned call inside the running turn, so there it goes just before it.
  const signs =
    profile.staleThinking === "refused" || history.items.some(({ slot }) => slot.signed || slot.kind === "thinking");
  const index = signs ? history.replies.at(-1) : history.messages.length - 1;
  if (index === undefined || (signs && (history.scans[index]?.calls.length || previous?.tail === request.tail)))
    return [];
  const anchors = anchorsOf(history);
  const anchor = anchors[index];
  if (anchor === undefined || decided.inserts.has(anchor)) return [];
  const { id, text } = wanted;
  // An insert stays in view until it is folded, so the same one is not made twice.
  const isShown = anchors.slice(folding?.before).some((each) => decided.inserts.get(each)?.text === text);
  return isShown ? [] : [entryOf(request, id, anchor, text)];
}

const isResult = (message: Message): boolean => message?.role === "toolResult";
const endsStep = (message: Message): boolean =>
  isResult(message) || (message?.role === "assistant" && blocksOf(message).length > 0);

/**
 * Gives the waiting indexes their place for good: just before the user turn that starts now. Nothing that was sent
 * moves, so the cache and all thinking stay valid, and no provider finds an unsigned call in the running turn.
 */
export function placeIndex(request: PlanRequest, { waitingIndexes, inserts }: JournalState): RehydrateEntry[] {
  const { history, canRecall, can, settings } = request;
  // In turn cadence a history can end in a result and still be at a turn's start: a fork's does.
  const startsTurn = request.startsTurn || request.cadence === "turn";
  if (waitingIndexes.length === 0 || !startsTurn || !canRecall || !can.insert || settings.observe) return [];
  // The caller may have returned an index as the result of the tool that ran the child.
  const results = history.messages.filter(isResult).map(textOf);
  const unseen = waitingIndexes.filter(({ text }) => !results.some((result) => result.includes(text)));
  const anchor = anchorsOf(history)[history.messages.findLastIndex(endsStep)] ?? OPENING_ANCHOR;
  if (!unseen[0] || inserts.has(anchor)) return [];
  return [entryOf(request, unseen[0].id, anchor, unseen.map(({ text }) => text).join("\n\n"))];
}
