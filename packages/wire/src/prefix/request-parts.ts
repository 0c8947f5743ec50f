import { fieldOf, type Json, objectOf, objectsOf } from "../json.ts";
import type { ModelRequest } from "../model-request.ts";
import { joinParts, type PrefixPart, toolParts } from "./parts.ts";
import { splitInstructions } from "./split-instructions.ts";

/** How hosts open the instructions that they send in the user's role. The user's own words may quote a heading. */
const FROM_HOST = /^\s*(?:<system-reminder>|<session_context>|# AGENTS\.md instructions|<user_instructions>)/;

function textsOf(content: unknown): string[] {
  if (typeof content === "string") return [content];
  return objectsOf(objectOf(content).parts ?? content).flatMap(({ text }) => (typeof text === "string" ? text : []));
}

const isInput = ({ role }: Json): boolean => role === "system" || role === "developer" || role === "user";

/** The parts of a request's tools, its system prompt, and the instructions that come before its first reply. */
export function prefixPartsOf({
  body,
  natives,
  partial,
}: Pick<ModelRequest, "body" | "natives" | "partial">): PrefixPart[] {
  const firstReply = natives.findIndex((native) => ![native].flat().every(isInput));
  const opening = partial ? [] : natives.slice(0, firstReply < 0 ? undefined : firstReply).flat();
  const parts = [body, ...opening].flatMap(({ tools }) => toolParts(tools));
  const add = (text: string, more: Partial<PrefixPart> = {}) => {
    const servers = parts.filter(({ kind }) => kind === "mcp").map(({ name }) => name);
    for (const part of splitInstructions(text, servers)) parts.push({ ...part, ...more });
  };
  for (const text of [body.system, body.instructions, fieldOf(body, "systemInstruction")].flatMap(textsOf)) add(text);
  for (const { role, content, parts: pieces = content } of opening)
    for (const text of textsOf(pieces)) if (role !== "user" || FROM_HOST.test(text)) add(text, { inHistory: true });
  return joinParts(parts);
}
