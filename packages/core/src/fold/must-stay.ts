/** What keeps a step in view however old it is. */
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import type { JournalState } from "../journal-state.ts";
import { blocksOf, type Message } from "../messages.ts";
import { hasReached, REFETCH_CALLS } from "../retain/candidates.ts";
import type { Liveness } from "../retain/liveness.ts";
import type { RuleBook } from "../retain/rule-book.ts";
import { fileName } from "../text.ts";
import { INSTRUCTION_FILES, PLAN_TOOL, SKILL_TOOLS } from "../tools/conventions.ts";
import { filesOf } from "../tools/describe-call.ts";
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
  return !block || !(/^native:(reasoning|metadata)$/.test(block.type) || providersBlock(block));
}

const isReadAfter = (message: number, path: string, { wholeReads }: Liveness): boolean =>
  (wholeReads.get(path)?.message ?? 0) > message;

/** A change to a file of instructions is the only sight that the model has of them, until it reads the file again. */
function changesInstructions({ call, role, message }: Item, liveness: Liveness): boolean {
  if (role !== "assistant" || (call?.kind !== "write" && call?.kind !== "edit")) return false;
  return filesOf(call).some(
    (path) => INSTRUCTION_FILES.includes(fileName(path)) && !isReadAfter(message, path, liveness),
  );
}

/** Equal answers can be to different questions, so only a file or a skill is replaced by a later copy. */
function wasLoadedAgain(item: Item, liveness: Liveness): boolean {
  const { what, call, message } = item;
  const reason = liveness.obsolete.get(item)?.reason;
  if (!reason) return false;
  if (!what.path) return SKILL_TOOLS.includes(call?.tool.toLowerCase() ?? "");
  if (reason === "duplicate") return liveness.newestReads.get(fileName(what.path)) !== item;
  return isReadAfter(message, what.path, liveness);
}

export function mustStay(item: Item, session: Session): boolean {
  const { history, decided, book, liveness } = session;
  const { slot, call, role } = item;
  if (isUnknown(item, history) || decided.pins.has(slot.id) || book.isPinned(item)) return true;
  if (role === "toolResult" && USER_OBJECTION.test(slot.text)) return true;
  if (liveness.refetched.has(item) && history.replies.length - item.calls < REFETCH_CALLS) return true;
  if (call && PLAN_TOOL.test(call.tool) && liveness.newestCalls.get(call.tool) === call) return true;
  if (changesInstructions(item, liveness)) return true;
  const age = book.ageSetFor(item);
  return age !== undefined && !wasLoadedAgain(item, liveness) && !hasReached(item, age, session);
}
