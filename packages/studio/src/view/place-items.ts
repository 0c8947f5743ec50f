import {
  type AdmitEntry,
  blocksOf,
  describeHistory,
  isImage,
  isRecallTool,
  isText,
  isThinking,
  isToolCall,
  type JournalEntry,
  type Message,
  messageOf,
  pointersIn,
} from "@contextclaw/core";
import type { Ledger, LedgerItem, Session } from "@contextclaw/insight";
import type { Lookup } from "@contextclaw/store";
import type { Item, ItemText, Step } from "../contract.ts";
import { firstWords } from "./titles.ts";

/** An item for the page, with what is needed to find its text later. */
export interface PlacedItem {
  item: Item;
  message: Message;
  /** Its place among the message's items. */
  nth: number;
  /** For each of the item's steps that a sweep made. */
  stubs: string[];
  pointer: string;
  /** The transcript holds it only as it was admitted, and the store holds the original. */
  compressed: boolean;
}

type Recorded = Session["stretches"][number]["messages"][number];

/** It quotes nothing, since a report without text holds it too. */
function kindOf({ part, tool, label, type }: LedgerItem, { added }: Recorded): string {
  if (type === "image-media") return "image";
  if (added) return "added by the host";
  return part === "other" ? label : `${tool ?? "tool"} ${part === "result" ? "result" : "call"}`;
}

function labelOf(entry: LedgerItem, message: Recorded): string {
  // A label may start with a file's name, which keeps its case.
  if (message.added) return firstWords(entry.label.replace(/^[a-z](?=[a-z]*( |:|$))/, (first) => first.toUpperCase()));
  if (entry.part !== "other") return firstWords(entry.part === "result" ? entry.label : `Call: ${entry.label}`);
  const block = blocksOf(message)[entry.block];
  if (block && isThinking(block)) return firstWords(`Thinking: ${block.thinking || "hidden"}`);
  return firstWords(block && isText(block) ? block.text : (message.summary ?? entry.label));
}

function admissionOf(entry: LedgerItem, message: Message, admissions: Map<string, AdmitEntry>): AdmitEntry | undefined {
  if (admissions.size === 0 || entry.part !== "result" || isRecallTool(entry.tool ?? "")) return undefined;
  const block = blocksOf(message)[entry.block];
  return block && isText(block) ? pointersIn(block.text).flatMap((id) => admissions.get(id) ?? [])[0] : undefined;
}

/** `folds` has the number of steps in each, by its pointer. */
function place(
  entry: LedgerItem,
  message: Message,
  admission: AdmitEntry | undefined,
  folds: Map<string | undefined, number>,
): Omit<PlacedItem, "nth"> {
  const from = entry.firstCall;
  let until = from + entry.sends;
  const steps: Step[] = admission ? [{ from, state: "compressed", reason: "arrival", tokens: entry.tokens }] : [];
  const stubs: string[] = [];
  for (const { call, state, reason, tokens, stub, observed, fold } of entry.steps ?? []) {
    if (observed) continue;
    if (state === "dropped" || reason === "thinking") until = Math.min(until, call);
    else if (call < until) {
      steps.push({ from: call, state, reason, tokens, fold, foldedSteps: tokens > 0 ? folds.get(fold) : undefined });
      // An index is long, and stands for hundreds of items.
      stubs.push(fold && tokens === 0 ? "" : stub);
    }
  }
  const item = {
    type: entry.type,
    kind: kindOf(entry, message),
    label: labelOf(entry, message),
    tokens: admission?.originalTokens ?? entry.tokens,
    from,
    until,
    steps: steps.length > 0 ? steps : undefined,
  };
  return { item, message, stubs, pointer: admission?.id ?? entry.id, compressed: admission !== undefined };
}

/** The ledger's items that some call carried. */
export function placeItems(session: Session, { items }: Ledger, journal: readonly JournalEntry[]): PlacedItem[] {
  const admissions = new Map(
    journal.flatMap((entry) => (entry.kind === "admit" && entry.id ? [[entry.id, entry]] : [])),
  );
  const folds = new Map(
    journal.flatMap((entry) => (entry.kind === "sweep" && entry.fold ? [[entry.fold.id, entry.fold.count]] : [])),
  );
  const placed: PlacedItem[] = [];
  let nth = 0;
  for (const [index, entry] of items.entries()) {
    const before = items[index - 1];
    nth = before?.stretch === entry.stretch && before.message === entry.message ? nth + 1 : 0;
    const message = session.stretches[entry.stretch]?.messages[entry.message];
    if (message && entry.sends > 0)
      placed.push({ ...place(entry, message, admissionOf(entry, message, admissions), folds), nth });
  }
  return placed;
}

/** A browser takes seconds to lay out much more than this. */
const MOST_CHARACTERS = 200_000;

type ReadItem = (id: string) => Promise<Lookup | undefined>;

function inTranscript({ message, nth }: PlacedItem): string {
  const described = describeHistory({ messages: [message] })[nth];
  if (described?.text) return described.text;
  const block = blocksOf(message)[described?.block ?? 0];
  if (!block) return message.summary ?? "";
  if (isImage(block)) return `[An image of type ${block.mimeType}. Studio shows text only.]`;
  if (isThinking(block)) return block.thinking || "[The provider does not show this thinking.]";
  return JSON.stringify(isToolCall(block) ? { name: block.name, arguments: block.arguments } : block, undefined, 2);
}

async function inStore(pointer: string, readItem: ReadItem): Promise<string> {
  try {
    const found = await readItem(pointer);
    if (found?.state === "found" && found.item.original.kind === "text") return found.item.original.text;
    return found ? "[The store no longer holds the original.]" : "[The original is in the store.]";
  } catch (error) {
    return `[The original cannot be read: ${messageOf(error)}]`;
  }
}

export async function textOfItem(placed: PlacedItem, readItem: ReadItem): Promise<ItemText> {
  const { pointer, stubs, compressed } = placed;
  const original = compressed ? await inStore(pointer, readItem) : inTranscript(placed);
  return {
    original: original.slice(0, MOST_CHARACTERS),
    omitted: Math.max(0, original.length - MOST_CHARACTERS),
    pointer,
    stubs: compressed ? [inTranscript(placed), ...stubs] : stubs,
  };
}
