import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { runInHost } from "./run-in-host.ts";

test.each([
  [[], 1, "contextclaw-hosted-"],
  [["--wrong"], 2, "unknown option"],
])("status %j looks in the host's state folder only, and fails with its own exit code", async (args, code, cause) => {
  const stateDir = mkdtempSync(join(tmpdir(), "contextclaw-hosted-"));
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => {
    stderr.mockRestore();
    process.exitCode = undefined;
    rmSync(stateDir, { recursive: true });
  });
  await runInHost("status", args, { stateDir, config: {}, version: "2026.9.6", pluginVersion: "1.0.0" });
  expect(process.exitCode).toBe(code);
  expect(stderr.mock.calls.join()).toContain(cause);
});
