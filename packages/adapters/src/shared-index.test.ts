import { textOf } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { project } from "@contextclaw/wire";
import { HumanMessage } from "@langchain/core/messages";
import { expect, test } from "vitest";
import { promptDialect } from "./ai-sdk/dialect.ts";
import { messageDialect as clineDialect } from "./cline/dialect.ts";
import { messageDialect as langChainDialect } from "./langchain/dialect.ts";

const TASK = { role: "user", content: [{ type: "text", text: "Review it." }] };
const PARENT = [
  { role: "assistant", content: [{ type: "toolCall", id: "c", name: "read", arguments: { path: "a.ts" } }] },
  { role: "toolResult", toolCallId: "c", content: [{ type: "text", text: "export {};" }] },
];

test.each([
  ["the AI SDK", promptDialect, TASK],
  ["Cline", clineDialect, { ...TASK, id: "1", createdAt: 0 }],
  ["LangChain", langChainDialect, new HumanMessage("Review it.")],
])("a child with no history gets its index in the messages of %s", async (_, dialect, task) => {
  const engine = await createEngine({ store: "memory", shareWithIsolated: true });
  const [parentSessionId, sessionId] = ["parent", "child"];
  const shared = await engine.handOff({
    parentSessionId,
    childSessionId: sessionId,
    mode: "isolated",
    messages: PARENT,
  });
  const view = project([task], dialect);
  const sent = view.writeBack((await engine.assemble({ sessionId, messages: view.messages })).messages);
  expect(project(sent, dialect).messages.map((message) => [message.role, textOf(message)])).toEqual([
    ["user", expect.stringMatching(/^\[contextclaw: before your task/)],
    ["assistant", ""],
    ["toolResult", shared.index],
    ["user", "Review it."],
  ]);
  await engine.close();
});
