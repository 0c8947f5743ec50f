/** Makes a fold: the record that is stored, and the index that is shown. */

import { words } from "../digest/prose.ts";
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import type { Step } from "../history/steps.ts";
import type { Fold } from "../journal.ts";
import type { JournalState } from "../journal-state.ts";
import { blocksOf, hasFailed, isToolCall, type Message, textOf } from "../messages.ts";
import type { StoredItem } from "../pointer.ts";
import { clip, quote } from "../text.ts";
import { estimateTokens } from "../tokens.ts";
import { createYielder } from "../yield.ts";
import type { DueSteps } from "./due-steps.ts";
import { FactFinder, quoteRequest } from "./facts.ts";
import { anchorAt, type Folding } from "./find-fold.ts";
import { writeIndex } from "./index-text.ts";
import { RecordWriter } from "./record.ts";
import { isRecall } from "./working-set.ts";

interface FoldSources {
  /** Without what is folded already. */
  history: History;
  folding: Folding | undefined;
  /** All of the session's decisions. */
  decided: JournalState;
  head: string;
  /** Texts that the engine had inserted among the steps. They leave with them. */
  inserted: string[];
  /** The names that stay in view. */
  shown: ReadonlySet<string>;
}

/** The call and the framing of two messages. */
const PAIR_TOKENS = 25;

/** The messages in which the user started each turn, by the turn's number. A turn that the host started has none. */
function requestsByTurn({ items, messages, steps }: History): Map<number, Message[]> {
  const skipped = new Set(steps.flatMap((step) => (step.kind === "host" ? step.messages : [])));
  const requests = new Map<number, Message[]>();
  for (const { role, message, turns } of items) {
    if (role !== "user" || skipped.has(message)) continue;
    skipped.add(message);
    requests.set(turns, [...(requests.get(turns) ?? []), messages[message] as Message]);
  }
  return requests;
}

/** Tells `finder` what came of each request whose replies lie between two places. */
function addTurns(
  finder: FactFinder,
  history: History,
  requests: Map<number, Message[]>,
  from: number,
  before: number,
) {
  const replies = history.steps.filter((step) => step.kind === "reply" && step.last >= from);
  const askedIn = (turn = -1) => requests.get(turn)?.map(quoteRequest) ?? [];
  let asked = finder.takeOpenRequest() ?? askedIn(replies[0]?.turns);
  let said = "";
  for (const [at, { messages, turns, last }] of replies.entries()) {
    const key = String(turns + (history.missing?.turns ?? 0));
    if (last >= before) {
      // Its request stands above the fold, also where none of its steps is folded yet.
      finder.addTurn(key, asked, said, "goes on");
      break;
    }
    const reply = history.messages[messages[0] ?? -1] as Message;
    said = textOf(reply).trim() || said;
    if (replies[at + 1]?.turns === turns) continue;
    const next = askedIn(replies[at + 1]?.turns);
    const isAtWork = blocksOf(reply).some(isToolCall) && !hasFailed(reply);
    // What the user writes while the agent works may add to the request or call it off, so the two share a line.
    if (isAtWork && next.length > 0) {
      asked = [...asked, ...next];
      continue;
    }
    finder.addTurn(key, asked, said, isAtWork || hasFailed(reply) ? "interrupted" : "answered");
    [asked, said] = [next, ""];
  }
}

function headingOf(number: number, step: Step, previous: Step | undefined, request: Message | undefined): string {
  const opensTurn = request && step.turns !== previous?.turns;
  return `Step ${number}${opensTurn ? `, after the user wrote ${quote(clip(words(textOf(request)), 200))}` : ""}`;
}

export async function writeFold(due: DueSteps, sources: FoldSources): Promise<{ fold: Fold; items: StoredItem[] }> {
  const { history, folding, decided } = sources;
  const { steps, reply } = due;
  const earlier = folding?.fold;
  const before = history.replies[reply] ?? 0;
  const requests = requestsByTurn(history);
  const first = (earlier?.count ?? 0) + 1;
  const count = first + steps.length - 1;

  const writer = new RecordWriter(history);
  const finder = new FactFinder(earlier?.index?.facts);
  const yieldIfBusy = createYielder();
  for (const [at, step] of steps.entries()) {
    writer.addHeading(headingOf(first + at, step, steps[at - 1], requests.get(step.turns)?.at(-1)));
    writer.addStep(step);
    finder.addNames(step);
    await yieldIfBusy();
  }
  // A step that stays for now counts too: if it counted only once it is folded, it would undo what happened since.
  for (const step of history.steps.filter(({ last }) => last >= (folding?.before ?? 0) && last < before)) {
    finder.addOutcomes(step, writer.ids);
    await yieldIfBusy();
  }
  for (const text of sources.inserted) writer.addText("From ContextClaw", text);
  addTurns(finder, history, requests, folding?.before ?? 0, before);
  finder.forgetMended(history, before);

  const record = writer.finish({ first, last: count }, earlier?.id);
  const { text, facts } = writeIndex(record.id, count, finder.facts, sources.shown);
  const items = steps.flatMap((step) => step.items);
  const wholeTokensOf = ({ slot, key = "" }: Item) =>
    (slot.isStub && decided.decisions.get(key)?.originalTokens) || slot.tokens;
  const isDecided = (key: string) => decided.decisions.has(key) || decided.droppedThinking.has(key);
  const { missing = { messages: 0, replies: 0, turns: 0 } } = history;
  const turns = history.steps.find(({ messages }) => messages[0] === before)?.turns ?? 0;
  const fold: Fold = {
    id: record.id,
    parent: earlier?.id,
    anchor: anchorAt(history, reply),
    place: { messages: before + missing.messages, replies: reply + missing.replies, turns: turns + missing.turns },
    head: sources.head,
    steps: [...new Set(steps.map(({ signature }) => signature))].filter((each) => !folding?.signatures.has(each)),
    kept: due.kept.map(({ signature }) => signature),
    count,
    recalls: (earlier?.recalls ?? 0) + steps.filter(isRecall).length,
    originalTokens: items.reduce((sum, item) => sum + wholeTokensOf(item), earlier?.originalTokens ?? 0),
    ids: [record.id, ...writer.ids].filter((id) => !folding?.ids.has(id)),
    tokens: PAIR_TOKENS + estimateTokens(text),
    index: { text, facts, keys: items.flatMap(({ key }) => key ?? []).filter(isDecided) },
  };
  return { fold, items: [record, ...writer.items.values()] };
}
