import { expect, test } from "vitest";
import { openEnvelope } from "./envelope.ts";

const codex = (status) =>
  `Command: sh -c 'echo exit code 1'\nChunk ID: a1\nWall time: 0.1 seconds\n${status}\nOutput:\n`;

test.each([
  ["", "", false],
  ["", "\n(Command exited with code 3)", true],
  ["", "\nCommand timed out after 60 seconds.", true],
  ["", "\n[Showing lines 1-2000 of 5000. Full output: out.log]", false],
  ["Exit code 127\n", "", true],
  [codex("Process exited with code 0"), "", false],
  [codex("Process exited with code 1"), "", true],
  [codex("Process running with session ID 7"), "", true],
  ["Command failed with exit code 2.\nOutput:\n", "", true],
])("%j before and %j after", (head, tail, unsuccessful) => {
  const output = "one\nexit code 9\nthree\n";
  expect(openEnvelope(head + output + tail)).toEqual({ head, output, tail, unsuccessful });
});
