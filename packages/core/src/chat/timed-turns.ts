/** Turns that the host starts on a timer, such as heartbeats, and which of them are worth keeping. */
import { type Block, blocksOf, isText, isToolCall, type Message, textOf } from "../messages.ts";
import { findProfile } from "../models/find-profile.ts";
import { effectOf } from "../tools/effects.ts";
import { HOST_TURN, isSilence, TIMED_TURN } from "../tools/host-text.ts";

/** Each turn from its user message on. What comes before the first is a turn of its own. */
export function splitTurns<M extends Message>(messages: readonly M[]): M[][] {
  const turns: M[][] = [];
  for (const message of messages) {
    if (message?.role === "user" || turns.length === 0) turns.push([]);
    turns.at(-1)?.push(message);
  }
  return turns;
}

const isTimedBlock = (block: Block | undefined): boolean =>
  block !== undefined && isText(block) && TIMED_TURN.opening.test(block.text);

/** A host joins the messages that got no reply to the next one, so it is the last block that starts the turn. */
export const opensTimedTurn = (message: Message | undefined): boolean =>
  message?.role === "user" && isTimedBlock(blocksOf(message).at(-1));

/**
 * Tells, turn by turn, which timed ones found nothing: they said nothing, and only looked. Whether a command or a
 * script changes anything cannot be known, but one that an earlier silent turn ran too is a routine check.
 */
export function createIdleTest(): (turn: readonly Message[]) => boolean {
  const routine = new Set<string>();
  return (turn) => {
    if (!opensTimedTurn(turn[0])) return false;
    const replies = turn.filter((message) => message?.role === "assistant");
    const calls = replies.flatMap(blocksOf).filter(isToolCall);
    const last = replies.at(-1);
    const reports = calls.some(({ name }) => name === TIMED_TURN.reportTool);
    if (last && !reports && !blocksOf(last).some(isToolCall) && !isSilence(textOf(last))) return false;
    const effects = calls.map(effectOf).filter((effect) => effect !== "looks");
    const isIdle = effects.every((effect) => effect !== "acts" && routine.has(effect.sameAs));
    for (const effect of effects) if (effect !== "acts") routine.add(effect.sameAs);
    const hasNews = turn.some((message) => message?.role === "custom" && message.customType !== HOST_TURN.customType);
    return isIdle && !hasNews;
  };
}

/** Claude binds thinking to the view that it was made over, and refuses it in any other. */
export function withoutBoundThinking(message: Message): Message[] {
  const blocks = blocksOf(message);
  const content = blocks.filter((block) => block?.type !== "thinking" && block?.type !== "redacted_thinking");
  if (content.length === blocks.length || findProfile(message).staleThinking !== "refused") return [message];
  return content.length > 0 ? [{ ...message, content }] : [];
}

/** Without the prompts of idle turns that the host has joined to it. */
function withoutIdlePrompts(opener: Message, isIdle: boolean): Message[] {
  const blocks = blocksOf(opener);
  const content = blocks.filter((block, at) => !isTimedBlock(block) || (!isIdle && at === blocks.length - 1));
  if (content.length === blocks.length) return [opener];
  // A joined message has the fields of its last part, which would make the user's words look like the host's.
  const { provenance, ...fields } = opener;
  return content.length > 0 ? [{ ...(isIdle ? fields : opener), content }] : [];
}

export interface WithoutIdle {
  messages: readonly Message[];
  /** The first of them that is changed, or follows one that has left. */
  firstEdit?: number;
}

/** `goesOn` says that the last turn is still running. The timed turns that stay had a brief, so their thinking goes. */
export function withoutIdleTurns(given: readonly Message[], goesOn: boolean): WithoutIdle {
  const isIdleTurn = createIdleTest();
  const turns = splitTurns(given);
  const messages = turns.flatMap((turn) => {
    const [opener, ...rest] = turn as [Message, ...Message[]];
    if (opener?.role !== "user" || !blocksOf(opener).some(isTimedBlock)) return turn;
    const isIdle = isIdleTurn(turn) && !(goesOn && turn === turns.at(-1));
    const steps = isIdle ? [] : opensTimedTurn(opener) ? rest.flatMap(withoutBoundThinking) : rest;
    return [...withoutIdlePrompts(opener, isIdle), ...steps];
  });
  const firstEdit = given.findIndex((message, index) => message !== messages[index]);
  return firstEdit < 0 ? { messages: given } : { messages, firstEdit };
}
