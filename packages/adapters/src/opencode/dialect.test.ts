import { createEngine } from "@contextclaw/engine";
import { openCodeDialect, project } from "@contextclaw/wire";
import { middleOf, PNG, sourceOf } from "@contextclaw/wire/testing/workbench";
import { expect, test } from "vitest";
import { createBridge } from "../bridge.ts";
import { forSummary } from "../in-agent/room.ts";

const say = (role: string, text: string, info = {}) => ({ info: { role, ...info }, parts: [{ type: "text", text }] });
const step = (tool: string, input: object, state: object) => ({
  info: { role: "assistant" },
  parts: [{ type: "tool", tool, callID: tool, state: { status: "completed", input, ...state } }],
});

test("a stub keeps a read's instructions, takes an image's place, and never a summary's", async () => {
  const rules = "\n\n<system-reminder>\nInstructions from: src/AGENTS.md\nNo tabs.\n</system-reminder>";
  const attachments = [{ type: "file", mime: "image/png", url: `data:image/png;base64,${PNG}` }];
  const messages = [
    { info: { role: "user" }, parts: [{ type: "compaction" }] },
    say("assistant", sourceOf("summary"), { summary: true }),
    step("read", { filePath: "src/a.ts" }, { output: sourceOf("a.ts") + rules }),
    step("read", { filePath: "a.png" }, { output: "Image read", attachments }),
    ...["One", "Two", "Three"].flatMap((text) => [say("assistant", "Done"), say("user", text)]),
  ];
  const bridge = createBridge({ engine: createEngine({ store: "memory", preset: "classic" }) });
  const call = { sessionId: "s", model: undefined, canRecall: true, writeGuard: true, imageResults: true };
  const { messages: view } = await bridge.prepare({ ...call, messages, dialect: openCodeDialect() });
  expect(view.slice(0, 2)).toEqual(messages.slice(0, 2));
  const [file, image] = view.slice(2).map(({ parts }) => parts[0].state);
  expect([file.output.includes(middleOf("a.ts")), file.output.endsWith(rules)]).toEqual([false, true]);
  expect(image).toMatchObject({ output: expect.stringMatching(/^Image read\n\[contextclaw_recall /), attachments: [] });
});

test("a command that exits with an error has failed, though OpenCode calls it completed", () => {
  const steps = [0, 1, null].map((exit) => step("bash", { command: "make" }, { output: "Hm", metadata: { exit } }));
  const results = project(steps, openCodeDialect()).messages.filter(({ role }) => role === "toolResult");
  expect(results.map(({ isError }) => isError)).toEqual([false, true, true]);
});

test("the summariser's history fits its window even where the user's own words do not", () => {
  const turns = Array.from({ length: 30 }, (_, at) => [say("user", sourceOf(`paste ${at}`)), say("assistant", "Seen")]);
  const given = JSON.stringify(forSummary(turns.flat(), openCodeDialect(), 50_000));
  expect(given.length).toBeLessThan(50_000 * 2);
  for (const text of ["step 1 of paste 0", middleOf("paste 29")]) expect(given).toContain(text);
});
