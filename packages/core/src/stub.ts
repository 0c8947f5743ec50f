import { RECALL_TOOL_NAME } from "./pointer.ts";

/** No stub is longer, so a longer text that starts like one is content. */
export const MAX_STUB_CHARS = 6000;

const OPENING = `[${RECALL_TOOL_NAME} `;
const HEADER = /^\[contextclaw_recall (cc_[0-9a-f]{12}): /;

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
