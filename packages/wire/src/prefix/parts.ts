/** The fixed prefix of a conversation, as names and sizes. */
import { estimateTokens, withinLimits } from "@contextclaw/core";
import { fieldOf, type Json, objectOf, objectsOf, stringOf } from "../json.ts";

export const PREFIX_KINDS = ["system", "tools", "mcp", "memory", "skills", "agents", "hook"] as const;

/** One named part of what every request of a session starts with. */
export interface PrefixPart {
  /** "tools" are the host's own, "mcp" is one server, "memory" one instruction file, and "hook" one hook's output. */
  kind: (typeof PREFIX_KINDS)[number];
  /** The server, file or hook, as the user's settings spell it. */
  name: string;
  /** Estimated. */
  tokens: number;
  /** Of "mcp": the names that calls to its tools have in this transcript, where they are known. */
  tools?: string[];
  /** It is also in one of the session's messages. */
  inHistory?: boolean;
}

export const BUILT_IN_TOOLS = "built-in tools";

/** A server's name as it stands in the names of its tools. */
export const serverKeyOf = (name: string): string => name.replace(/[^\w-]/g, "_");

/** Claude Code and Codex call a server's tool `mcp__SERVER__TOOL`, and OpenClaw `SERVER__TOOL`. */
const serverOf = (tool: string): string | undefined => /^(?:mcp__)?(.+?)__/.exec(tool)?.[1];

export function toolPart(tool: string, tokens: number, server = serverOf(tool)): PrefixPart {
  return server
    ? { kind: "mcp", name: server, tokens, tools: [tool] }
    : { kind: "tools", name: BUILT_IN_TOOLS, tokens };
}

/** Of a deferred tool, Claude Code lists only the name. */
export function toolNamePart(tool: string): PrefixPart {
  const part = toolPart(tool, estimateTokens(`${tool}\n`));
  return part.kind === "mcp" ? part : { ...part, name: "names of deferred tools" };
}

/** One part for each definition, in any provider's shape. A deferred one is left out, since the model is not given it. */
export function toolParts(definitions: unknown, server?: string): PrefixPart[] {
  return objectsOf(definitions).flatMap((tool): PrefixPart[] => {
    if (tool.defer_loading === true) return [];
    const name = stringOf(tool.name ?? objectOf(tool.function).name);
    const members = tool.type === "namespace" ? tool.tools : fieldOf(tool, "functionDeclarations");
    if (!members) return [toolPart(name, sizeOf(tool), server)];
    const owner = name.startsWith("mcp__") ? serverOf(`${name}__`) : undefined;
    // Codex puts a server's instructions into the description of its namespace.
    const described = estimateTokens(stringOf(tool.description));
    return [{ ...toolPart("", described, owner), tools: undefined }, ...toolParts(members, owner)];
  });
}

const sizeOf = (definition: Json): number => estimateTokens(JSON.stringify(withinLimits(definition)));

/** Sums the parts of one kind and name. The sum is `inHistory` only if all of it is. */
export function joinParts(parts: Iterable<PrefixPart>): PrefixPart[] {
  const groups = new Map<string, PrefixPart[]>();
  for (const part of parts) {
    const key = `${part.kind} ${part.kind === "mcp" ? serverKeyOf(part.name) : part.name}`;
    if (!groups.get(key)?.push(part)) groups.set(key, [part]);
  }
  return [...groups.values()].flatMap((group) => {
    const { kind, name } = group.find(({ name }) => name !== serverKeyOf(name)) ?? (group[0] as PrefixPart);
    const tokens = group.reduce((sum, part) => sum + part.tokens, 0);
    const tools = [...new Set(group.flatMap((part) => part.tools ?? []))];
    const inHistory = group.every((part) => part.inHistory);
    return tokens > 0
      ? [{ kind, name, tokens, ...(tools.length > 0 && { tools }), ...(inHistory && { inHistory }) }]
      : [];
  });
}
