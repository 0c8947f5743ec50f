import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtCommand } from "../testing/built-command.ts";

const { home: cwd, run } = builtCommand("gate");
writeFileSync(join(cwd, "large.txt"), "line\n".repeat(400));

/** `PreToolUseHookInput`, as Claude Code's hooks reference and its SDK declare it. */
const event = (overrides = {}) =>
  JSON.stringify({
    session_id: "abc",
    transcript_path: join(cwd, "abc.jsonl"),
    cwd,
    permission_mode: "default",
    hook_event_name: "PreToolUse",
    tool_name: "Read",
    tool_input: { file_path: join(cwd, "large.txt") },
    tool_use_id: "toolu_01",
    ...overrides,
  });

const gate = (args, input = event()) => run(args, input);

test("enforce answers with the documented denial, and nothing more", () => {
  const { stdout, status } = gate(["--mode", "enforce"]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
      permissionDecisionReason: expect.stringMatching(/has 400 lines.*offset and limit/),
    },
  });
});

test("observe tells the user and makes no permission decision", () => {
  const { stdout } = gate(["--mode", "observe"], `\ufeff${event({ tool_input: { file_path: "large.txt" } })}\r\n`);
  expect(JSON.parse(stdout)).toEqual({ systemMessage: expect.stringContaining("has 400 lines") });
});

test.each([
  ["no mode", [], event()],
  ["a higher limit", ["--mode", "enforce", "--lines", "400"], event()],
  ["another tool", ["--mode", "enforce"], event({ tool_name: "Edit" })],
  ["another event", ["--mode", "enforce"], event({ hook_event_name: "PostToolUse" })],
])("%s: nothing is printed", (_, args, input) => {
  expect(gate(args, input)).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test.each([
  [["--mode", "enfroce"], event(), "off, observe, enforce"],
  [["--lines", "0"], event(), "above 0"],
  [["--strict"], event(), "unknown option"],
  [["--mode", "enforce"], "{", "not JSON"],
  [["--mode", "enforce"], "[]", "hook_event_name"],
])("a mistake in %j never exits with 2, which would block the read", (args, input, cause) => {
  expect(gate(args, input)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });
});
