/** Finds what a tool said inside the JSON, headers and envelopes that Tool Search, Code Mode and MCP put around it. */
import { isRecord } from "../text.ts";
import { EXTERNAL, SCRIPT, UNTRUSTED } from "./host-text.ts";

const MAX_JSON_CHARS = 1_000_000;
const MAX_DEPTH = 8;

/** The object or array that a text holds, if it holds one. */
export function parseJson(text: string): unknown {
  if (text.length > MAX_JSON_CHARS || !/^\s{0,20}[[{]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The host cuts JSON from the web at a fixed length. This keeps what there is, up to the last text or the last comma. */
function parseCutJson(cut: string): unknown {
  const closers: string[] = [];
  let [inText, lastComma] = [false, { at: 0, depth: 0 }];
  for (const { 0: mark, index } of cut.matchAll(/\\.|["[\]{},]/gs)) {
    if (mark === '"') inText = !inText;
    else if (inText) continue;
    else if (mark === ",") lastComma = { at: index, depth: closers.length };
    else if (mark === "[" || mark === "{") closers.push(mark === "[" ? "]" : "}");
    else closers.pop();
  }
  const closed = (text: string, depth?: number) => parseJson(text + closers.slice(0, depth).reverse().join(""));
  const inValue = inText ? [0, 1, 2, 3, 4, 5].map((less) => `${cut.slice(0, cut.length - less)}"`) : [cut];
  return (
    inValue.reduce<unknown>((value, text) => value ?? closed(text), undefined) ??
    closed(cut.slice(0, lastComma.at), lastComma.depth)
  );
}

/** A text without the notice and the marks that say that it is from outside. Whoever shows it must say so again. */
export const withoutExternalMarks = (text: string): string =>
  text.replace(EXTERNAL.notice, "").replace(EXTERNAL.marks, "");

/** One mark is enough for the whole text, since content could forge the place where its envelope ends. */
export const isUntrusted = (text: string): boolean => UNTRUSTED.test(text);

/** Puts what was taken from a result back into an envelope, if the result came in one. */
export function inEnvelopeOf(original: string, part: string): string {
  if (part === "" || !isUntrusted(original)) return part;
  const id = EXTERNAL.id.exec(original)?.[1];
  const mark = (name: string) => `<<<${name}${id ? ` id="${id}"` : ""}>>>`;
  const harmless = part.replace(/<\/?untrusted[^>\n]{0,200}>\n?/gi, "").replace(/<{3,}/g, "<<");
  return `${mark("EXTERNAL_UNTRUSTED_CONTENT")}\n${harmless}\n${mark("END_EXTERNAL_UNTRUSTED_CONTENT")}`;
}

/** `mayBeCut` inside JSON that was cut short, whose last text may be JSON too. */
function decode(text: string, mayBeCut: boolean): { value: unknown; isCut: boolean } | undefined {
  const whole = parseJson(text);
  if (whole !== undefined) return { value: whole, isCut: mayBeCut };
  if (text.length > MAX_JSON_CHARS) return undefined;
  const bare = EXTERNAL.opening.test(text) ? withoutExternalMarks(text).trim() : text;
  const isCut = bare.endsWith(EXTERNAL.cut);
  const json = isCut ? bare.slice(0, -EXTERNAL.cut.length) : bare;
  const value = (isCut || mayBeCut) && /^[[{]/.test(json) ? parseCutJson(json) : parseJson(json);
  return value === undefined ? undefined : { value, isCut: isCut || mayBeCut };
}

const isTextBlock = (block: unknown): block is { text: string } =>
  isRecord(block) && block.type === "text" && typeof block.text === "string";

export const isScriptResult = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) &&
  SCRIPT.statuses.includes(value.status as string) &&
  ("value" in value || "telemetry" in value || Array.isArray(value.output));

/** What a wrapper holds, in order. Undefined for any other value. */
function heldBy(value: unknown): unknown[] | undefined {
  if (isScriptResult(value)) {
    const printed = [value.output ?? []].flat().map((item) => (isRecord(item) ? (item.text ?? item.value) : item));
    return [...printed, value.value, value.error].filter((each) => each !== undefined && each !== null);
  }
  if (!isRecord(value)) return undefined;
  if ("tool" in value && isRecord(value.result)) return [value.result];
  const blocks = Array.isArray(value.content) ? value.content : [];
  return blocks.length > 0 && blocks.every(isTextBlock) ? blocks.map(({ text }) => text) : undefined;
}

function peel(value: unknown, mayBeCut: boolean, depth: number): unknown {
  if (depth > MAX_DEPTH) return value;
  const each = (held: unknown[]) => {
    const peeled = held.map((item) => peel(item, mayBeCut, depth + 1));
    return peeled.length === 1 ? peeled[0] : peeled;
  };
  if (typeof value !== "string") {
    const held = heldBy(value);
    return held ? each(held) : value;
  }
  const header = SCRIPT.header.exec(value)?.[0];
  if (header) return each(printedBy(value.slice(header.length)));
  const decoded = decode(value, mayBeCut);
  return decoded ? peel(decoded.value, decoded.isCut, depth + 1) : value;
}

/** Where a client has joined a Codex script's outputs, each that is JSON is a line of its own. */
const printedBy = (output: string): string[] =>
  output.split(/^(\{".*\})$/m).filter((piece, _, all) => all.length === 1 || piece.trim() !== "");

/** What the tool itself gave: a text, a JSON value, or a list of those from a script that gave several. */
export const contentOf = (text: string): unknown => peel(text, false, 0);

/** Each object and each text in a value, outermost first, with the key that it stands under. */
export function* valuesIn(value: unknown, key = "", depth = 0): Generator<{ key: string; value: unknown }> {
  yield { key, value };
  if (depth >= MAX_DEPTH || typeof value !== "object" || value === null) return;
  for (const [name, inner] of Object.entries(value))
    yield* valuesIn(inner, Array.isArray(value) ? key : name, depth + 1);
}

export function textsIn(content: unknown): string[] {
  const texts: string[] = [];
  for (const { value } of valuesIn(content)) if (typeof value === "string") texts.push(value);
  return texts;
}

/** The text that makes up over half of a value. */
export function mainText(content: unknown): string | undefined {
  if (typeof content === "string") return content;
  let [longest, size] = ["", 0];
  for (const { key, value } of valuesIn(content)) {
    size += key.length + (typeof value === "string" ? value.length : 0) + 4;
    if (typeof value === "string" && value.length > longest.length) longest = value;
  }
  return longest.length * 2 > size ? longest : undefined;
}

/** The text whose lines a range counts: the one that a result is mostly made of, or else the result as it is. */
export function unwrapText(text: string): string {
  const inner = mainText(contentOf(text));
  return inner === undefined || inner.length >= text.length ? text : unwrapText(inner);
}
