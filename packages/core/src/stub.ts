import { RECALL_TOOL_NAME } from "./pointer.ts";

/** No stub is longer, so a longer text that starts like one is content. */
export const MAX_STUB_CHARS = 6000;

const OPENING = `[${RECALL_TOOL_NAME} `;
const HEADER = /^\[contextclaw_recall (cc_[0-9a-f]{12}): /;

/** Stands in for a reply that held nothing but thinking, since providers refuse an empty one. */
export const THINKING_PLACEHOLDER = "[earlier reasoning omitted]";

export function writeStub(id: string, about: string, digest: string): string {
  return digest ? `${OPENING}${id}: ${about}; excerpt:]\n${digest}` : `${OPENING}${id}: ${about}, omitted]`;
}

/** The same stub without its digest. */
export const bareStub = (stub: string): string => stub.replace(/; excerpt:\]\n.*/s, ", omitted]");

/** The pointer of a text that is a stub. */
export function stubPointer(text: string): string | undefined {
  return text.length <= MAX_STUB_CHARS && text.startsWith(OPENING) ? HEADER.exec(text)?.[1] : undefined;
}
