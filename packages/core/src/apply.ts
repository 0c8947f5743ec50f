/** The edits that `plan` can ask for, and how each is made. */
import { type ValuePath, withLeaf } from "./history/leaves.ts";
import { type Block, blocksOf, isImage, type Message, type TextBlock, type ToolCall } from "./messages.ts";
import { THINKING_PLACEHOLDER } from "./pointer.ts";

/** Positions are those of the history as it came, so no edit depends on another. */
export type Edit =
  /** A text, an image or, with `path`, a string in a call's arguments. */
  | { kind: "replace"; message: number; block: number; path?: ValuePath; text: string }
  | { kind: "drop"; message: number; block: number }
  | { kind: "insert"; before: number; messages: Message[] }
  /** `gone` has a 1 for each message that leaves. */
  | { kind: "fold"; before: number; messages: Message[]; gone: Uint8Array };

/** The edits that a host can take besides `replace`, which every host can. */
export type EditSupport = Record<Exclude<Edit["kind"], "replace">, boolean>;

function withText(block: Block, text: string, path: ValuePath | undefined): object {
  if (path) return { ...block, arguments: withLeaf((block as ToolCall).arguments, path, text) };
  if (!isImage(block)) return { ...block, text };
  const { data: _data, mimeType: _mimeType, ...rest } = block;
  return { ...rest, type: "text", text };
}

function withBlocks(message: Message, blocks: (Block | undefined)[]): Message {
  const content = blocks.filter((block) => block !== undefined);
  if (content.length === 0) return { ...message, content: [{ type: "text", text: THINKING_PLACEHOLDER }] };
  return { ...message, content: typeof message.content === "string" ? (content[0] as TextBlock).text : content };
}

/** The messages to send. Whatever no edit touches is the caller's own object. */
export function apply(messages: readonly Message[], edits: readonly Edit[]): Message[] {
  const edited = new Map<number, (Block | undefined)[]>();
  for (const edit of edits) {
    if (edit.kind === "insert" || edit.kind === "fold") continue;
    const blocks = edited.get(edit.message) ?? [...blocksOf(messages[edit.message] as Message)];
    blocks[edit.block] =
      edit.kind === "drop" ? undefined : (withText(blocks[edit.block] as Block, edit.text, edit.path) as Block);
    edited.set(edit.message, blocks);
  }
  const added = new Map<number, Message[]>();
  for (const edit of edits)
    if ("before" in edit) added.set(edit.before, [...(added.get(edit.before) ?? []), ...edit.messages]);
  const gone = edits.find((edit) => edit.kind === "fold")?.gone;
  const result: Message[] = [];
  for (let index = 0; index <= messages.length; index += 1) {
    if (added.has(index)) result.push(...(added.get(index) ?? []));
    if (index === messages.length || gone?.[index]) continue;
    const blocks = edited.get(index);
    result.push(blocks ? withBlocks(messages[index] as Message, blocks) : (messages[index] as Message));
  }
  return result;
}
