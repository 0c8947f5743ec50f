import { type ImageBlock, isText } from "@contextclaw/core";
import { cacheMarkersOf, callPart, opaquePart, type Part, replaceablePart, textPart } from "./dialect/parts.ts";
import type { Path } from "./dialect/patches.ts";
import { type Json, objectsOf, parseObject, stringOf } from "./json.ts";
import type { Filling } from "./protocol.ts";

/** How a protocol spells text and images. */
export interface Spelling {
  textType: string;
  /** Undefined for any other block, and for an image that is given by address. */
  imageIn(block: Json): ImageBlock | undefined;
  spellImage(image: ImageBlock): Json;
}

export function blockPart(block: Json, path: Path, spelling: Spelling): Part {
  // Citations and annotations point into the text, so it must stay as it is.
  const cited = objectsOf(block.citations ?? block.annotations).length > 0;
  if (typeof block.text === "string" && /^(input_|output_)?text$/.test(stringOf(block.type)) && !cited) {
    return textPart(block.text, [...path, "text"]);
  }
  const image = spelling.imageIn(block);
  if (!image) return opaquePart(block.type, block);
  return replaceablePart(image, path, (text) => ({ type: spelling.textType, text, ...cacheMarkersOf(block) }));
}

export function contentParts(content: unknown, path: Path, spelling: Spelling): Part[] {
  if (typeof content === "string") return content ? [textPart(content, path, path)] : [];
  return objectsOf(content).map((block, at) => blockPart(block, [...path, at], spelling));
}

/** A call whose arguments are JSON in a string or, for a free-form tool, any text in `input`. */
export function textCallPart(id: unknown, { name, arguments: json, input }: Json, path: Path): Part {
  const call = { id: stringOf(id), name: stringOf(name) };
  const parsed = json === "" ? {} : parseObject(stringOf(json));
  if (parsed) return callPart({ ...call, arguments: parsed }, [[...path, "arguments"]], JSON.stringify);
  const field = json === undefined ? "input" : "arguments";
  return callPart({ ...call, arguments: { input: json ?? input } }, [[...path, field]], (changed) => changed.input);
}

/** The value that takes the place of `old`. A cache marker inside it moves to the end. */
export function spellContent(content: Filling["content"], old: unknown, spelling: Spelling): string | Json[] {
  if (!Array.isArray(old) && content.every(isText)) return content.map((block) => block.text).join("\n");
  return content.map((block, at) => ({
    ...(isText(block) ? { type: spelling.textType, text: block.text } : spelling.spellImage(block)),
    ...(at === content.length - 1 && cacheMarkersOf(...objectsOf(old))),
  }));
}
