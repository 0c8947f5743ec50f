/** A history as a chat: who started each turn, with what words, and what followed. */
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import { isFromHost, type Step } from "../history/steps.ts";
import { type Message, textOf } from "../messages.ts";

/** What a host adds to each message of the user's as it sends it: the date, for one. */
export const USER_MESSAGE_TOKENS = 20;

export interface Turn {
  /** Indexes of its first and its last message. */
  first: number;
  last: number;
  request: string;
  byHost: boolean;
  items: Item[];
  steps: Step[];
}

/** One turn for each user message. `opening` has what comes before the first. */
export function readTurns({ messages, items, steps }: History): { opening: Turn; turns: Turn[] } {
  const opening: Turn = { first: 0, last: -1, request: "", byHost: true, items: [], steps: [] };
  const turns: Turn[] = [];
  const turnAt: Turn[] = [];
  for (const [index, message] of (messages as Message[]).entries()) {
    if (message?.role === "user") {
      const [request, byHost] = [textOf(message), isFromHost(message)];
      turns.push({ first: index, last: index, request, byHost, items: [], steps: [] });
    }
    const turn = turns.at(-1) ?? opening;
    turn.last = index;
    turnAt.push(turn);
  }
  for (const item of items) turnAt[item.message]?.items.push(item);
  for (const step of steps) turnAt[step.messages[0] ?? -1]?.steps.push(step);
  return { opening, turns };
}
