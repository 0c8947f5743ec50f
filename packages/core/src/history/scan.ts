import { hash } from "node:crypto";
import { excessOf, LIMITS, moreThan, textCharsOf } from "../limits.ts";
import { type Block, blocksOf, isImage, isText, isToolCall, type Message, type ToolCall } from "../messages.ts";
import { type Original, pointerOf, type StoredItem, stubPointer, THINKING_PLACEHOLDER } from "../pointer.ts";
import { estimateTokens, IMAGE_TOKENS, omittedThinkingTokens } from "../tokens.ts";
import { type CallInfo, describeCall } from "../tools/describe-call.ts";
import { createYielder } from "../yield.ts";
import { type ValuePath, visitLeaves } from "./leaves.ts";

/** A piece of a message that is kept or replaced as one. A "fixed" one is only ever counted. */
export interface Slot {
  kind: "text" | "image" | "argument" | "thinking" | "fixed";
  block: number;
  /** Where an argument is, inside its call's arguments. */
  path?: ValuePath;
  /** Empty for "fixed". */
  text: string;
  mimeType?: string;
  /** Of the original, also where `text` is a stub. */
  id: string;
  tokens: number;
  isStub: boolean;
  /** Thinking that came without its text. */
  isOmitted?: boolean;
  /** Which of the `LIMITS` its block is past. It is then "fixed", and no fold takes it. */
  unread?: string;
  signed: boolean;
  /** The call that it is a part of. */
  call?: CallInfo;
}

/** All that can be known of a message from itself. */
export interface Scan {
  /** The values that the rest was worked out from. */
  values: unknown[];
  slots: Slot[];
  calls: { id: string; info: CallInfo }[];
  /** The same for a message and for the engine's rendering of it, whatever its call ids. */
  signature: string;
  chars: number;
  /** That of its first slot that has one. */
  unread?: string;
}

/** Signatures depend on these, and stored keys on them, so they are part of the store's format. */
const BULKY_ARGUMENT_CHARS = 120;
/** A message is scanned without a pause, so what lies beyond these is only counted. */
const MAX_CALL_CHARS = 200_000;
const MAX_TEXT_BLOCKS = 5000;

const LEAF_TOKENS = 3;

type Fields = Record<string, unknown>;

function isSigned(block: Block): boolean {
  const fields = block as unknown as Fields | undefined;
  return Boolean(fields?.textSignature || fields?.thoughtSignature || fields?.thinkingSignature || fields?.signature);
}

const isReasoning = (block: Block): boolean => block?.type === "thinking" || block?.type === "redacted_thinking";

export const originalOf = ({ kind, text, mimeType = "" }: Slot): Original =>
  kind === "image" ? { kind, data: text, mimeType } : { kind: "text", text };

/** What the store keeps of a slot. The history still has it, so it is not the only copy. */
export const toStore = (slot: Slot, { type, label }: Pick<StoredItem, "type" | "label">): StoredItem => ({
  id: slot.id,
  type,
  label,
  onlyCopy: false,
  original: originalOf(slot),
});

/** Visits all that a scan depends on. That leaves out cache markers, which hosts move. */
function visitValues(message: Message, visit: (value: unknown) => void): void {
  visit(message?.role);
  visit(message?.toolName);
  visit(message?.toolCallId);
  visit(message?.isError);
  visit(message?.summary);
  if (message?.notes) visit(String(message.notes));
  // Of what is too long to read only the length counts, so that the scan does not keep it in memory.
  const isTooLong = textCharsOf(message) > LIMITS.resultChars;
  const visitLeaf = (leaf: unknown, path: ValuePath) => {
    visit(path[path.length - 1]);
    visit(typeof leaf === "string" && leaf.length > LIMITS.resultChars ? leaf.length : leaf);
  };
  for (const block of blocksOf(message)) {
    visit(block?.type);
    visit(isSigned(block));
    if (isText(block)) visit(isTooLong ? block.text.length : block.text);
    else if (isToolCall(block)) {
      visit(block.id);
      visit(block.name);
      visitLeaves(block.arguments, visitLeaf);
    } else visitLeaves(block, (leaf, path) => path[0] === "cache_control" || visitLeaf(leaf, path));
  }
}

function isUnchanged(message: Message, { values }: Scan): boolean {
  let at = 0;
  let same = true;
  visitValues(message, (value) => {
    same &&= value === values[at++];
  });
  return same && at === values.length;
}

function textSlot(kind: Slot["kind"], block: number, text: string, signed: boolean): Slot {
  const stubOf = stubPointer(text);
  const id = stubOf ?? pointerOf({ kind: "text", text });
  return { kind, block, text, id, tokens: estimateTokens(text), isStub: stubOf !== undefined, signed };
}

function fixedSlot(block: number, id: string, tokens: number): Slot {
  return { kind: "fixed", block, text: "", id, tokens, isStub: false, signed: false };
}

