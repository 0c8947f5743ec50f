/**
 * A summary and a sub-agent's task are written by one conversation and open another. Clients wrap and trim them, so
 * they are known again by their sentences.
 */
import { blocksOf, describeCall, isToolCall, type Message, textOf } from "@contextclaw/core";
import { type Native, objectOf, stringOf } from "@contextclaw/wire";
import { digest } from "./fingerprint.ts";

export interface Handover {
  kind: "summary" | "task";
  /** Digests of its last sentences. */
  marks: string[];
}

const BETWEEN_SENTENCES = /\n|<\/?[\w-]+>|(?<=[.!?])\s|(?<=[。！？])/;
/** Clients leave out what the summariser wrote to prepare. */
const NOTES_TO_SELF = /^\s*<(analysis|scratchpad)>.*?<\/\1>/s;
const MARKS = 3;
/** Only a sentence's end counts, since a client may put a label before the first. */
const MARK_CHARS = 60;
/** Two conversations can well come to the same short text. */
const SHORTEST = { sentence: 20, text: 80 };
const LONGEST_OPENING = 200_000;

const sentencesOf = (text: string): string[] =>
  text
    .split(BETWEEN_SENTENCES)
    .map((sentence) => sentence.trim().slice(-MARK_CHARS))
    .filter(Boolean);

/** `given` are the marks of the writer's own opening. Instructions and templates open other conversations too. */
function handoverOf(kind: Handover["kind"], text: string, isCertain: boolean, given: () => Set<string>): Handover[] {
  if (!isCertain && text.length < SHORTEST.text) return [];
  const known = given();
  const sentences = sentencesOf(text.replace(NOTES_TO_SELF, "")).filter((sentence) => !known.has(digest(sentence)));
  const telling = sentences.filter(({ length }) => length >= SHORTEST.sentence);
  const marks = (isCertain && telling.length === 0 ? sentences : telling).slice(-MARKS).map(digest);
  return marks.length > 0 ? [{ kind, marks }] : [];
}

/** OpenAI's summary, which only its server can read. */
const sealedIn = (item: unknown): string[] =>
  /^compaction/.test(stringOf(objectOf(item).type)) ? [digest(stringOf(objectOf(item).encrypted_content))] : [];

/** What of a reply may open another conversation. `isSummary` says that the client asked for one. */
export function handoversIn(reply: Message, isSummary: boolean, given: () => Set<string>): Handover[] {
  const sealed = blocksOf(reply).flatMap((block) => sealedIn(objectOf(block).native));
  if (sealed.length > 0) return [{ kind: "summary", marks: sealed }];
  const calls = blocksOf(reply).filter(isToolCall);
  if (calls.length === 0) return handoverOf("summary", textOf(reply), isSummary, given);
  return calls
    .filter((call) => describeCall(call).holds === "report")
    .flatMap((call) => {
      const [longest = ""] = Object.values(call.arguments)
        .map(stringOf)
        .sort((a, b) => b.length - a.length);
      return handoverOf("task", stringOf(call.arguments.prompt) || longest, true, given);
    });
}

/** The marks of all that a history holds before its first reply. */
export function openingMarks(messages: readonly Message[], natives: readonly Native[]): Set<string> {
  const firstReply = messages.findIndex(({ role }) => role === "assistant");
  const opening = messages.slice(0, firstReply < 0 ? undefined : firstReply).filter(({ role }) => role === "user");
  const sentences = sentencesOf(opening.map(textOf).join("\n").slice(-LONGEST_OPENING));
  return new Set([...sentences.map(digest), ...natives.flatMap(sealedIn)]);
}

export const isQuoted = ({ marks }: Handover, opening: Set<string>): boolean =>
  2 * marks.filter((mark) => opening.has(mark)).length > marks.length;
