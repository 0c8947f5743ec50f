import { once } from "node:events";
import { createServer } from "node:net";
import { expect, it } from "vitest";
import { builtCommand } from "../testing/built-command.ts";

const { run } = builtCommand("guard");
const server = createServer();
await once(server.listen(0, "127.0.0.1"), "listening");
const DOWN = `http://127.0.0.1:${server.address().port}`;
server.close();
const event = (hook_event_name: string, content: string) =>
  JSON.stringify({ hook_event_name, tool_name: "Write", tool_input: { content } });

it("with the proxy down, refuses only a call that holds a marker, in each agent's words", () => {
  const marker = "[contextclaw_recall cc_0123456789ab: a.ts, 9 lines omitted]";
  expect(run([DOWN], event("PreToolUse", "text"))).toMatchObject({ status: 0, stdout: "" });
  expect(JSON.parse(run([DOWN], event("PreToolUse", marker)).stdout).hookSpecificOutput.permissionDecision).toBe(
    "deny",
  );
  expect(JSON.parse(run([DOWN], event("BeforeTool", marker)).stdout).decision).toBe("deny");
});

it("never blocks a call for its own bad input", () => {
  expect(run([DOWN], "{")).toMatchObject({ status: 1, stderr: expect.stringContaining("no hook event") });
  expect(run([], "{}").status).toBe(1);
});
