/** The units that a fold takes or leaves whole. What the user wrote is in none of them. */
import { hash } from "node:crypto";
import { blocksOf, isText, type Message, textOf } from "../messages.ts";
import { HOST_TURN, ROUTINE_NOTE } from "../tools/host-text.ts";
import type { Item } from "./item.ts";
import type { Scan } from "./scan.ts";

export interface Step {
  /**
   * "reply": a reply with its tool results. "host": a message that the host wrote to start or accompany a turn, such as
   * a heartbeat's prompt. "note": any other message of the host's, which may pass on the user's words.
   */
  kind: "reply" | "host" | "note";
  /** Indexes of its messages, and the last of them. */
  messages: number[];
  last: number;
  items: Item[];
  /** Of its content, whatever the engine has replaced in it. Stored folds name their steps by it. */
  signature: number;
  /** Replies and user turns up to and with its first message. */
  calls: number;
  turns: number;
}

const OPENING_CHARS = 4000;

const isHostText = (text: string): boolean =>
  HOST_TURN.opening.test(text.slice(0, OPENING_CHARS)) || HOST_TURN.context.test(text);

export function isFromHost(message: Message): boolean {
  const blocks = blocksOf(message);
  // Messages that the host has joined bear the mark of the last one, and the others may be the user's.
  const isMarked = message.provenance?.kind === HOST_TURN.provenance && blocks.filter(isText).length <= 1;
  if (isMarked || message.customType === HOST_TURN.customType) return true;
  return blocks.length > 0 && blocks.every((block) => isText(block) && isHostText(block.text));
}

/** What the host said in or beside this message that may matter later. */
export function lastingNotesOf(message: Message): string[] {
  const notes =
    message.role === "custom" && !isFromHost(message)
      ? [textOf(message)]
      : Array.isArray(message.notes)
        ? message.notes
        : [];
  return notes.filter((note) => !ROUTINE_NOTE.test(note));
}

/** Sorts a history's messages into steps, one message at a time. */
export class StepReader {
  readonly steps: Step[] = [];
  readonly #byCallId = new Map<unknown, Step>();
  #hasOpened = false;

  add(message: Message, scan: Scan, index: number, items: Item[], counts: Pick<Step, "calls" | "turns">): void {
    const step = message.role === "toolResult" ? this.#byCallId.get(message.toolCallId) : this.#start(message, counts);
    if (!step) return;
    step.messages.push(index);
    step.last = index;
    for (const item of items) step.items.push(item);
    const content = `${step.signature} ${scan.signature} ${message.notes ? lastingNotesOf(message).join() : ""}`;
    step.signature = Number.parseInt(hash("sha256", content).slice(0, 8), 16);
    for (const { id } of scan.calls) this.#byCallId.set(id, step);
  }

  #start(message: Message, counts: Pick<Step, "calls" | "turns">): Step | undefined {
    const kind = this.#kindOf(message);
    if (!kind) return undefined;
    const step: Step = { kind, messages: [], last: 0, items: [], signature: 0, ...counts };
    this.steps.push(step);
    return step;
  }

  #kindOf(message: Message): Step["kind"] | undefined {
    if (message.role === "assistant") return "reply";
    if (message.role === "custom") return isFromHost(message) ? "host" : "note";
    if (message.role !== "user") return undefined;
    // Providers refuse a conversation that opens with a call, so the first prompt stays, whoever wrote it.
    const isFirst = !this.#hasOpened;
    this.#hasOpened = true;
    return !isFirst && isFromHost(message) ? "host" : undefined;
  }
}
