/** Messages in OpenClaw's shape. Unknown fields, blocks and roles are allowed everywhere, and pass through. */

export interface Block {
  type: string;
}

export interface TextBlock extends Block {
  type: "text";
  text: string;
}

export interface ImageBlock extends Block {
  type: "image";
  data: string;
  mimeType: string;
}

export interface ThinkingBlock extends Block {
  type: "thinking";
  thinking: string;
  thinkingSignature?: string;
}

export interface ToolCall extends Block {
  type: "toolCall";
  id: string;
  name: string;
  arguments: Record<string, unknown>;
}

/** Disjoint token counts: `input` excludes what was read from or written to the cache. */
export interface Usage {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  cost?: { input: number; output: number; cacheRead: number; cacheWrite: number; total: number };
}

export interface Message {
  role: string;
  content?: string | readonly (TextBlock | ImageBlock | ThinkingBlock | ToolCall | Block)[];
  /** Epoch ms. On a reply: when its request started. */
  timestamp?: number;
  toolCallId?: string;
  toolName?: string;
  isError?: boolean;
  model?: string;
  provider?: string;
  api?: string;
  usage?: Usage;
  /** The text of a `compactionSummary`, which has no content. */
  summary?: string;
  /** How OpenClaw marks the messages that it writes itself. */
  customType?: string;
  provenance?: { kind?: string };
  /** Of a tool result: what the host appended to it, which goes wherever the result goes. */
  notes?: string[];
}

export const isText = (block: Block): block is TextBlock =>
  block?.type === "text" && typeof (block as TextBlock).text === "string";

export const isImage = (block: Block): block is ImageBlock =>
  block?.type === "image" && typeof (block as ImageBlock).data === "string";

export const isThinking = (block: Block): block is ThinkingBlock => block?.type === "thinking";

export const isToolCall = (block: Block): block is ToolCall =>
  block?.type === "toolCall" && typeof (block as ToolCall).name === "string";

/** A message's blocks. String content counts as one text block. */
export function blocksOf(message: Message): readonly Block[] {
  const content = message?.content;
  if (typeof content === "string") return [{ type: "text", text: content } as TextBlock];
  return Array.isArray(content) ? content : [];
}

export const textOf = (message: Message): string =>
  blocksOf(message)
    .filter(isText)
    .map((block) => block.text)
    .join("\n");

/** Whether a reply broke off. */
export function hasFailed(reply: Message): boolean {
  const { stopReason } = reply as { stopReason?: string };
  return stopReason === "error" || stopReason === "aborted";
}
