/** The ways in which a piece of a native message is shown to the engine, and takes a change back. */
import {
  type Block,
  type ImageBlock,
  isText,
  isThinking,
  isToolCall,
  type TextBlock,
  type ToolCall,
} from "@contextclaw/core";
import type { Patch, Path } from "./patches.ts";

export interface Part {
  block: Block;
  /** Called only if the engine changed the block, or dropped it (undefined). */
  write(changed: Block | undefined): Patch[];
}

/** A text at `path`. `holder` is what goes if the engine folds the text into another block. */
export function textPart(text: string, path: Path, holder: Path = path.slice(0, -1)): Part {
  return {
    block: { type: "text", text } as TextBlock,
    write(changed) {
      if (!changed) return [{ path: holder, value: undefined }];
      return isText(changed) ? [{ path, value: changed.text }] : [];
    },
  };
}

/** Any block that the engine may turn into text. `asText` makes the native value that then takes its place. */
export function replaceablePart(block: TextBlock | ImageBlock, path: Path, asText: (text: string) => unknown): Part {
  return {
    block,
    write(changed) {
      if (!changed) return [{ path, value: undefined }];
      return isText(changed) ? [{ path, value: asText(changed.text) }] : [];
    },
  };
}

/** `paths` are all the places that hold the arguments; `encode` is for those that hold them as a string. */
export function callPart(
  call: Omit<ToolCall, "type">,
  paths: Path[],
  encode: (value: ToolCall["arguments"]) => unknown = (value) => value,
): Part {
  return {
    block: { type: "toolCall", ...call } as ToolCall,
    write: (changed) =>
      changed && isToolCall(changed) ? paths.map((path) => ({ path, value: encode(changed.arguments) })) : [],
  };
}

/** Thinking is kept whole or dropped. Where it was all of a reply, the engine leaves a short text, for `asText`. */
export function thinkingPart(
  thinking: string,
  thinkingSignature: string | undefined,
  path: Path,
  asText?: (text: string) => unknown,
): Part {
  return {
    block: { type: "thinking", thinking, thinkingSignature } as Block,
    write(changed) {
      if (changed && isThinking(changed)) return [];
      return [{ path, value: changed && isText(changed) ? asText?.(changed.text) : undefined }];
    },
  };
}

/** Tells the engine that the provider checks this part, or holds its own copy of it, so that it is never edited. */
export const signed = (part: Part): Part => ({
  block: { ...part.block, signature: "native" } as Block,
  write: () => [],
});

/** Something that the engine must leave alone. The prefix keeps it from taking the type for one of its own. */
export const opaquePart = (type: unknown, native?: unknown): Part => ({
  // Hidden from all that walks a block, so that only a fold reads it, to save it.
  block: Object.defineProperty({ type: `native:${type}` }, "native", { value: native }),
  write: () => [],
});

/** Anthropic's and OpenAI's. */
const FIELDS = ["cache_control", "prompt_cache_breakpoint"];

/** The cache markers of blocks, for the block that takes their place. Of several, the last counts. */
export const cacheMarkersOf = (...blocks: Record<string, unknown>[]): Record<string, unknown> =>
  Object.fromEntries(
    blocks.flatMap((block) => FIELDS.flatMap((field) => (block[field] ? [[field, block[field]]] : []))),
  );
