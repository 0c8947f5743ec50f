import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@contextclaw/proxy/testing/rig";
import { startScriptedModel } from "@contextclaw/wire/testing/scripted-model";
import { expect, it, onTestFinished } from "vitest";
import { startCommand } from "../testing/start-command.ts";

const AGENT = join(import.meta.dirname, "../../../ab/src/testing/agent.mjs");

it("reports what it has on Ctrl-C, and finishes when run again", async () => {
  const home = temporaryFolder();
  const tasks = [{ prompt: "Say yes.", folder: ".", check: "grep -q Yes answer.txt && test ! -e contextclaw-ab" }];
  writeFileSync(join(home, "tasks.json"), JSON.stringify(tasks));
  const interrupt = () => {
    first.child.kill("SIGINT");
    return { text: "Too late.", delayMs: 600_000 };
  };
  const model = await startScriptedModel({ script: ["Yes.", interrupt, "No."] });
  onTestFinished(model.close);
  const flags = ["--agent", `"${process.execPath}" "${AGENT}"`, "--upstream", model.url, "--trials", "1"];
  const start = (...more: string[]) => startCommand(home, "ab", "tasks.json", ...flags, "--max-spend", "1", ...more);

  const first = start();
  expect(await first.ended).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Run the same command to go on"),
  });
  const { code, stdout } = await start().ended;
  expect(code).toBe(0);
  expect(stdout).toMatch(/baseline \(off\) +1\/1 +1 +0 +\$/);
  expect(stdout).toMatch(/candidate \(balanced\) +0\/1 /);
  expect(stdout).toContain("Neither variant changed a request");
  expect(JSON.parse((await start("--json").ended).stdout)).toMatchObject({ verdict: "cannot tell" });
  expect(model.requests).toHaveLength(3);
});
