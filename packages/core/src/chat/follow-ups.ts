/** A coding agent is done with a result once it has acted on it. In a chat, the next question is often about it. */
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import { isFromHost } from "../history/steps.ts";
import type { Message } from "../messages.ts";
import { endOf, startOf } from "../text.ts";
import { NOTES_FILE, STEERING_TOOL } from "../tools/conventions.ts";
import { type CallInfo, partsOf } from "../tools/describe-call.ts";
import { filesEdited, filesOf } from "../tools/files.ts";
import { isSilence } from "../tools/host-text.ts";

/** In messages of the user's since, the one that is being answered included. */
const FOLLOW_UPS = 2;
const ASIDES_BEFORE_A_CHOICE = 8;
/** A later list, which may be no offer after all, must not push out the one that the user is thinking about. */
const OFFERS = 2;
/** Of what the agent said unasked, as in a heartbeat, the user may reply to this many. */
const ANNOUNCEMENTS = 3;
/** A turn with more calls than this is work, not talk. */
const TALK_CALLS = 6;

const NUMBERED =
  /^\W{0,6}(?:(?:Option|Approach|Plan) \w\b|(?:\d{1,2}|[A-Ha-h])(?:[.)]\W{0,2} |[．、）]| +\|)|\d\ufe0f?\u20e3|[①-⑳])/gm;
const BULLETED = /^[-*•] |^\|(?![ :]*-)/gm;
const YES_OR_NO = /\b(?:want|like) (?:me )?to\b|^\W*(?:should|shall|ready|is|are|does|do|can|may|ok(?:ay)?)\b/i;
const CHOICE = /\b(?:which|(?:any|either|some|all) of|one|or)\b/i;
const INVITATION =
  /\b(?:options|choices|alternatives|pick|choose|prefer|(?:let me know|tell me|say) (?:which|what)|reply with|(?:here are|I found) (?:\d+|two|three|four|five|some|a few))\b/i;

const DOCUMENT = /\.(?:txt|md|pdf|docx?|odt|rtf|csv|xlsx?|eml|ics)$/i;

const isDocument = ({ role, call }: Item): boolean =>
  role === "toolResult" && call?.kind === "read" && filesOf(call).some((path) => DOCUMENT.test(path));

/** Something from outside the project: a page, a search of the web or of memory, a calendar, a photo. */
export function isLookUp({ role, slot, call, what }: Item): boolean {
  if (slot.kind === "image") return role === "user";
  return role === "toolResult" && slot.kind === "text" && !!call && !what.failed && partsOf(call).some(looksUp);
}

function looksUp(call: CallInfo): boolean {
  if (call.shows) return false;
  if (call.kind === "search") return /web|memory/i.test(call.tool);
  if (call.kind === "shell") return /\bhttps?:\/\/|^curl /.test(call.command ?? "");
  return call.kind === "fetch" || (call.kind === "other" && !STEERING_TOOL.test(call.tool));
}

const isItem = (line: string): boolean => line.search(NUMBERED) === 0 || line.search(BULLETED) === 0;

/** A question that is not one of yes or no, so that the answer may be "the second one". */
const asksForChoice = (line: string): boolean =>
  (line.match(/[^.!?？。؟]*[?？؟]/g) ?? []).some((question) => !YES_OR_NO.test(question) || CHOICE.test(question));

/** A list that opens or ends with such a question, or with a word of choosing. A recommendation may follow the question. */
function isOffer({ slot: { text } }: Item): boolean {
  if (Math.max(text.match(NUMBERED)?.length ?? 0, text.match(BULLETED)?.length ?? 0) < 2) return false;
  const lines = text.trim().split(/\n+/);
  // Code has its own use for such words and for question marks.
  const prose = (line: string) => line.replace(/`[^`]*`/g, "");
  const edges = [startOf(lines[0] ?? "", 400), endOf(lines.at(-1) ?? "", 400)].map(prose);
  const closing = lines.slice(-3, -1).flatMap((line) => (isItem(line) ? [] : prose(endOf(line, 400))));
  return edges.some((line) => INVITATION.test(line)) || [...edges, ...closing].some(asksForChoice);
}

/** An assistant writes its own notes in the middle of any talk. */
const changesProject = (call: Item["call"]): boolean =>
  !!call && !filesEdited(call).every((path) => NOTES_FILE.test(path));

const isAnswer = ({ role, slot }: Item): boolean =>
  role === "assistant" && slot.kind === "text" && !isSilence(slot.text);

/** The latest turns, newest first, each with its items newest first. They end where the agent was at work. */
function* talkOf({ items, messages, replies }: History): Generator<{ items: Item[]; byHost: boolean }> {
  let [turn, callsAtEnd] = [[] as Item[], replies.length];
  for (let at = items.length - 1; at >= 0; at -= 1) {
    const item = items[at] as Item;
    if (callsAtEnd - item.calls > TALK_CALLS || changesProject(item.call)) {
      const opener = (messages as Message[]).findLast(
        (message, index) => index <= item.message && message?.role === "user",
      );
      return yield { items: turn, byHost: !!opener && isFromHost(opener) };
    }
    turn.push(item);
    if (item.role !== "user" || items[at - 1]?.message === item.message) continue;
    yield { items: turn, byHost: isFromHost(messages[item.message] as Message) };
    [turn, callsAtEnd] = [[], item.calls];
  }
}

/**
 * What the user may still be talking about: their latest look-ups and documents, the last answer, and the last lists to
 * choose from. Once the agent has gone to work, that is over. `isAsking`: the new message is not yet in the history.
 */
export function inConversation(history: History, isAsking: boolean): Set<Item> {
  const staying = new Set<Item>();
  let [since, announcements, offered] = [Number(isAsking), 0, 0];
  for (const { items, byHost } of talkOf(history)) {
    if (since > ASIDES_BEFORE_A_CHOICE) break;
    const isHeard = !byHost || (items.some(isAnswer) && ++announcements <= ANNOUNCEMENTS);
    // What a heartbeat read is its own instructions, more often than not.
    const isTopic = (item: Item) => isLookUp(item) || (!byHost && isDocument(item));
    for (const item of since > 0 && isHeard ? items : []) {
      const offers: boolean = offered < OFFERS && isAnswer(item) && isOffer(item);
      offered += Number(offers);
      if (offers || (isAnswer(item) ? since === 1 : since <= FOLLOW_UPS && isTopic(item))) staying.add(item);
    }
    since += Number(!byHost);
  }
  return staying;
}
