/** The one thing that the engine ever inserts: a recall call and its result. A fold is one; each other follows a message, its anchor. */
import type { Edit } from "../apply.ts";
import type { CarriedFold, Folding } from "../fold/find-fold.ts";
import { type History, readHistory } from "../history/history.ts";
import { scanMessage } from "../history/scan.ts";
import type { Shaping } from "../history/view.ts";
import type { RehydrateEntry } from "../journal.ts";
import type { JournalState } from "../journal-state.ts";
import { blocksOf, type Message, textOf } from "../messages.ts";
import { FOLD_OPENING, INDEX_OPENING, isRecallTool, pointersIn, RECALL_TOOL_NAME } from "../pointer.ts";

/** Names each message by its content, the one before it, and a count of equal names. */
export function anchorsOf({ scans }: History): string[] {
  const counts = new Map<string, number>();
  return scans.map((scan, index) => {
    const base = `${scans[index - 1]?.signature ?? ""}${scan.signature}`;
    counts.set(base, (counts.get(base) ?? 0) + 1);
    return `${base}n${counts.get(base)}`;
  });
}

/**
 * A call cannot open a conversation, so a sub-agent's index gets this line before it. It is sent in the user's role, so
 * it holds nothing from any tool. Its anchor is in journals, so its words can never change.
 */
const OPENING_LINE = "[contextclaw: before your task, look up what the agent that started you has read.]";
const openingMessage = (): Message => ({ role: "user", content: [{ type: "text", text: OPENING_LINE }] });
export const OPENING_ANCHOR = anchorsOf(readHistory([openingMessage()], [scanMessage(openingMessage())]))[0] as string;

export function afterSystemPrompt(messages: readonly Message[]): number {
  const index = messages.findIndex((each) => each?.role !== "system" && each?.role !== "developer");
  return index < 0 ? messages.length : index;
}

/** The opening line, where `messages` are the engine's own output. A host may have put a date before its words. */
function openingIn(messages: readonly Message[]): Message | undefined {
  const place = afterSystemPrompt(messages);
  const [first, , index] = messages.slice(place, place + 3);
  const opens = first?.role === "user" && textOf(first).includes(OPENING_LINE);
  return opens && index && textOf(index).startsWith(INDEX_OPENING) ? first : undefined;
}

const NO_TOKENS = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

/** `id` is of letters and digits only, which every provider allows. */
export function pairOf(
  id: string,
  args: Record<string, unknown>,
  text: string,
  after: Message,
  reply: Message | undefined,
  name: string,
): Message[] {
  const time = after.timestamp === undefined ? {} : { timestamp: after.timestamp };
  const { api, provider, model } = reply ?? {};
  const call = {
    role: "assistant",
    content: [{ type: "toolCall", id, name, arguments: args }],
    ...(model && { api, provider, model }),
    usage: { ...NO_TOKENS, totalTokens: 0, cost: { ...NO_TOKENS, total: 0 } },
    stopReason: "toolUse",
    ...time,
  };
  return [
    call,
    {
      role: "toolResult",
      toolCallId: id,
      toolName: name,
      content: [{ type: "text", text }],
      isError: false,
      ...time,
    },
  ];
}

interface InsertRequest {
  history: History;
  opening: Message | undefined;
  can: { insert: boolean };
  canRecall: boolean;
  recallToolName: string;
  settings: { observe: boolean };
}

