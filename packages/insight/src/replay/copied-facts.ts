import { blocksOf, isToolCall, type Message } from "@contextclaw/core";
import { stringsIn } from "./gauge.ts";

/** A shorter line, such as `return nil`, could be written without having been seen. */
const DISTINCTIVE_LINE = 24;
/** Beyond its start, a long command is a script or a here-document: new text, and not a reference. */
const OPERAND_CHARS = 500;

/** Not taken from the tool catalog, so that the engine is not graded by its own reading of a call. */
const ANCHOR_KEYS = new Set(["oldText", "old_string", "old_str"]);
const PATCH_KEYS = new Set(["input", "patch"]);
const OPERAND_KEYS = new Set(["path", "file_path", "command", "cmd", "url"]);

const FILE_NAME = /^[\w-]{4,}(\.[\w-]+)*\.[a-z]{1,5}$/;
const HASH = /^[0-9a-f]{7,64}$/;

const distinctive = (lines: string[]): string[] =>
  lines.map((line) => line.trim()).filter((line) => line.length >= DISTINCTIVE_LINE);

/** The context and removed lines of a patch: those that the file already had. */
const existingLines = (patch: string): string[] =>
  patch.split("\n").flatMap((line) => (line[0] === " " || line[0] === "-" ? line.slice(1) : []));

const namesIn = (operand: string): string[] =>
  operand
    .slice(0, OPERAND_CHARS)
    .split(/[^\w.-]+|\.{2,}/)
    .filter((word) => FILE_NAME.test(word) || HASH.test(word));

function factsIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, field]) => {
    if (ANCHOR_KEYS.has(key)) return stringsIn(field).flatMap((text) => distinctive(text.split("\n")));
    if (PATCH_KEYS.has(key) && typeof field === "string") return distinctive(existingLines(field));
    return OPERAND_KEYS.has(key) ? stringsIn(field).flatMap(namesIn) : factsIn(field);
  });
}

/** What a reply's tool calls must have copied from the context: the lines they edit, the files and hashes they name. */
export function copiedFacts(reply: Message): string[] {
  const calls = blocksOf(reply).filter(isToolCall);
  return [...new Set(calls.flatMap((call) => factsIn(call.arguments)))];
}
