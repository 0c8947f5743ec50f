/** The prefix of a session in OpenClaw's format, as pi, OpenClaw or the proxy states it. */
import {
  amountOf,
  type Json,
  objectOf,
  objectsOf,
  PREFIX_KINDS,
  type PrefixPart,
  SKILL_LISTING,
  SYSTEM_PROMPT,
  splitInstructions,
  stringOf,
  toolPart,
  toolParts,
} from "@contextclaw/wire";
import { listOf } from "../fields.ts";
import type { PrefixTally } from "../prefix-tally.ts";

/** OpenClaw's report counts characters. */
const CHARS_PER_TOKEN = 4;

function recordedPart({ kind: given, name, tokens, tools, inHistory }: Json): PrefixPart[] {
  const kind = PREFIX_KINDS.find((each) => each === given);
  const names = listOf(tools).map(stringOf);
  return kind
    ? [{ kind, name: stringOf(name), tokens: amountOf(tokens), tools: names, inHistory: inHistory === true }]
    : [];
}

function reportedParts({ systemPrompt, injectedWorkspaceFiles, skills, tools }: Json): PrefixPart[] {
  const tokensIn = (chars: unknown) => Math.ceil(amountOf(chars) / CHARS_PER_TOKEN);
  const within: PrefixPart[] = [
    ...objectsOf(injectedWorkspaceFiles)
      .filter(({ missing }) => !missing)
      .map(({ path, injectedChars }) => ({
        kind: "memory" as const,
        name: stringOf(path),
        tokens: tokensIn(injectedChars),
      })),
    { kind: "skills", name: SKILL_LISTING, tokens: tokensIn(objectOf(skills).promptChars) },
  ];
  const rest = within.reduce((left, { tokens }) => left - tokens, tokensIn(objectOf(systemPrompt).chars));
  const definitions = objectsOf(objectOf(tools).entries).map(({ name, summaryChars, schemaChars }) =>
    toolPart(stringOf(name), tokensIn(summaryChars) + tokensIn(schemaChars)),
  );
  return [{ kind: "system", name: SYSTEM_PROMPT, tokens: rest }, ...within, ...definitions];
}

/** pi's first system message has every section and tool, and later ones the changes. */
function readSystemMessage({ sections, toolsAdded }: Json, prefix: PrefixTally): void {
  for (const [name, text] of Object.entries(objectOf(sections)))
    prefix.state(`section ${name}`, splitInstructions(stringOf(text)));
  for (const tool of objectsOf(toolsAdded)) prefix.state(`tool ${stringOf(tool.name)}`, toolParts([tool]));
}

export function readStatedPrefix(entry: Json, prefix: PrefixTally): void {
  if (entry.prefix) prefix.state("whole", objectsOf(objectOf(entry.prefix).parts).flatMap(recordedPart));
  else if (entry.type === "system_prompt_report") prefix.state("whole", reportedParts(objectOf(entry.report)));
  else if (objectOf(entry.message).role === "system") readSystemMessage(objectOf(entry.message), prefix);
}
