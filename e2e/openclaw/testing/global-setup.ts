import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    openClawRoot: string;
  }
}

/** Gives the run a scratch folder, and ends the gateway that the tests started in it. KEEP_E2E=1 keeps the folder. */
export default function setup(project: TestProject) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "contextclaw-openclaw-")));
  project.provide("openClawRoot", root);
  const tearDown = () => {
    process.off("exit", tearDown);
    const pidFile = join(root, "gateway.pid");
    try {
      if (existsSync(pidFile)) process.kill(-Number(readFileSync(pidFile, "utf8")), "SIGKILL");
    } catch {
      // It has already ended.
    }
    if (process.env.KEEP_E2E) console.log(`Kept ${root}`);
    else rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  };
  // An interrupted run gets no teardown, and the gateway has a process group of its own.
  process.on("exit", tearDown);
  return tearDown;
}
