import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, it, vi } from "vitest";
import { assembleTurn } from "./assemble-turn.ts";
import { serverClearingNotice } from "./notices.ts";
import { sessionFacts } from "./process-state.ts";

const route = (mode: string, anthropic: object) => ({
  provider: "anthropic",
  config: { agents: { defaults: { contextPruning: { mode } } }, models: { providers: { anthropic } } },
});

beforeEach(() => {
  const stateDir = mkdtempSync(join(tmpdir(), "contextclaw-notices-"));
  vi.stubEnv("OPENCLAW_STATE_DIR", stateDir);
  for (const name of ["ANTHROPIC_BASE_URL", "ANTHROPIC_OAUTH_TOKEN"]) vi.stubEnv(name, undefined);
  vi.stubEnv("ANTHROPIC_API_KEY", "not-a-key");
  return () => {
    vi.unstubAllEnvs();
    rmSync(stateDir, { recursive: true, force: true });
  };
});

it("says that server-side clearing can wipe pointers, and how to turn it off", async () => {
  expect(await serverClearingNotice(route("cache-ttl", {}))).toMatch(/pointers.*optimize --apply/);
});

it("says nothing where the host does not ask for clearing", async () => {
  expect(await serverClearingNotice(route("off", {}))).toBeUndefined();
  expect(await serverClearingNotice(route("cache-ttl", { baseUrl: "http://127.0.0.1:1" }))).toBeUndefined();
  expect(await serverClearingNotice({ ...route("cache-ttl", {}), provider: "openrouter" })).toBeUndefined();
  vi.stubEnv("ANTHROPIC_OAUTH_TOKEN", "not-a-token");
  expect(await serverClearingNotice(route("cache-ttl", {}))).toBeUndefined();
});

it("passes everything through on Codex, and says so", async () => {
  const warn = vi.fn();
  const messages = [{ role: "user", content: "Hello." }];
  const runtimeSettings = { executionHost: { id: "codex-app-server", label: "Codex app-server harness" } };
  const result = await assembleTurn({ warn }, {}, { sessionId: "codex", messages, runtimeSettings });
  expect(result).toEqual({ messages, estimatedTokens: expect.any(Number) });
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/passed through.*Codex/));
  expect(sessionFacts.get("codex")).toEqual({ canRecall: false, notices: warn.mock.calls[0] });
});
