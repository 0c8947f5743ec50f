/** Cuts the recall tool's answer into pages, each of which keeps untrusted text in its envelope. */
import { ContextClawError, type ImageBlock, plural, startOf, type ToolAnswer } from "@contextclaw/core";
import { inEnvelope, isSealed } from "./envelope.ts";

/** Below the smallest size at which OpenClaw cuts a tool result, with room for a heading and an envelope. */
const PAGE_CHARS = 14_000;
const FRAME_CHARS = 400;

/** What one item adds to an answer. */
export interface Section {
  /** Our own words, which stay outside the envelope. */
  heading?: string;
  text: string;
  image?: ImageBlock;
  isUntrusted?: boolean;
  /** The text is all of its original, and so has the envelope that it came in. */
  isWhole?: boolean;
}

export const fitOnePage = (sections: Section[]): boolean => paginate(sections).length === 1;

function cut(section: Section): Section[] {
  const { text } = section;
  if (text.length <= PAGE_CHARS) return [section];
  const pieces: Section[] = [];
  for (let at = 0; at < text.length; ) {
    let piece = startOf(text.slice(at, at + PAGE_CHARS + 1), PAGE_CHARS);
    const lineEnd = piece.lastIndexOf("\n") + 1;
    if (at + piece.length < text.length && lineEnd > PAGE_CHARS / 2) piece = piece.slice(0, lineEnd);
    pieces.push({ ...section, text: piece, isWhole: false });
    at += piece.length;
  }
  return pieces;
}

function paginate(sections: Section[]): Section[][] {
  const pages: Section[][] = [];
  let room = 0;
  for (const section of sections) {
    for (const [at, piece] of cut(section).entries()) {
      if (at > 0 || piece.text.length >= room) {
        pages.push([]);
        room = PAGE_CHARS;
      }
      pages.at(-1)?.push(piece);
      room -= piece.text.length + FRAME_CHARS;
    }
  }
  return pages;
}

function render({ heading, text, isUntrusted, isWhole }: Section): string {
  const body = isUntrusted && !(isWhole && isSealed(text)) ? inEnvelope(text) : text;
  return [heading, body].filter(Boolean).join("\n");
}

/** `subject` says what the pages are of. */
export function pageOf(sections: Section[], subject: string, page: number): ToolAnswer["content"] {
  const pages = paginate(sections);
  const shown = pages[page - 1];
  if (!shown)
    throw new ContextClawError("INVALID_INPUT", `There is no page ${page}: it has ${plural(pages.length, "page")}.`);
  const next = page < pages.length ? ` For more, call again with page ${page + 1}.` : "";
  const footer = pages.length > 1 ? `\n[contextclaw: page ${page} of ${pages.length} of ${subject}.${next}]` : "";
  const text = shown.map(render).join("\n\n") + footer;
  return [...(text ? [{ type: "text" as const, text }] : []), ...shown.flatMap(({ image }) => image ?? [])];
}
