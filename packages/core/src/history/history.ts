import { type Classification, classifyResult } from "../classify.ts";
import type { Counts } from "../journal.ts";
import { hasFailed, type Message } from "../messages.ts";
import type { Holds } from "../tools/catalog.ts";
import { type CallInfo, describeCall } from "../tools/describe-call.ts";
import { HOST_TURN, LOADED_INSTRUCTIONS, SCRIPT } from "../tools/host-text.ts";
import type { Item } from "./item.ts";
import type { Scan, Slot } from "./scan.ts";
import { type Step, StepReader } from "./steps.ts";

export interface History {
  messages: readonly Message[];
  scans: readonly Scan[];
  items: Item[];
  /** Indexes of the model's replies. */
  replies: number[];
  turns: number;
  steps: Step[];
  /** What it lacks because it is the engine's own output, with a fold in place of its start. */
  missing?: Counts;
}

const fixedType = (type: Classification["type"]): Classification => ({ type, failed: false });
const SYSTEM = fixedType("system-prompt");
const IMAGE = fixedType("image-media");
const CONTEXT = { ...SYSTEM, isContext: true };
const REPORT: Classification = { ...CONTEXT, holds: "report" };
const INSTRUCTIONS: Classification = { ...fixedType("user-message"), holds: "instructions" };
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

function classify(slot: Slot, message: Message, call: CallInfo | undefined): Classification {
  if (slot.kind === "image") return IMAGE;
  if (message.customType === HOST_TURN.customType) return slot.text.includes(HOST_TURN.report) ? REPORT : CONTEXT;
  if (message.role === "user" && LOADED_INSTRUCTIONS.test(slot.text)) return INSTRUCTIONS;
  if (!call) return BY_ROLE.get(message.role) ?? UNKNOWN;
  const known = classified.get(slot);
  if (known?.call === call) return known.what;
  const what = classifyResult(call, slot.text, message.isError === true);
  classified.set(slot, { call, what });
  return what;
}

/** A failed or aborted request does not show that the model has seen anything. */
function isReply(message: Message, scan: Scan): boolean {
  return (
    message.role === "assistant" &&
    (!hasFailed(message) || scan.slots.some(({ tokens, isOmitted }) => tokens > 0 && !isOmitted))
  );
}

/** Reads a history, and goes on from where it stopped when the next one only adds to it. */
export class HistoryReader {
  readonly #items: Item[] = [];
  readonly #replies: number[] = [];
  #scans: readonly Scan[] = [];
  readonly #keyCounts = new Map<string, number>();
  readonly #callsById = new Map<unknown, CallInfo[]>();
  /** What each script that is still running will hold, by the id that resumes it. */
  readonly #awaited = new Map<string, Holds>();
  readonly #steps = new StepReader();
  #turns = 0;
  #keyed = 0;
  #previousRole = "";

  get scans(): readonly Scan[] {
    return this.#scans;
  }

  continuesWith(scans: readonly Scan[]): boolean {
    return this.#scans.every((scan, index) => scan === scans[index]);
  }

  /** The result shares its parts with the reader, and holds until the next call. */
  read(messages: readonly Message[], scans: readonly Scan[]): History {
    for (let index = this.#scans.length; index < scans.length; index += 1) {
      const message = messages[index];
      if (typeof message?.role === "string") this.#add(message, scans[index] as Scan, index);
    }
    this.#scans = scans;
    return {
      messages,
      scans,
      items: this.#items,
      replies: this.#replies,
      turns: this.#turns,
      steps: this.#steps.steps,
    };
  }

  #add(message: Message, scan: Scan, index: number): void {
    const { role } = message;
    if (role === "user" && this.#previousRole !== "user") this.#turns += 1;
    if (role !== "custom") this.#previousRole = role;
    const answers = isReply(message, scan);
    if (answers) this.#replies.push(index);
    const answered = this.#resumed(this.#pair(message, scan));
    const firstItem = this.#items.length;
    for (const slot of scan.slots) {
      const what = classify(slot, message, answered);
      const call = answered ?? slot.call;
      const runId = answered?.script && SCRIPT.unfinished.test(slot.text) && SCRIPT.runId.exec(slot.text);
      if (runId && what.holds && what.holds !== "look-up") this.#awaited.set(runId[1] ?? runId[2] ?? "", what.holds);
      this.#items.push({
        slot,
        message: index,
        role,
        key: undefined,
        what,
        call,
        calls: this.#replies.length,
        turns: this.#turns,
      });
    }
    const counts = { calls: this.#replies.length, turns: this.#turns };
    this.#steps.add(message, scan, index, this.#items.slice(firstItem), counts);
    if (answers) this.#keyItems(scan.signature);
  }

  /** The call that a result answers. Ids can repeat, even within one reply: results then pair up in order. */
  #pair(message: Message, scan: Scan): CallInfo | undefined {
    for (const { id } of scan.calls) this.#callsById.set(id, []);
    for (const { id, info } of scan.calls) this.#callsById.get(id)?.push(info);
    if (message.role !== "toolResult") return undefined;
    // A result whose call is gone still has its tool's name.
    return (
      this.#callsById.get(message.toolCallId)?.shift() ??
      describeCall({ name: String(message.toolName ?? "tool"), arguments: {} })
    );
  }

  /** A slow answer or report comes as the result of `wait`, and not of the script that asked for it. */
  #resumed(call: CallInfo | undefined): CallInfo | undefined {
    const holds = SCRIPT.runIdFields.map((field) => this.#awaited.get(call?.arguments[field] as string)).find(Boolean);
    return call && holds ? { ...call, holds } : call;
  }

  #keyItems(replySignature: string): void {
    for (; this.#keyed < this.#items.length; this.#keyed += 1) {
      const item = this.#items[this.#keyed] as Item;
      if (item.slot.kind === "fixed") continue;
      const base = `${item.slot.id}:${replySignature}`;
      const count = this.#keyCounts.get(base) ?? 0;
      this.#keyCounts.set(base, count + 1);
      item.key = count === 0 ? base : `${base}:${count}`;
    }
  }
}

export const readHistory = (messages: readonly Message[], scans: readonly Scan[]): History =>
  new HistoryReader().read(messages, scans);
