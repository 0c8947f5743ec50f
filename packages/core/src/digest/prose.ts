import { clip, endOf, startOf } from "../text.ts";
import { CHANNEL_METADATA } from "../tools/host-text.ts";

/** A fence that is never closed runs to the end, so that the search for its end is made only once. */
const FENCED = /^```.*\n[\s\S]*?(^```$|$(?![\s\S]))/gm;
const FENCED_CHARS = 1500;
const PASTE_CHARS = 3000;
const PASTE_EDGE_CHARS = 700;

/** A user's message without its channel metadata. */
export const words = (text: string): string => text.replace(CHANNEL_METADATA, "").trim();

/** A user's message without the bulk pasted into it. Both ends stay, because the request is usually at one of them. */
export function aroundPaste(text: string): string {
  const own = words(text);
  const unfenced =
    own.length > 100 * PASTE_CHARS
      ? own
      : own.replace(FENCED, (block, closed) => (closed && block.length > FENCED_CHARS ? "…" : block));
  if (unfenced.length <= PASTE_CHARS) return unfenced;
  return `${startOf(unfenced, PASTE_EDGE_CHARS)}\n…\n${endOf(unfenced, PASTE_EDGE_CHARS)}`;
}

/** A reply's first and last paragraphs, which hold its answer and its question. */
export function gist(text: string): string {
  const paragraphs = text.trim().split(/\n{2,}/);
  const [first = "", last] = [paragraphs[0], paragraphs.slice(1).at(-1)];
  return last === undefined ? clip(first, 600) : `${clip(first, 300)}\n…\n${clip(last, 300)}`;
}
