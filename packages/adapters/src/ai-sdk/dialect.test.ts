import { createEngine } from "@contextclaw/engine";
import { project } from "@contextclaw/wire";
import { sourceOf } from "@contextclaw/wire/testing/workbench";
import { expect, it } from "vitest";
import { promptDialect } from "./dialect.ts";

const say = (role, text, providerOptions) => ({ role, content: [{ type: "text", text, providerOptions }] });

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
