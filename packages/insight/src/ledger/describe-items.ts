import {
  asksForRange,
  blocksOf,
  countLines,
  describeCall,
  describeHistory,
  type Evictions,
  type HistoryItem,
  isToolCall,
  READ,
  type Scan,
  type ToolCall,
} from "@contextclaw/core";
import type { RecordedMessage } from "../session.ts";
import type { LedgerItem } from "./ledger.ts";

export type CountTokens = (text: string) => number;

const BATCH_MESSAGES = 500;
const WHOLE_FILE_COMMAND = /^(cd \S+ && )?(cat|nl)( -\w+)* [^|;&<>\n]+$/;
const BINARY_PATH = /\.(png|jpe?g|gif|webp|bmp|ico|pdf|zip|gz|tar|wasm|bin|exe|so|mp[34]|wav)$/i;
const FILE_TYPES = new Set(["tool-file-read", "config-dump", "json-schema"]);

function readOf({ type, path, text }: HistoryItem, call: ToolCall | undefined): LedgerItem["read"] {
  if (!call || !path || !FILE_TYPES.has(type) || BINARY_PATH.test(path) || text.includes("\0")) return undefined;
  const info = describeCall(call);
  const ranged = info.command ? !WHOLE_FILE_COMMAND.test(info.command) : asksForRange(info);
  const notice = text.lastIndexOf(READ.reminder);
  return { lines: countLines(notice > 0 ? text.slice(0, notice).replace(/\n$/, "") : text), ranged };
}

/** Bulky arguments are items of their own, so a call counts only the rest. */
function exactTokens(item: HistoryItem, message: RecordedMessage, bulky: Set<unknown>, count: CountTokens): number {
  const block = blocksOf(message)[item.block];
  if (item.kind !== "call" || !block || !isToolCall(block)) return item.text ? count(item.text) : item.tokens;
  return count(block.name + JSON.stringify(block.arguments, (_, value) => (bulky.has(value) ? "" : value)));
}

/** What one reading of a session leaves for the next, by batch. */
export type ScanMemory = Map<string, Scan[]>;

interface Describing {
  stretch: number;
  evictions?: Evictions;
  memory?: ScanMemory;
  count?: CountTokens;
}

function describeBatch(
  messages: readonly RecordedMessage[],
  start: number,
  { stretch, evictions, memory, count }: Describing,
): LedgerItem[][] {
  const batch = `${stretch} ${start}`;
  const scans = memory?.get(batch) ?? [];
  memory?.set(batch, scans);
  const described = describeHistory({ messages, evictions, scans });
  const bulky = new Set(count ? described.filter(({ kind }) => kind === "argument").map(({ text }) => text) : []);
  const calls = new Map<unknown, ToolCall>();
  let next = 0;
  return messages.map((message, index) => {
    for (const block of blocksOf(message)) if (isToolCall(block)) calls.set(block.id, block);
    const isResult = message.role === "toolResult";
    const items: LedgerItem[] = [];
    for (let item = described[next]; item?.message === index; item = described[++next]) {
      const { block, tool, id, steps } = item;
      const { label, type = item.type, path } = message.added ?? item;
      items.push({
        stretch,
        message: start + index,
        inherited: message.inherited === true,
        block,
        type: item.kind === "image" ? item.type : type,
        tool,
        label,
        path,
        id,
        part: isResult ? "result" : tool ? "arguments" : "other",
        tokens: count ? exactTokens(item, message, bulky, count) : item.tokens,
        sends: 0,
        carriedTokens: 0,
        billedTokens: 0,
        cost: 0,
        firstCost: 0,
        firstCall: 0,
        steps: steps.length > 0 ? steps.map((step) => ({ ...step, call: 0 })) : undefined,
        read: isResult ? readOf(item, calls.get(message.toolCallId)) : undefined,
      });
    }
    const largest = items.reduce<LedgerItem | undefined>((a, b) => (a && a.tokens >= b.tokens ? a : b), undefined);
    if (largest) largest.tokens += message.omitted?.tokens ?? 0;
    if (largest?.read) largest.read.lines += message.omitted?.lines ?? 0;
    return items;
  });
}

/** The items of each message in turn, as the engine classifies them. */
export function* describeItems(messages: readonly RecordedMessage[], describing: Describing): Generator<LedgerItem[]> {
  // Batches bound the memory that this takes. A journal's keys, though, depend on all that came before.
  const { evictions } = describing;
  const size = evictions?.byKey.size || evictions?.folds.length ? messages.length : BATCH_MESSAGES;
  for (let start = 0, end = 0; start < messages.length; start = end) {
    end = start + size;
    while (end < messages.length && messages[end]?.role !== "assistant") end++;
    yield* describeBatch(messages.slice(start, end), start, describing);
  }
}
