import { estimateTokens } from "@contextclaw/core";
import { expect, test } from "vitest";
import { anthropic } from "../anthropic.ts";
import { chat } from "../chat.ts";
import { gemini } from "../gemini.ts";
import { readModelRequest } from "../model-request.ts";
import { responses } from "../responses.ts";
import { prefixPartsOf } from "./request-parts.ts";

const RULES = "## Sailing\nNever sail at night.\n\n".repeat(20);
const partsOf = (protocol, body) => prefixPartsOf(readModelRequest(protocol, JSON.stringify(body), (text) => text));
const namesOf = (protocol, body) => partsOf(protocol, body).map(({ kind, name }) => `${kind} ${name}`);
const user = (content) => ({ role: "user", content });

test.each([
  ["Claude Code", `Contents of /my shop/A.md (project instructions):\n\n${RULES}\n</system-reminder>`],
  ["OpenClaw", `## /my shop/A.md\n${RULES}\n<!-- OPENCLAW_CACHE_BOUNDARY -->`],
  ["pi", `<project_instructions path="/my shop/A.md">\n${RULES}\n</project_instructions>`],
  ["OpenCode", `Instructions from: /my shop/A.md\n${RULES}\n<available_skills>\n</available_skills>`],
  ["Gemini CLI", `--- Context from: /my shop/A.md ---\n${RULES}\n--- End of Context from: /my shop/A.md ---`],
])("an instruction file as %s joins it is a part of its own", (_, section) => {
  const content = `You help.\n${section}\n${"Be polite. ".repeat(200)}`;
  const files = partsOf(chat, { messages: [{ role: "system", content }] }).filter(({ kind }) => kind === "memory");
  expect(files).toMatchObject([{ name: "/my shop/A.md", inHistory: true }]);
  expect(Math.abs(files[0].tokens - estimateTokens(RULES))).toBeLessThan(50);
});

test("Gemini's first message may hold instruction files", () => {
  const text = "<session_context>\n--- Context from: /A.md ---\nBe brief.\n--- End of Context from: /A.md ---";
  expect(namesOf(gemini, { contents: [{ role: "user", parts: [{ text }] }] })).toContain("memory /A.md");
});

test("tools are grouped by server, without the deferred ones", () => {
  const tools = [
    { name: "Read" },
    { name: "mcp__a_b__x" },
    { name: "mcp__a_b__y" },
    { name: "mcp__c__z", defer_loading: true },
  ];
  const system = "# MCP Server Instructions\n\n## first\nHello.\n## a.b\nAsk.\n## Details\nMore.";
  expect(partsOf(anthropic, { tools, system, messages: [] }).filter(({ kind }) => kind === "mcp")).toMatchObject([
    { name: "a.b", tools: ["mcp__a_b__x", "mcp__a_b__y"] },
    { name: "first" },
  ]);
  const space = { type: "namespace", name: "mcp__tides", tools: [{ name: "high" }] };
  expect(partsOf(responses, { tools: [space], input: "Go" })).toMatchObject([{ name: "tides", tools: ["high"] }]);
});

test("the user's own words, and all after the first reply, are no part of it", () => {
  const file = "Contents of /A.md:\nBe brief.";
  const messages = [user(file), { role: "assistant", content: "Ok" }, user(`<system-reminder>\n${file}`)];
  expect(namesOf(anthropic, { messages })).toEqual([]);
});
