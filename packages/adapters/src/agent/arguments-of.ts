import { isRecord } from "@contextclaw/core/text";
import type { Path } from "../write-back/apply-edits.ts";
import { callPart, type Part } from "../write-back/parts.ts";

/** A free-form tool, such as a patch tool, takes a string and not an object. */
export const argumentsOf = (input: unknown): Record<string, unknown> => (isRecord(input) ? input : { input });

/** A call in the shape that the AI SDK and Cline share. */
export function inputCallPart(call: { toolCallId: string; toolName: string; input: unknown }, path: Path): Part {
  const { toolCallId: id, toolName: name, input } = call;
  const encode = (changed: Record<string, unknown>) => (isRecord(input) ? changed : changed.input);
  return callPart({ id, name, arguments: argumentsOf(input) }, [[...path, "input"]], encode);
}
