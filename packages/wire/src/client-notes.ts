/**
 * Claude Code ends a tool result with notes of its own, such as a message that the user sent meanwhile. They are no
 * output of the tool: the engine is not shown them, and they follow whatever takes the output's place.
 */
import { isText } from "@contextclaw/core";
import type { Part } from "./dialect/parts.ts";
import type { Filling } from "./protocol.ts";

const [OPENING, CLOSING] = ["<system-reminder>", "</system-reminder>"];

function outputOf(text: string): string {
  let output = text;
  while (output.trimEnd().endsWith(CLOSING) && output.includes(OPENING)) {
    output = output.slice(0, output.lastIndexOf(OPENING)).trimEnd();
  }
  return output;
}

export function splitNotes(whole: Part[]): { parts: Part[]; notes: string } {
  const last = whole.at(-1);
  if (!last || !isText(last.block)) return { parts: whole, notes: "" };
  const text = outputOf(last.block.text);
  const notes = last.block.text.slice(text.length);
  if (!notes) return { parts: whole, notes };
  if (!text) {
    const before = splitNotes(whole.slice(0, -1));
    return { parts: before.parts, notes: `${before.notes}\n${notes}` };
  }
  const output: Part = {
    block: Object.assign({}, last.block, { text }),
    write: (changed) =>
      changed && isText(changed) ? last.write(Object.assign({}, changed, { text: changed.text + notes })) : [],
  };
  return { parts: whole.with(-1, output), notes };
}

export function withNotes(content: Filling["content"], notes: string): Filling["content"] {
  if (!notes) return content;
  const last = content.at(-1);
  return last && isText(last)
    ? content.with(-1, { ...last, text: last.text + notes })
    : [...content, { type: "text", text: notes }];
}

export const eachNoteIn = (notes: string): string[] =>
  notes.split(OPENING).flatMap((note) => (note.trim() ? OPENING + note.trimEnd() : []));
