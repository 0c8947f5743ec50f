import { anthropic } from "@ai-sdk/anthropic";
import { generateText, stepCountIs, tool } from "ai";
import { createEngine } from "contextclaw";
import { withContextClaw } from "contextclaw/ai-sdk";
import { z } from "zod";
import { MODEL, printReport, QUESTIONS, readFile } from "./task.mjs";

// `classic` evicts as soon as an item is due, so that three turns show it. The default waits until it pays.
const engine = await createEngine({ preset: "classic", store: "memory" });

const tools = {
  read_file: tool({ description: "Reads a file.", inputSchema: z.object({ path: z.string() }), execute: readFile }),
};

/** @type {import("ai").ModelMessage[]} */
const messages = [];

for (const content of QUESTIONS) {
  console.log(`> ${content}`);
  messages.push({ role: "user", content });
  // `streamText` takes the same.
  const result = await generateText({
    ...withContextClaw({ engine, sessionId: "parcels", model: anthropic(MODEL), tools, onReport: printReport }),
    messages,
    stopWhen: stepCountIs(10),
  });
  messages.push(...result.responseMessages);
  console.log(result.text);
}
await engine.close();
