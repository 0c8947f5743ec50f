import { hash } from "node:crypto";
import type { ContentType } from "./content-type.ts";

export const RECALL_TOOL_NAME = "contextclaw_recall";

/** What a pointer stands for. Image data is base64. */
export type Original = { kind: "text"; text: string } | { kind: "image"; data: string; mimeType: string };

export interface ItemInfo {
  id: string;
  type: ContentType;
  /** What it was: a path, a command or a query. */
  label: string;
  /** The host's transcript does not hold it, because it was removed on arrival. */
  onlyCopy: boolean;
}

export interface StoredItem extends ItemInfo {
  original: Original;
}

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

/** No stub is longer, so a longer text that starts like one is content. */
export const MAX_STUB_CHARS = 6000;

const OPENING = `[${RECALL_TOOL_NAME} `;
const HEADER = /^\[contextclaw_recall (cc_[0-9a-f]{12}): /;

/** How the index of what another agent shared begins. Stored journals are read by it, so it can never change. */
export const INDEX_OPENING = "[contextclaw: index of ";

/** Stands in for a reply that held nothing but thinking, since providers refuse an empty one. */
export const THINKING_PLACEHOLDER = "[earlier reasoning omitted]";

export const stubHeader = (id: string, about: string): string => `${OPENING}${id}: ${about} omitted]`;

/** The header, then the digest and the names that the original mentions, where there are any. */
export const writeStub = (header: string, digest: string, names: string[]): string =>
  [header, digest, names.length > 0 && `mentions ${names.join(" ")}`].filter(Boolean).join("\n");

export function splitStub(stub: string): { header: string; body: string } {
  const [header = ""] = stub.split("\n", 1);
  return { header, body: stub.slice(header.length + 1) };
}

/** The pointer of a text that is a stub. */
export function stubPointer(text: string): string | undefined {
  return text.length <= MAX_STUB_CHARS && text.startsWith(OPENING) ? HEADER.exec(text)?.[1] : undefined;
}

/** How a fold's index begins. The engine knows its own output by it, so it can never change. */
export const FOLD_OPENING = "[contextclaw: the fold ";
