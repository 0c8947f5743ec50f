import { expect, it } from "vitest";
import { GUARD_PATH } from "./own-paths.ts";
import { fileText } from "./testing/agents.ts";
import { read, send, startRig } from "./testing/rig.ts";

const ask = async (rig, session_id, tool_name, tool_input) => {
  const body = JSON.stringify({ hook_event_name: "PreToolUse", session_id, tool_name, tool_input });
  return JSON.parse(String((await send(rig.url() + GUARD_PATH, { body })).bytes));
};

it("refuses a write of a live stub, also after a restart, and allows one that only looks like it", async () => {
  const rig = await startRig();
  rig.model.play([read("a.ts"), "Read.", "Yes."]);
  const agent = rig.agent();
  for (const text of ["Read it.", "And?"]) await agent.say(text);
  const [stub] = rig.last().results;
  await rig.restart();
  const write = (content) => ask(rig, "s", "Write", { file_path: "b.ts", content });
  expect(await write(stub)).toEqual({ allowed: false, message: expect.stringContaining("contextclaw_recall") });
  expect(await write(stub.replace(/cc_\w+/, "cc_000000000000"))).toEqual({ allowed: true });
  expect(await ask(rig, "s", "Grep", { pattern: stub })).toEqual({ allowed: true });
});

it.each([
  ["mine", false],
  ["another", true],
])("evicts arguments only for a session whose hook has called (%s)", async (heardFrom, staysWhole) => {
  const rig = await startRig({ settings: { preset: "aggressive", fold: false } });
  const write = (path, content) => ({ calls: [{ name: "write", arguments: { path, content } }] });
  const agent = rig.agent({ headers: { "x-claude-code-session-id": "mine" }, run: () => "Written." });
  await ask(rig, heardFrom, "Bash", { command: "ls" });
  rig.model.play([
    write("a.ts", fileText("a.ts")),
    ...Array.from({ length: 4 }, (_, at) => write(`${at}.ts`, "")),
    "Done.",
    "Yes.",
    "Yes.",
  ]);
  await agent.say("Write them.");
  await rig.restart();
  rig.wait(120);
  for (const text of ["And?", "And?"]) await agent.say(text);
  expect(rig.last().raw.includes("line 150 of a.ts")).toBe(staysWhole);
});
