import type { Message } from "@contextclaw/core";

interface Histories {
  /** All of the conversation, from the transcript. */
  whole: Message[];
  /** Its end, as the host has prepared it for the model. */
  tail: Message[];
  /** What this function, or the host, gave for an earlier turn. */
  previous?: Message[];
}

/** The host rewrites texts and call ids, but never this. A reply is also a safe place to cut: its results follow it. */
const replyKey = (message: Message & { responseId?: string }): string | undefined =>
  message.role === "assistant" && message.timestamp ? `${message.timestamp} ${message.responseId}` : undefined;

const placesOfReplies = (messages: Message[]) =>
  new Map(messages.flatMap((message, index) => (replyKey(message) ? [[replyKey(message), index] as const] : [])));

/** `tail` with what precedes it in `whole`; `tail` itself if nothing is missing, or if the two share no reply. */
export function joinHistory({ whole, tail, previous = [] }: Histories): Message[] {
  const places = placesOfReplies(whole);
  const tailSeam = tail.findIndex((message) => places.has(replyKey(message)));
  const seam = tailSeam < 0 ? 0 : (places.get(replyKey(tail[tailSeam] as Message)) ?? 0);
  if (seam <= tailSeam || seam === 0) return tail;
  return [...asSentBefore(whole, seam, previous), ...tail.slice(tailSeam)];
}

/**
 * `whole` up to `seam`. What was sent before is reused, since the host prepares a message in more ways than
 * `replayable` knows, and any difference would rewrite the cache each time that a message leaves the tail.
 */
function asSentBefore(whole: Message[], seam: number, previous: Message[]): Message[] {
  const sameStart = previous[0]?.role === whole[0]?.role && previous[0]?.timestamp === whole[0]?.timestamp;
  const places = placesOfReplies(sameStart ? previous : []);
  for (let index = seam; index >= 0; index--) {
    const place = places.get(replyKey(whole[index] as Message));
    if (place !== undefined) return [...previous.slice(0, place), ...whole.slice(index, seam)];
  }
  return whole.slice(0, seam);
}
