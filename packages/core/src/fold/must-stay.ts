/** What keeps a step in view however old it is. */
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import type { JournalState } from "../journal-state.ts";
import { blocksOf, type Message } from "../messages.ts";
import { hasReached, REFETCH_CALLS } from "../retain/candidates.ts";
import type { Liveness } from "../retain/liveness.ts";
import type { RuleBook } from "../retain/rule-book.ts";
import { fileName } from "../text.ts";
import { INSTRUCTION_FILE, PLAN_TOOL } from "../tools/conventions.ts";
import { partsOf } from "../tools/describe-call.ts";
import { filesChanged } from "../tools/files.ts";
import { USER_OBJECTION } from "../tools/host-text.ts";
import { providersBlock } from "./record.ts";

export interface Session {
  history: History;
  decided: JournalState;
  book: RuleBook;
  liveness: Liveness;
  turns: number;
}

/** A block that the engine does not know may be needed where it stands. Reasoning and a host's bookkeeping are no loss. */
function isUnknown({ slot, message }: Item, { messages }: History): boolean {
  if (slot.kind !== "fixed" || slot.call) return false;
  const block = blocksOf(messages[message] as Message)[slot.block];
  return (
    !block || slot.unread !== undefined || !(/^native:(reasoning|metadata)$/.test(block.type) || providersBlock(block))
  );
}

/** A change to a file of instructions is the only sight that the model has of them, until it reads the file again. */
function changesInstructions({ call, role, message }: Item, { instructionReads }: Liveness): boolean {
  if (role !== "assistant" || !call) return false;
  return filesChanged(call).some(
    (path) => INSTRUCTION_FILE.test(path) && (instructionReads.get(path)?.message ?? 0) <= message,
  );
}

/** Equal answers can be to different questions, so only a file or instructions are replaced by a later copy. */
function wasLoadedAgain(item: Item, { reloaded, obsolete, newestReads }: Liveness): boolean {
  const { holds, path } = item.what;
  if (holds === "instructions") return reloaded.has(item);
  const reason = obsolete.get(item)?.reason;
  if (!reason || !path) return false;
  return reason === "superseded" || newestReads.get(fileName(path)) !== item;
}

export function mustStay(item: Item, session: Session): boolean {
  const { history, decided, book, liveness } = session;
  const { slot, call, role } = item;
  if (isUnknown(item, history) || decided.pins.has(slot.id) || book.isPinned(item)) return true;
  if (role === "toolResult" && USER_OBJECTION.test(slot.text)) return true;
  if (liveness.refetched.has(item) && history.replies.length - item.calls < REFETCH_CALLS) return true;
  const isPlan = ({ tool }: { tool: string }) => PLAN_TOOL.test(tool) && liveness.newestCalls.get(tool) === call;
  if (call && partsOf(call).some(isPlan)) return true;
  if (changesInstructions(item, liveness)) return true;
  const age = book.ageSetFor(item);
  return age !== undefined && !wasLoadedAgain(item, liveness) && !hasReached(item, age, session);
}
