import { MINUTE } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { project } from "@contextclaw/wire";
import { sourceOf } from "@contextclaw/wire/testing/workbench";
import { expect, test } from "vitest";
import { piDialect } from "./dialect.ts";

const ran = (command: string, more = {}) => ({ role: "bashExecution", command, output: sourceOf(command), ...more });
const history = [
  ran("make"),
  ran("secret", { excludeFromContext: true }),
  ...["One", "Two", "Three"].flatMap((text) => [
    { role: "assistant", content: [{ type: "text", text: sourceOf(text) }], timestamp: MINUTE },
    { role: "user", content: text },
  ]),
];

test("the user's own commands are stored for a compaction, but not one that pi hides from the model", async () => {
  const engine = await createEngine({ store: "memory" });
  await engine.brief({ sessionId: "s", messages: project(history, piDialect()).messages, tokens: 0 });
  const found = async (query: string) => (await engine.search({ sessionId: "s", query })).length;
  expect([await found("make"), await found("secret")]).toEqual([1, 0]);
});

test.each([
  [undefined, true],
  [18 * MINUTE, false],
])("20 minutes after a reply, with pi's own refresh at %s, the cache has expired: %s", async (warmedAt, expired) => {
  const engine = await createEngine({ store: "memory" });
  const { messages } = project(history, piDialect(history, warmedAt));
  const { report } = await engine.assemble({ sessionId: "s", model: "claude-sonnet-4-5", now: 20 * MINUTE, messages });
  expect(report.sweep?.reason === "cache-expired").toBe(expired);
});
