import { hash } from "node:crypto";

export const RECALL_TOOL_NAME = "contextclaw_recall";

/** What a pointer stands for. Image data is base64. */
export type Original = { kind: "text"; text: string } | { kind: "image"; data: string; mimeType: string };

const POINTERS = /cc_[0-9a-f]{12}/g;

export const isPointer = (text: string): boolean => /^cc_[0-9a-f]{12}$/.test(text);

export const pointersIn = (text: string): string[] => text.match(POINTERS) ?? [];

/** Clients put a prefix before the names of MCP tools. */
export const isRecallTool = (name: string): boolean => name.endsWith(RECALL_TOOL_NAME);

/** SHA-256 in hex. It is the content's address in the store, and its proof against damage. */
export function checksumOf(original: Original): string {
  if (original.kind === "image") return hash("sha256", `\0image\0${original.mimeType}\0${original.data}`);
  // UTF-8 turns every lone surrogate into the same character, and the prefix above must stay unambiguous.
  const plain = original.text.isWellFormed() && !original.text.startsWith("\0");
  return hash("sha256", plain ? original.text : `\0text\0${JSON.stringify(original.text)}`);
}

export const pointerOf = (original: Original): string => `cc_${checksumOf(original).slice(0, 12)}`;
