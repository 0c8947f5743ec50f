import { isRecallTool } from "@contextclaw/core";
import { type Json, objectOf, objectsOf, stringOf } from "./json.ts";

/** Codex groups the tools of an MCP server in a namespace. */
const flatten = (tools: unknown): Json[] =>
  objectsOf(tools).flatMap((tool) => (tool.type === "namespace" ? flatten(tool.tools) : [tool]));

const nameOf = (tool: Json): string => stringOf(tool.name ?? objectOf(tool.function).name);

/** The name under which the model can call the recall tool, if the request offers it. */
export function findRecallTool(body: Json): string | undefined {
  const loaded = objectsOf(body.input).flatMap((item) => flatten(item.tools));
  return [...flatten(body.tools), ...loaded].map(nameOf).find(isRecallTool);
}
