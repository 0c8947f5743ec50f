import { fileName } from "../classify/files-of.ts";
import { snapshot } from "../digest/snapshot.ts";
import type { Item } from "../history/history.ts";
import type { Decision } from "../journal.ts";
import { pointersIn } from "../pointer.ts";
import { startOf } from "../text.ts";
import { estimateTokens } from "../tokens.ts";
import { anchorsOf } from "./inserts.ts";
import type { Draft, Occasion, PlannedSession } from "./plan-request.ts";

const PROMPT_CHARS = 8000;
const MAX_CLUES = 8;
const ERROR_TEXT = /(?:\w*(?:Error|Exception)|error|panic|FAIL\w*):? [^\n`"]{12,120}/g;
const IDENTIFIER = /\b(?:[A-Za-z]+_\w{2,60}|[A-Za-z][a-z]+[A-Z]\w{1,60})\b/g;

/** The newest cold result that the prompt names by its id, its error text or its file. */
function referredTo(prompt: string, errors: string[], items: Item[], decisionOf: (item: Item) => Decision | undefined) {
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
  return newest.find((item) => item && !item.slot.isStub && decisionOf(item));
}

/** Adds to the draft an excerpt of the cold item that the user's new message refers to. */
export function rehydrateForPrompt(draft: Draft, occasion: Occasion, { decided, status }: PlannedSession): void {
  const { history, now } = occasion;
  if (!occasion.prompt || !occasion.startsTurn || !occasion.canRecall || draft.withheld === "all") return;
  const prompt = startOf(occasion.prompt, PROMPT_CHARS);
  const errors = (prompt.match(ERROR_TEXT) ?? [])
    .slice(0, MAX_CLUES)
    .map((error) => error.trim().replace(/[.?!]$/, ""));
  const fresh = new Map(draft.sweep?.decisions.map((decision) => [decision.key, decision]));
  const decisionOf = ({ key = "" }: Item) => fresh.get(key) ?? decided.decisions.get(key);
  const item = referredTo(prompt, errors, history.items, decisionOf);
  const decision = item && decisionOf(item);
  if (!item || !decision) return;

  // Models that sign their work refuse an unsigned call inside the running turn, so there it goes just before it.
  const signs = occasion.modelBinds || history.items.some(({ slot }) => slot.signed || slot.kind === "thinking");
  const index = signs ? history.replies.at(-1) : history.messages.length - 1;
  if (index === undefined || (signs && (history.scans[index]?.calls.length || status?.tail === occasion.tail))) return;
  const anchor = anchorsOf(history)[index];
  if (anchor === undefined || decided.inserts.has(anchor)) return;
  const clues = [...errors, ...(prompt.match(IDENTIFIER) ?? []).slice(0, MAX_CLUES)];
  const text = snapshot({ ...decision, text: item.slot.text }, clues);
  // An insert stays in view for good, so the same one is never made twice.
  const anchors = new Set(anchorsOf(history));
  if ([...decided.inserts].some(([place, entry]) => entry.text === text && anchors.has(place))) return;
  const observed = occasion.observing && { observed: true };
  draft.entries.push({
    kind: "rehydrate",
    at: now,
    id: decision.id,
    anchor,
    text,
    tokens: estimateTokens(text),
    ...observed,
  });
}
