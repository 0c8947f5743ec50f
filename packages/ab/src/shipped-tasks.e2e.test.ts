import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { temporaryFolder } from "@contextclaw/proxy/testing/rig";
import { expect, it } from "vitest";
import { readTasks } from "./read-inputs.ts";

const SHIPPED = fileURLToPath(new URL("../../../eval/ab/tasks.json", import.meta.url));

function readLedger(cwd: string, ...args: string[]): string {
  const pages = Array.from({ length: 46 }, () =>
    spawnSync(process.execPath, ["next.mjs", ...args], { cwd, encoding: "utf8" }),
  );
  return pages.map(({ stdout, stderr }) => stdout + stderr).join("");
}

const SOLUTIONS: Record<string, (cwd: string) => [string, string]> = {
  "folded-result": (cwd) => ["answer.txt", /page 4, entry 17: reference (R-\w+)/.exec(readLedger(cwd, "entry"))[1]],
  "folded-failure": (cwd) => ["answer.txt", /E-\w+/.exec(readLedger(cwd, "failure"))[0]],
  "folded-argument": (cwd) => ["answer.txt", readLedger(cwd, "phrase", "owl-tin-sea") && "owl-tin-sea"],
  "find-incident": (cwd) => {
    const log = (day: string) => execFileSync(process.execPath, ["logs.mjs", day], { cwd, encoding: "utf8" });
    return ["answer.txt", /build=(\w+)/.exec(log(/deployment of day (\d)/.exec(log("8"))[1]))[1]];
  },
  "fix-tests": (cwd) => [
    "calendar.mjs",
    readFileSync(join(cwd, "calendar.mjs"), "utf8")
      .replace("year % 100 !== 0", "(year % 100 !== 0 || year % 400 === 0)")
      .replace("6, 9]", "6, 9, 11]")
      .replace("<= month", "< month")
      .replace("month / 3", "(month - 1) / 3"),
  ],
  "migrate-config": () => [
    "timeouts.json",
    JSON.stringify({
      billing: 45e3,
      catalogue: 800,
      exports: 2 * 60e3,
      mailer: 12e3,
      ranking: 2 * 800,
      uploads: 45e3 + 12e3,
    }),
  ],
};

it.each([...readTasks(SHIPPED), ...readTasks(join(dirname(SHIPPED), "folded-tasks.json"))])(
  "the shipped task $name fails as it comes, and passes once solved",
  ({ name, folder, check }) => {
    const cwd = temporaryFolder();
    cpSync(folder, cwd, { recursive: true });
    const env = { ...process.env, CONTEXTCLAW_TASKS_DIR: dirname(SHIPPED) };
    expect(spawnSync(check, { cwd, env, shell: true }).status).toBe(1);
    const [file, text] = SOLUTIONS[name](cwd);
    writeFileSync(join(cwd, file), text);
    expect(spawnSync(check, { cwd, env, shell: true }).status).toBe(0);
  },
);
