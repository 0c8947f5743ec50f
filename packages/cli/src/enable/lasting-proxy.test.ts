import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { serveEnabledAgents } from "./lasting-proxy.ts";
import { enabledFolder, logFile, recordFile } from "./places.ts";
import { freePortOf } from "./plan.ts";
import { whoHas } from "./wake-proxy.ts";

const HOUR_MS = 3_600_000;

it("keeps its port while it is used, ends when it is not, and cuts its log", async () => {
  const home = mkdtempSync(join(tmpdir(), "contextclaw-lasting-"));
  vi.stubEnv("CONTEXTCLAW_HOME", home);
  vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"] });
  onTestFinished(() => {
    vi.useRealTimers().unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  const port = await freePortOf([0]);
  const agents = { claude: { upstream: "https://upstream.invalid", files: [] } };
  mkdirSync(enabledFolder());
  writeFileSync(recordFile(), JSON.stringify({ port, agents, settings: [], madeFolders: [] }));
  writeFileSync(logFile(), "old\n".repeat(250_000));
  const listening = Promise.withResolvers<void>();
  const ended = serveEnabledAgents(listening.resolve);
  await listening.promise;
  expect(await freePortOf([port, 0])).not.toBe(port);
  await expect(freePortOf([port])).rejects.toThrow("--port");

  for (const _ of ["first", "again"]) {
    vi.advanceTimersByTime(7 * HOUR_MS);
    expect(await whoHas(port)).toBe("current");
  }
  vi.advanceTimersByTime(9 * HOUR_MS);
  await ended;
  expect(await whoHas(port)).toBe("nobody");
  expect(statSync(logFile()).size).toBeLessThan(10_000);
});
