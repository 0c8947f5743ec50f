import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PNG, sourceOf, TEST_LOG } from "@contextclaw/wire/testing/workbench";

export const ROOT = join(import.meta.dirname, "../../..");
const IN_MEMORY = "/dev/shm";

export function write(file: string, content: string | Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content, { mode: 0o700 });
}

/** A home and a project for Cline, and an environment in which it reaches nothing but loopback. */
export async function scratchCline() {
  const home = mkdtempSync(join(tmpdir(), "contextclaw-cline-"));
  // Cline skips a hook after 3 seconds, and a synced write can wait that long behind other tests' disk traffic.
  const storeHome = mkdtempSync(join(existsSync(IN_MEMORY) ? IN_MEMORY : tmpdir(), "contextclaw-cline-"));
  const project = join(home, "project");
  for (const name of ["a.ts", "b.ts"]) write(join(project, name), sourceOf(name));
  write(join(project, "long.ts"), ["c.ts", "d.ts", "e.ts"].map(sourceOf).join("\n"));
  write(join(project, "dot.png"), Buffer.from(PNG, "base64"));
  write(join(project, "vitest"), `#!/bin/sh\ncat <<'LOG'\n${TEST_LOG}\nLOG\n`);
  mkdirSync(join(project, "node_modules"));
  symlinkSync(ROOT, join(project, "node_modules/contextclaw"));
  write(join(home, ".cline/data/settings/global-settings.json"), '{"telemetryOptOut":true,"autoUpdateEnabled":false}');

  // Whatever Cline still tries to fetch ends here.
  const deadEnd = createServer((socket) => socket.destroy());
  await once(deadEnd.listen(0, "127.0.0.1"), "listening");
  const proxy = `http://127.0.0.1:${deadEnd.address().port}`;
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    CONTEXTCLAW_HOME: storeHome,
    CLINE_TELEMETRY_DISABLED: "1",
    CLINE_NO_AUTO_UPDATE: "1",
    CLINE_SESSION_BACKEND_MODE: "local",
    // Cline's 4 seconds are too few on a busy test machine.
    CLINE_PLUGIN_IMPORT_TIMEOUT_MS: "60000",
    HTTP_PROXY: proxy,
    HTTPS_PROXY: proxy,
    NO_PROXY: "127.0.0.1",
  };
  function remove() {
    deadEnd.close();
    for (const folder of [home, storeHome]) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
  return { home, storeHome, project, env, remove };
}
