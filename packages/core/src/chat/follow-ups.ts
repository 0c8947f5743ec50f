/** A coding agent is done with a result once it has acted on it. In a chat, the next question is often about it. */
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import { isFromHost } from "../history/steps.ts";
import type { Message } from "../messages.ts";
import { endOf } from "../text.ts";
import { NOTES_FILE, STEERING_TOOL } from "../tools/conventions.ts";
import { filesOf } from "../tools/describe-call.ts";

/** In messages of the user's since, the one that is being answered included. */
const FOLLOW_UPS = 2;
const ASIDES_BEFORE_A_CHOICE = 8;
/** A turn with more calls than this is work, not talk. */
const TALK_CALLS = 6;

const NUMBERED = /^\W{0,4}(?:\d{1,2}|[A-Ha-h])[.)]\W{0,2} /gm;
const BULLETED = /^[-*•] /gm;
const YES_OR_NO = /\b(?:want|like) (?:me )?to\b|^\W*(?:should|shall|ready|is|are|does|do|can|may|ok(?:ay)?)\b/i;
const CHOICE = /\b(?:which|(?:any|one|either) of)\b/i;

/** Something from outside the project: a page, a search of the web or of memory, a calendar, a photo. */
export function isLookUp({ role, slot, call, what }: Item): boolean {
  if (slot.kind === "image") return role === "user";
  if (role !== "toolResult" || slot.kind !== "text" || !call || what.failed || call.shows) return false;
  if (call.kind === "search") return /web|memory/i.test(call.tool);
  if (call.kind === "shell") return /\bhttps?:\/\/|^curl /.test(call.command ?? "");
  return call.kind === "fetch" || (call.kind === "other" && !STEERING_TOOL.test(call.tool));
}

/** A list and then a question that is not one of yes or no, so that the answer may be "the second one". */
function isOffer({ slot: { text } }: Item): boolean {
  const question = /[^\n.!?？。]*[?？](?=[^?？]{0,100}$)/.exec(endOf(text, 400))?.[0];
  if (!question || (YES_OR_NO.test(question) && !CHOICE.test(question))) return false;
  return Math.max(text.match(NUMBERED)?.length ?? 0, text.match(BULLETED)?.length ?? 0) >= 2;
}

/** An assistant writes its own notes in the middle of any talk. */
const changesProject = (call: Item["call"]): boolean =>
  (call?.kind === "edit" || call?.kind === "write") && !filesOf(call).every((path) => NOTES_FILE.test(path));

/**
 * What the user may still be talking about: their latest look-ups, the last answer, and the last list to choose from.
 * Once the agent has gone to work, that is over. `isAsking` says that the new message is not yet in the history.
 */
export function inConversation({ items, messages, replies }: History, isAsking: boolean): Set<Item> {
  const staying = new Set<Item>();
  let [asks, lastAsk, hasOffer, callsAtTurnEnd] = [Number(isAsking), -1, false, replies.length];
  for (let at = items.length - 1; at >= 0 && asks <= ASIDES_BEFORE_A_CHOICE; at -= 1) {
    const item = items[at] as Item;
    const { role, slot, call, message } = item;
    if (callsAtTurnEnd - item.calls > TALK_CALLS || changesProject(call)) break;
    if (role === "user" && message !== lastAsk) {
      [lastAsk, callsAtTurnEnd] = [message, item.calls];
      asks += Number(!isFromHost(messages[message] as Message));
    }
    const since = role === "user" ? asks - 1 : asks;
    if (since <= 0) continue;
    const isAnswer = role === "assistant" && slot.kind === "text";
    const offers: boolean = isAnswer && !hasOffer && isOffer(item);
    hasOffer ||= offers;
    if (offers || (isAnswer ? since === 1 : since <= FOLLOW_UPS && isLookUp(item))) staying.add(item);
  }
  return staying;
}