/** The session's inserts that have their place in this history, the tokens that they add, and their texts by place. */
export function insertsOf(request: InsertRequest, { inserts }: JournalState, { withheld, folding }: Shaping) {
  const { history, recallToolName } = request;
  const found = { edits: [] as Edit[], tokens: 0, texts: new Map<number, string>() };
  if (inserts.size === 0 || withheld === "all" || !request.can.insert) return found;
  const add = (entry: RehydrateEntry, before: number, messages: Message[]) => {
    found.edits.push({ kind: "insert", before, messages });
    found.tokens += entry.tokens;
  };

  const index = request.canRecall && !request.settings.observe && inserts.get(OPENING_ANCHOR);
  if (index) {
    const line = request.opening ?? { ...openingMessage(), timestamp: index.at };
    add(index, afterSystemPrompt(history.messages), [
      line,
      ...pairOf(`ccauto${index.anchor}`, { id: index.id }, index.text, line, undefined, recallToolName),
    ]);
  }
  let reply: Message | undefined;
  for (const [at, anchor] of anchorsOf(history).entries()) {
    const message = history.messages[at] as Message;
    if (message?.role === "assistant") reply = message;
    const entry = inserts.get(anchor);
    if (!entry || at < (folding?.before ?? 0)) continue;
    add(entry, at + 1, pairOf(`ccauto${entry.anchor}`, { id: entry.id }, entry.text, message, reply, recallToolName));
    found.texts.set(at, entry.text);
  }
  return found;
}

export function foldEdit({ history, recallToolName }: InsertRequest, { fold, before, gone }: Folding): Edit {
  const next = history.messages[before] as Message;
  // Nine characters, since Mistral takes no other length.
  return {
    kind: "fold",
    before,
    gone,
    messages: pairOf(`cc${fold.id.slice(3, 10)}`, { id: fold.id }, fold.index?.text ?? "", next, next, recallToolName),
  };
}

/** Messages that may be the engine's own output, taken apart. */
export interface OwnOutput {
  /** Without what the engine inserted. */
  messages: readonly Message[];
  /** The opening line, as it came back. */
  opening: Message | undefined;
  carried: CarriedFold | undefined;
  /** The other inserts that came back, by the message that each followed. */
  standing: Map<number, RehydrateEntry>;
}

/** The text of a lone recall's result, where the call is at this index. */
function recalledAt(messages: readonly Message[], index: number): string | undefined {
  const result = messages[index + 1];
  if (result?.role !== "toolResult" || !isRecallTool(result.toolName ?? RECALL_TOOL_NAME)) return undefined;
  const call = messages[index];
  return call?.role === "assistant" && blocksOf(call).length === 1 ? textOf(result) : undefined;
}

/** Inserts are known by their text, since hosts rewrite ids. */
export function readOwnOutput(given: readonly Message[], { inserts, folds }: JournalState): OwnOutput {
  const own: OwnOutput = { messages: given, opening: openingIn(given), carried: undefined, standing: new Map() };
  if (inserts.size === 0 && folds.size === 0) return own;
  const byText = new Map([...inserts.values()].map((entry) => [entry.text, entry]));
  const messages: Message[] = [];
  for (let index = 0; index < given.length; index += 1) {
    const text = recalledAt(given, index);
    const insert = text === undefined ? undefined : byText.get(text);
    const fold =
      text?.startsWith(FOLD_OPENING) &&
      given[index + 2]?.role === "assistant" &&
      folds.get(pointersIn(text)[0] ?? "")?.fold;
    if (insert && insert.anchor !== OPENING_ANCHOR) own.standing.set(messages.length - 1, insert);
    if (fold)
      own.carried = {
        before: messages.length,
        fold: fold.index ? fold : { ...fold, index: { text: text ?? "", keys: [] } },
      };
    if (insert || fold) index += 1;
    else if (given[index] !== own.opening || !inserts.has(OPENING_ANCHOR)) messages.push(given[index] as Message);
  }
  return { ...own, messages };
}

/** The session's decisions as they hold for this request's messages. */
export function decisionsFor(
  request: Omit<OwnOutput, "messages"> & { history: History },
  decided: JournalState,
): JournalState {
  const { carried, standing, history } = request;
  if (!carried) return decided;
  const anchors = standing.size > 0 ? anchorsOf(history) : [];
  const inserts = [...standing].map(([at, insert]): [string, RehydrateEntry] => [anchors[at] ?? "", insert]);
  const index = decided.inserts.get(OPENING_ANCHOR);
  return decided.over(carried.fold.id, index ? [...inserts, [OPENING_ANCHOR, index]] : inserts);
}
