/** The forms in which a brief can show the parts of a conversation. */
import { excerptWithin } from "../digest/lines.ts";
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import type { Step } from "../history/steps.ts";
import { blocksOf, isToolCall, type Message, textOf } from "../messages.ts";
import { endOf, startOf } from "../text.ts";
import { estimateTokens } from "../tokens.ts";
import { isSilence } from "../tools/host-text.ts";
import { isStanding, standingWords } from "./standing.ts";
import { withoutBoundThinking } from "./timed-turns.ts";
import { type Turn, USER_MESSAGE_TOKENS } from "./turns.ts";

/** The most of a brief that one thing may take. */
const SHARE = { summary: 0.25, index: 0.2, oneText: 0.125 };
const CHARS_PER_TOKEN = 3.5;
/** An older request that sets a rule is cut down to the rule from this length on. */
const SHORT_REQUEST_CHARS = 400;

/** The headings under which a host's summary lists what still binds. */
const STANDING_HEADING = /^#+ .*(?:constraint|rule|preference|decision|todo|pending|next)/i;

export interface PartOptions {
  /** The size of the whole brief. */
  tokens: number;
  canRecall: boolean;
  isPinned(item: Item): boolean;
}

/** The message at `index` of the history, as it is shown. */
export interface Part {
  index: number;
  message: Message;
  tokens: number;
}

const sizeOf = (parts: Iterable<Part>): number => [...parts].reduce((sum, { tokens }) => sum + tokens, 0);

function byMessage(items: Item[]): [number, Item[]][] {
  const groups = new Map<number, Item[]>();
  for (const item of items) {
    const group = groups.get(item.message) ?? [];
    group.push(item);
    groups.set(item.message, group);
  }
  return [...groups];
}

export class PartWriter {
  readonly #history: History;
  readonly #options: PartOptions;
  readonly pointedTo = new Set<Item>();

  constructor(history: History, options: PartOptions) {
    this.#history = history;
    this.#options = options;
  }

  chars(share: keyof typeof SHARE): number {
    return Math.floor(this.#options.tokens * SHARE[share] * CHARS_PER_TOKEN);
  }

  /** The system prompt whole, and of a summary first the lines that still bind. */
  preamble({ items }: Turn): Part[] {
    return byMessage(items).flatMap(([index, own]) => {
      const message = this.#history.messages[index] as Message;
      if (message.role === "system" || message.role === "developer") return { index, message, tokens: 0 };
      if (message.summary === undefined) return [];
      const summary = this.#summary(message.summary, own.at(-1) as Item);
      return { index, message: { ...message, summary }, tokens: estimateTokens(summary) };
    });
  }

  #summary(text: string, item: Item): string {
    if (text.length <= this.chars("summary")) return text;
    const lines = text.split("\n");
    let heading = "";
    const underHeading = [...lines.keys()].filter((at) => {
      if (lines[at]?.startsWith("#")) heading = lines[at];
      return STANDING_HEADING.test(heading);
    });
    const standing = [...lines.keys()].filter((at) => isStanding(lines[at] ?? ""));
    const kept = excerptWithin(lines, [...standing, ...underHeading, ...lines.keys()], this.chars("summary"));
    return `${kept}\n${this.#omission(item, "the rest")}`;
  }

  /** The user's words in a turn: the message, and their answers to a question tool. */
  request({ items, first, steps }: Turn, rule?: string): Part[] {
    const own = items.filter(({ message }) => message === first);
    const answers = steps.filter((step) => step.items.some(({ what }) => what.holds === "answers"));
    return [
      ...this.#shortened(own, rule).map((part) => ({ ...part, tokens: part.tokens + USER_MESSAGE_TOKENS })),
      ...answers.flatMap((step) => this.whole(step.items)),
    ];
  }

  /** Empty unless the user has set a rule in this turn. */
  standing(turn: Turn): Part[] {
    const rule = standingWords(turn.request);
    if (rule) return this.request(turn, turn.request.length > SHORT_REQUEST_CHARS ? rule : undefined);
    const isRule = ({ what, slot }: Item) => what.holds === "answers" && standingWords(slot.text);
    return turn.items.some(isRule) ? this.request(turn) : [];
  }

  pinned(turn: Turn): Part[] {
    const pinned = new Set(turn.items.filter(this.#options.isPinned).map(({ message }) => message));
    if (pinned.size === 0) return [];
    const steps = turn.steps.filter(({ messages }) => messages.some((index) => pinned.has(index)));
    const shown = new Set([...pinned, ...steps.flatMap(({ messages }) => messages)]);
    return [...this.request(turn), ...this.whole(turn.items.filter(({ message }) => shown.has(message)))];
  }

  /** The last step that told the user anything, or may have, through a tool such as `message`. */
  lastSpoken({ steps }: Turn): Step | undefined {
    return steps.findLast(({ kind, messages, items }) => {
      const reply = this.#history.messages[messages[0] ?? -1] as Message;
      if (kind !== "reply") return false;
      return blocksOf(reply).some(isToolCall)
        ? items.some(({ call }) => call?.kind === "other")
        : !isSilence(textOf(reply));
    });
  }

  /** What was said, or else what was done last. A call comes with its result. */
  answer(turn: Turn): Part[] {
    const step = this.lastSpoken(turn) ?? turn.steps.findLast(({ messages }) => messages.length > 1);
    if (!step) return [];
    if (step.messages.length === 1) return this.#shortened(step.items);
    const parts = this.whole(step.items);
    return sizeOf(parts) * CHARS_PER_TOKEN <= this.chars("oneText") ? parts : [];
  }

  /** Without the context that the host added, which is out of date. */
  whole(items: Item[]): Part[] {
    const current = items.filter(({ what }) => !what.isContext);
    return byMessage(current).flatMap(([index, own]) =>
      withoutBoundThinking(this.#history.messages[index] as Message).map((message) => ({
        index,
        message,
        tokens: own.reduce((sum, { slot }) => sum + slot.tokens, message.role === "user" ? USER_MESSAGE_TOKENS : 0),
      })),
    );
  }

  /** One message without its images, and with its texts cut to their two ends, or to `excerpt`. */
  #shortened(items: Item[], excerpt?: string): Part[] {
    const limit = this.chars("oneText");
    const cut = (item: Item, text: string) =>
      text.length <= limit * 1.2
        ? text
        : `${startOf(text, (limit * 2) / 3)}\n${this.#omission(item, "middle")}\n${endOf(text, limit / 3)}`;
    const longest = items.toSorted((a, b) => b.slot.text.length - a.slot.text.length).find(isWords);
    const texts =
      excerpt && longest
        ? [cut(longest, excerpt), this.#omission(longest, "the rest")]
        : items.flatMap((item) => {
            if (item.slot.kind === "image") return this.#omission(item, "image");
            return isWords(item) ? cut(item, item.slot.text) : [];
          });
    const index = items[0]?.message ?? -1;
    const message = this.#history.messages[index];
    if (!message || texts.length === 0) return [];
    const content = texts.map((text) => ({ type: "text", text }));
    return [{ index, message: { ...message, content }, tokens: estimateTokens(texts.join("\n")) }];
  }

  #omission(item: Item, what: string): string {
    this.pointedTo.add(item);
    return `[contextclaw: ${what} omitted${this.#options.canRecall ? `, see ${item.slot.id}` : ""}]`;
  }
}

const isWords = ({ slot }: Item): boolean => slot.kind === "text" && slot.text !== "";
