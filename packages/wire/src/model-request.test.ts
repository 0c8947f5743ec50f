import { expect, it } from "vitest";
import { findRecallTool, longLifetimeOf } from "./model-request.ts";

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

const said = (marker) => [{ role: "user", content: [{ type: "text", text: "Hi.", ...marker }] }];

it.each([
  [{}, undefined],
  [{ prompt_cache_options: { ttl: "30m" } }, undefined],
  [{ messages: said({ cache_control: { type: "ephemeral", ttl: "5m" } }) }, undefined],
  [{ messages: said({ cache_control: { type: "ephemeral", ttl: "1h" } }) }, 1],
  [{ input: said({ prompt_cache_breakpoint: { mode: "explicit", ttl: "12h" } }) }, 12],
  [{ prompt_cache_options: { ttl: "12h" } }, 12],
  [{ prompt_cache_retention: "24h", prompt_cache_options: { ttl: "12h" } }, 24],
])("%j asks for a long cache of %s hours", (body, hours) => {
  expect(longLifetimeOf(body)).toBe(hours && hours * 3_600_000);
});
