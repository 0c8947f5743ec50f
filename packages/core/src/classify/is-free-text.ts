import type { ValuePath } from "../history/leaves.ts";

const TEXT_KEY =
  /(content|text|string|str|body|command|cmd|code|script|input|patch|diff|prompt|task|message|description)s?$/i;
const URL_ALONE = /^[a-z][a-z\d+.-]{0,20}:\S+$/;

/**
 * Whether a tool's schema can be trusted to take any string as this argument. We never see the schema, and a URL, a
 * path, a pattern, an id or one of a list of choices would be invalid as a stub. None of those has several lines.
 */
export function isFreeText(path: ValuePath, text: string): boolean {
  const key = path.findLast((step) => typeof step === "string") ?? "";
  return text.includes("\n") || (TEXT_KEY.test(key) && !URL_ALONE.test(text));
}
