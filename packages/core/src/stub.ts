import { RECALL_TOOL_NAME } from "./pointer.ts";

/** No stub is longer, so a longer text that starts like one is content. */
export const MAX_STUB_CHARS = 6000;

const OPENING = `[${RECALL_TOOL_NAME} `;
const MENTIONS = "mentions ";
const HEADER = /^\[contextclaw_recall (cc_[0-9a-f]{12}): /;

/** Stands in for a reply that held nothing but thinking, since providers refuse an empty one. */
export const THINKING_PLACEHOLDER = "[earlier reasoning omitted]";

/** A header, then the digest and the names that the original mentions, where there are any. */
export function writeStub(id: string, about: string, digest: string, names: string[]): string {
  const mentions = names.length > 0 && `${MENTIONS}${names.join(" ")}`;
  return [`${OPENING}${id}: ${about} omitted]`, digest, mentions].filter(Boolean).join("\n");
}

/** The same stub without its digest. */
export function bareStub(stub: string): string {
  const [header, ...rest] = stub.split("\n");
  return [header, ...rest.slice(-1).filter((line) => line.startsWith(MENTIONS))].join("\n");
}

/** The pointer of a text that is a stub. */
export function stubPointer(text: string): string | undefined {
  return text.length <= MAX_STUB_CHARS && text.startsWith(OPENING) ? HEADER.exec(text)?.[1] : undefined;
}
