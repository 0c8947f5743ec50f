/** What a fold's pointer stands for: its steps word for word, with each long text behind a pointer of its own. */
import { labelOf } from "../history/describe-history.ts";
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import { visitLeaves } from "../history/leaves.ts";
import { toStore } from "../history/scan.ts";
import type { Step } from "../history/steps.ts";
import { type Block, blocksOf, isThinking, isToolCall, type Message, type ToolCall } from "../messages.ts";
import { pointerOf, type StoredItem, stubHeader } from "../pointer.ts";
import { clip, countLines, plural } from "../text.ts";

/** A longer text is better fetched alone. */
const INLINE_CHARS = 1000;

/** Opens the label of a record. A tool's output can read like one, but has its call's label. */
export const RECORD_LABEL = "folded steps ";

/** A record's first line names the record before it. Stored records are read by it, so it can never change. */
const HEADER = /^\[contextclaw: steps \d+ to \d+, word for word\.( Earlier steps: (cc_[0-9a-f]{12})\.)?\]\n/;

/** Undefined for a text that is no record. `text` is the record without the pointer to the earlier one. */
export function readRecord(original: string): { text: string; earlier: string | undefined } | undefined {
  const [header, link = "", earlier] = HEADER.exec(original) ?? [];
  return header === undefined ? undefined : { text: original.replace(link, ""), earlier };
}

/** The use of a tool that the provider ran itself, its result, or a text that cites one. */
const PROVIDERS_OWN =
  /^(?:native:)?(?:server_tool_use|mcp_tool_\w+|\w*(?:web_search|web_fetch|code_execution)\w*|(?:output_)?text)$/;

/** Such a block as the provider wrote it, if the engine has that. A dialect hands it over in `native`. */
export function providersBlock(block: Block): unknown {
  if (!PROVIDERS_OWN.test(block.type)) return undefined;
  return block.type.startsWith("native:") ? (block as { native?: unknown }).native : block;
}

const hasOwnPointer = ({ slot }: Item): boolean =>
  slot.isStub || slot.kind === "image" || slot.text.length > INLINE_CHARS;

export class RecordWriter {
  /** The originals that the record points to, and that are not stored yet. */
  readonly items = new Map<string, StoredItem>();
  /** All that it points to. */
  readonly ids = new Set<string>();
  readonly #lines: string[] = [];
  readonly #history: History;

  constructor(history: History) {
    this.#history = history;
  }

  addHeading(heading: string): void {
    this.#lines.push(`\n## ${heading}`);
  }

  addText(title: string, text: string): void {
    this.#lines.push(`### ${title}`, text);
  }

  addStep({ messages, items, kind }: Step): void {
    for (const index of messages) {
      const message = this.#history.messages[index] as Message;
      const own = items.filter((item) => item.message === index);
      for (const item of own) {
        const block = blocksOf(message)[item.slot.block];
        if (!block || item.slot.kind === "argument") continue;
        if (isToolCall(block)) this.addText(`Call: ${block.name}`, this.#argumentsOf(block, item, own));
        else if (isThinking(block) && block.thinking) this.addText("Thinking", block.thinking);
        else if (item.slot.kind === "text" || item.slot.kind === "image")
          this.addText(titleOf(item, kind), this.#textOf(item));
        else if (providersBlock(block)) this.addText("From the provider", JSON.stringify(providersBlock(block)));
      }
      for (const note of Array.isArray(message.notes) ? message.notes : []) this.addText("From the host", note);
    }
  }

  finish(steps: { first: number; last: number }, earlier: string | undefined): StoredItem {
    const link = earlier ? ` Earlier steps: ${earlier}.` : "";
    const text = `[contextclaw: steps ${steps.first} to ${steps.last}, word for word.${link}]\n${this.#lines.join("\n")}\n`;
    const original = { kind: "text" as const, text };
    const label = `${RECORD_LABEL}${steps.first} to ${steps.last}`;
    return { id: pointerOf(original), type: "tool-generic", label, onlyCopy: false, original };
  }

  #argumentsOf(call: ToolCall, { slot }: Item, items: Item[]): string {
    const bulky = items.filter((item) => item.slot.block === slot.block && item.slot.path);
    const byPath = new Map(bulky.map((item) => [item.slot.path?.join("\0"), item]));
    const lines: string[] = [];
    visitLeaves(
      call.arguments,
      (leaf, path) => {
        const item = byPath.get(path.join("\0"));
        lines.push(`${path.join(".")}: ${item ? this.#textOf(item) : String(leaf)}`);
      },
      (rest, path) => path.length > 0 && lines.push(`${path.join(".")}: ${JSON.stringify(rest)}`),
    );
    return lines.join("\n");
  }

  #textOf(item: Item): string {
    const { slot, what } = item;
    if (!hasOwnPointer(item)) return slot.text;
    this.ids.add(slot.id);
    if (slot.isStub) return slot.text;
    const label = labelOf(item);
    this.items.set(slot.id, toStore(slot, { type: what.type, label }));
    const size = slot.kind === "image" ? "image" : plural(countLines(slot.text), "line");
    return stubHeader(slot.id, `${clip(label, 80)}, ${size}`);
  }
}

function titleOf({ role, what }: Item, kind: Step["kind"]): string {
  if (kind !== "reply") return "From the host";
  if (role === "assistant") return "You";
  return what.failed ? `Result (${what.exitCode ? `exit ${what.exitCode}` : "failed"})` : "Result";
}
