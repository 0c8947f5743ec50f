import type { Classification } from "../classify.ts";
import type { CallInfo } from "../tools/describe-call.ts";
import type { Slot } from "./scan.ts";

/** A slot in its place in the history. */
export interface Item {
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
