import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtCommand } from "../testing/built-command.ts";

const { home, run } = builtCommand("doctor");

test("it exits with 0 on a clean machine, and with 1 and a fix once something is wrong", () => {
  expect(run([])).toMatchObject({ status: 0, stdout: expect.stringContaining("All is well") });

  mkdirSync(join(home, ".openclaw"));
  writeFileSync(join(home, ".openclaw/openclaw.json"), "{}");
  expect(run([])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/not installed.*\n +Fix: Run `openclaw plugins install/),
  });
  expect(JSON.parse(run(["--json", "--repair"]).stdout)).toMatchObject({ healthy: false, repairs: [] });
});
