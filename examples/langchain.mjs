import { ChatAnthropic } from "@langchain/anthropic";
import { MemorySaver } from "@langchain/langgraph";
import { createEngine } from "contextclaw";
import { contextClawMiddleware } from "contextclaw/langchain";
import { createAgent, tool } from "langchain";
import { z } from "zod";
import { MODEL, printReport, QUESTIONS, readFile } from "./task.mjs";

// `classic` evicts as soon as an item is due, so that three turns show it. The default waits until it pays.
const engine = await createEngine({ preset: "classic", store: "memory" });

const agent = createAgent({
  model: new ChatAnthropic({ model: MODEL }),
  tools: [tool(readFile, { name: "read_file", description: "Reads a file.", schema: z.object({ path: z.string() }) })],
  middleware: [contextClawMiddleware({ engine, onReport: printReport })],
  checkpointer: new MemorySaver(),
});

for (const content of QUESTIONS) {
  console.log(`> ${content}`);
  const { messages } = await agent.invoke(
    { messages: [{ role: "user", content }] },
    { configurable: { thread_id: "parcels" } },
  );
  console.log(messages.at(-1)?.text);
}
await engine.close();
