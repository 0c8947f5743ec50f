import { jsonParts, reportsFailure } from "../agent/json-parts.ts";
import { applyEdits } from "../write-back/apply-edits.ts";
import type { Part } from "../write-back/parts.ts";

function parseExactly(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    // Anything else would not come out the same when it is written again.
    return JSON.stringify(value) === text ? value : undefined;
  } catch {
    return undefined;
  }
}

/** LangChain turns a tool's object into one line of JSON. This finds the one long field in it, such as `stdout`. */
export function serializedResult(content: unknown): { part?: Part; failed?: boolean } {
  const value = typeof content === "string" && content.startsWith('{"') ? parseExactly(content) : undefined;
  if (!value) return {};
  const failed = reportsFailure(value);
  const [field, ...others] = jsonParts(value, []) ?? [];
  if (!field || others.length > 0) return { failed };
  const write: Part["write"] = (changed) => [
    { path: ["content"], value: JSON.stringify(applyEdits(value, field.write(changed))) },
  ];
  return { failed, part: { block: field.block, write } };
}