function callSlots(call: ToolCall, block: number, info: CallInfo): Slot[] {
  const slots: Slot[] = [];
  let rest = call.name;
  let leavesLeftOut = 0;
  visitLeaves(call.arguments, (leaf, path) => {
    if (typeof leaf === "string" && (leaf.length >= BULKY_ARGUMENT_CHARS || stubPointer(leaf))) {
      slots.push({ ...textSlot("argument", block, leaf, isSigned(call)), path: [...path], call: info });
    } else if (rest.length < MAX_CALL_CHARS) rest += ` ${path.at(-1)} ${String(leaf)}`;
    else leavesLeftOut += 1;
  });
  return [{ ...fixedSlot(block, rest, estimateTokens(rest) + leavesLeftOut * LEAF_TOKENS), call: info }, ...slots];
}

function otherSlot(block: Block, index: number): Slot {
  if (isImage(block)) {
    const slot: Slot = {
      ...fixedSlot(index, "", IMAGE_TOKENS),
      kind: "image",
      text: block.data,
      mimeType: block.mimeType,
    };
    return { ...slot, id: pointerOf(originalOf(slot)), signed: isSigned(block) };
  }
  if (isReasoning(block)) {
    const { thinking, thinkingSignature, signature, data } = block as unknown as Fields;
    const text = typeof thinking === "string" ? thinking : "";
    const sealed = thinkingSignature ?? signature ?? data;
    const id = pointerOf({ kind: "text", text: `${sealed}${text}` });
    const tokens = text ? estimateTokens(text) : omittedThinkingTokens(sealed);
    return { ...fixedSlot(index, id, tokens), kind: "thinking", isOmitted: !text };
  }
  return fixedSlot(index, "", tokensIn(block));
}

function tokensIn(block: Block): number {
  if (isText(block)) return estimateTokens(block.text);
  let tokens = 0;
  visitLeaves(block, (leaf) => {
    // A long string without a space is encoded media, which is not billed by its length.
    if (typeof leaf === "string")
      tokens += Math.min(estimateTokens(leaf), leaf.includes(" ") ? Infinity : IMAGE_TOKENS);
  });
  return tokens;
}

/** Thinking is read whatever its size, since it may have to be dropped. A dialect hands a provider's block over in `native`. */
function excessOfBlock(block: Block, isTooLong: boolean): string | undefined {
  if (isText(block)) return isTooLong ? moreThan(LIMITS.resultChars, "characters") : undefined;
  if (isReasoning(block)) return undefined;
  return excessOf(isToolCall(block) ? block.arguments : ((block as unknown as Fields)?.native ?? block));
}

/** `earlier` is the scan of what stood in this place last time, and is returned if it still holds. */
export function scanMessage(message: Message, earlier?: Scan): Scan {
  if (earlier && isUnchanged(message, earlier)) return earlier;
  const values: unknown[] = [];
  visitValues(message, (value) => values.push(value));
  const calls: Scan["calls"] = [];
  const isTooLong = textCharsOf(message) > LIMITS.resultChars;
  const slots = blocksOf(message).flatMap((block, index): Slot[] => {
    const unread = excessOfBlock(block, isTooLong);
    // Its result still has to find the call.
    if (unread && isToolCall(block)) calls.push({ id: block.id, info: describeCall({ ...block, arguments: {} }) });
    if (unread) return [{ ...fixedSlot(index, "", tokensIn(block)), unread }];
    if (isText(block) && index >= MAX_TEXT_BLOCKS) return [fixedSlot(index, "", estimateTokens(block.text))];
    if (isText(block)) return [textSlot("text", index, block.text, isSigned(block))];
    if (!isToolCall(block)) return [otherSlot(block, index)];
    const info = describeCall(block);
    calls.push({ id: block.id, info });
    return callSlots(block, index, info);
  });
  if (typeof message?.summary === "string")
    slots.push({ ...textSlot("text", 0, message.summary, false), kind: "fixed" });
  const lasting = slots.filter((slot) => slot.kind !== "thinking" && slot.text !== THINKING_PLACEHOLDER);
  const signature = hash("sha256", `${message?.role}\n${lasting.map((slot) => slot.id).join("\n")}`).slice(0, 8);
  const chars = values.reduce<number>((sum, value) => sum + (typeof value === "string" ? value.length : 0), 0);
  return { values, slots, calls, signature, chars, unread: slots.find((slot) => slot.unread)?.unread };
}

/** `earlier` are the scans of the session's last request, which spare hashing it again. */
export async function scanAll(messages: readonly Message[], earlier: readonly Scan[]): Promise<Scan[]> {
  const yieldIfBusy = createYielder();
  const scans: Scan[] = [];
  for (let index = 0; index < messages.length; index += 1) {
    const scan = scanMessage(messages[index] as Message, earlier[index]);
    scans.push(scan);
    const pause = scan !== earlier[index] && yieldIfBusy();
    if (pause) await pause;
  }
  return scans;
}
