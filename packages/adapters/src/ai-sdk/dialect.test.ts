import { createEngine } from "@contextclaw/engine";
import { project } from "@contextclaw/wire";
import { sourceOf } from "@contextclaw/wire/testing/workbench";
import { expect, it } from "vitest";
import { promptDialect } from "./dialect.ts";

const say = (role, text, providerOptions) => ({ role, content: [{ type: "text", text, providerOptions }] });

it("evicts the other results where one is JSON that is nested 20,000 deep", async () => {
  const step = (toolCallId, output) => [
    { role: "assistant", content: [{ type: "tool-call", toolCallId, toolName: "query", input: { toolCallId } }] },
    { role: "tool", content: [{ type: "tool-result", toolCallId, toolName: "query", output }] },
  ];
  const deep = step("1", { type: "json", value: JSON.parse(`${"[".repeat(20_000)}${"]".repeat(20_000)}`) });
  const turns = Array.from({ length: 6 }, () => [say("assistant", "Done."), say("user", "Go on.")]).flat();
  const prompt = [say("user", "Look."), ...deep, ...step("2", { type: "text", value: sourceOf("a.ts") }), ...turns];
  const engine = await createEngine({ preset: "classic", store: "memory", onWarning() {} });
  const view = project(prompt, promptDialect);
  const { messages, report } = await engine.assemble({ sessionId: "one", messages: view.messages });
  await engine.close();
  expect([report.sweep?.items, report.warnings]).toEqual([1, [expect.stringContaining("levels of nesting")]]);
  expect(view.writeBack(messages)[2] === deep[1]).toBe(true);
});

it.each([
  [undefined, 1],
  [{ google: { thoughtSignature: "signed" } }, undefined],
  [{ openai: { itemId: "msg_1" } }, undefined],
])("lets an old reply with the marks %j be evicted only if it has none", async (marks, evicted) => {
  const turns = Array.from({ length: 4 }, () => [say("user", "Go on."), say("assistant", "Done.")]).flat();
  const prompt = [say("user", "Explain."), say("assistant", sourceOf("a.ts"), marks), ...turns];
  const engine = await createEngine({ preset: "classic", store: "memory" });
  const { report } = await engine.assemble({ sessionId: "one", messages: project(prompt, promptDialect).messages });
  await engine.close();
  expect(report.sweep?.items).toBe(evicted);
});
