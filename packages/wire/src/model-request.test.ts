import { expect, it } from "vitest";
import { findRecallTool } from "./model-request.ts";

const tool = { type: "function", name: "contextclaw_recall" };
const namespace = { type: "namespace", name: "mcp__contextclaw", tools: [tool] };

it.each([
  [{ tools: [{ name: "mcp__cc__contextclaw_recall" }] }, "mcp__cc__contextclaw_recall"],
  [{ tools: [{ function: { name: "c4Fz0mcp0contextclaw_recall" } }] }, "c4Fz0mcp0contextclaw_recall"],
  [{ tools: [namespace] }, "contextclaw_recall"],
  [{ input: [{ type: "tool_search_output", tools: [namespace] }] }, "contextclaw_recall"],
  [{ tools: [{ name: "read", description: "Unlike contextclaw_recall" }] }, undefined],
  [{ tools: "contextclaw_recall" }, undefined],
])("finds in %j: %s", (body, name) => {
  expect(findRecallTool(body)).toBe(name);
});
