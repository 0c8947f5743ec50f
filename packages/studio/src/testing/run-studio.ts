import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "../../../../scripts/lib/run.mjs";

export const CLI = join(ROOT, "dist/cli.js");

/** Runs the built `contextclaw studio`, with `home` as the only place where it finds transcripts and stores. */
export async function runStudio(home: string, args: string[]) {
  const child = spawn(process.execPath, [CLI, "studio", ...args], {
    env: { HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit").then(([code]): number | null => code);
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), exited.then(() => [])]);
  if (typeof url !== "string") throw new Error("contextclaw studio ended without printing an address");
  return {
    url,
    /** Resolves to the exit code. */
    stop() {
      child.kill("SIGINT");
      return exited;
    },
  };
}
