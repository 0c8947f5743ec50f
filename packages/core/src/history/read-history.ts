import { type Classification, classifyResult } from "../classify/classify-result.ts";
import { type CallInfo, describeCall } from "../classify/describe-call.ts";
import { blocksOf, type Message, type ToolCall } from "../messages.ts";
import type { Scan, Slot } from "./scan-message.ts";

/** A slot in its place in the history. */
export interface Part {
  slot: Slot;
  message: number;
  role: string;
  /**
   * Content and position: the slot's id, the first reply that had it before it, and a count of equal keys. It survives
   * a trimmed head and rewritten call ids. Undefined while no reply follows, that is, until the model has seen it.
   */
  key: string | undefined;
  what: Classification;
  /** The call that it is a part or the result of. */
  call: CallInfo | undefined;
  /** Replies and user turns up to and with its own message. */
  calls: number;
  turns: number;
}

export interface History {
  messages: readonly Message[];
  scans: readonly Scan[];
  parts: Part[];
  /** Indexes of the model's replies. */
  replies: number[];
  turns: number;
}

const fixedType = (type: Classification["type"]): Classification => ({ type, failed: false });
const SYSTEM = fixedType("system-prompt");
const IMAGE = fixedType("image-media");
const UNKNOWN = fixedType("tool-generic");
const BY_ROLE = new Map([
  ["system", SYSTEM],
  ["developer", SYSTEM],
  ["custom", SYSTEM],
  ["compactionSummary", SYSTEM],
  ["branchSummary", SYSTEM],
  ["user", fixedType("user-message")],
  ["assistant", fixedType("assistant-reply")],
]);

const classified = new WeakMap<Slot, { call: CallInfo; what: Classification }>();
const orphanCalls = new WeakMap<Scan, CallInfo>();

function classify(slot: Slot, message: Message, call: CallInfo | undefined): Classification {
  if (slot.kind === "image") return IMAGE;
  if (!call) return BY_ROLE.get(message.role) ?? UNKNOWN;
  const known = classified.get(slot);
  if (known?.call === call) return known.what;
  const what = classifyResult(call, slot.text, message.isError === true);
  classified.set(slot, { call, what });
  return what;
}

/** A result whose call is gone still has its tool's name. */
function orphanCall(scan: Scan, message: Message): CallInfo {
  const call = orphanCalls.get(scan) ?? describeCall({ name: String(message.toolName ?? "tool"), arguments: {} });
  orphanCalls.set(scan, call);
  return call;
}

/** A failed or aborted request does not show that the model has seen anything. */
function isReply(message: Message, scan: Scan): boolean {
  const { stopReason } = message as { stopReason?: string };
  return (
    message.role === "assistant" && (scan.slots.length > 0 || (stopReason !== "error" && stopReason !== "aborted"))
  );
}

export function readHistory(messages: readonly Message[], scans: readonly Scan[]): History {
  const parts: Part[] = [];
  const replies: number[] = [];
  const keyCounts = new Map<string, number>();
  const callsById = new Map<unknown, CallInfo[]>();
  let turns = 0;
  let keyed = 0;
  let previousRole = "";

  for (const [index, scan] of scans.entries()) {
    const message = messages[index];
    if (typeof message?.role !== "string") continue;
    const { role } = message;
    if (role === "user" && previousRole !== "user") turns += 1;
    if (role !== "custom") previousRole = role;
    const answers = isReply(message, scan);
    if (answers) replies.push(index);

    // Ids can repeat, even within one reply: results then pair up with their calls in order.
    const ids = scan.calls.map(({ block }) => (blocksOf(message)[block] as ToolCall).id);
    for (const id of ids) callsById.set(id, []);
    for (const [at, { info }] of scan.calls.entries()) callsById.get(ids[at])?.push(info);
    const answered =
      role === "toolResult" ? (callsById.get(message.toolCallId)?.shift() ?? orphanCall(scan, message)) : undefined;

    for (const slot of scan.slots) {
      const what = classify(slot, message, answered);
      parts.push({
        slot,
        message: index,
        role,
        key: undefined,
        what,
        call: answered ?? slot.call,
        calls: replies.length,
        turns,
      });
    }
    for (; answers && keyed < parts.length; keyed += 1) {
      const part = parts[keyed] as Part;
      if (part.slot.kind === "fixed") continue;
      const base = `${part.slot.id}:${scan.signature}`;
      const count = keyCounts.get(base) ?? 0;
      keyCounts.set(base, count + 1);
      part.key = count === 0 ? base : `${base}:${count}`;
    }
  }
  return { messages, scans, parts, replies, turns };
}
