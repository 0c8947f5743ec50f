import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { tempHome } from "../testing/transcripts.ts";
import { findSources } from "./find-sources.ts";

test("finds each program's transcripts, newest first, and none of their other files", () => {
  const { write } = tempHome();
  const wanted = [
    ".openclaw/agents/main/sessions/a.jsonl",
    ".openclaw/agents/ops/sessions/a.jsonl.reset.2026-05-01T10-00-00.000Z",
    ".pi/agent/sessions/--shop--/b.jsonl",
    ".claude/projects/-shop/c/subagents/agent-1.jsonl",
    ".codex/sessions/2026/05/01/rollout.jsonl",
    ".contextclaw/proxy/p.jsonl",
  ].map((name) => write(name, ""));
  for (const name of ["agent/auth-profiles.json", "sessions/sessions.json", "sessions/a.jsonl.lock"])
    write(`.openclaw/agents/main/${name}`, "");
  write(".contextclaw/proxy/log.ndjson", "");
  const found = findSources([]).reverse();
  expect(found.map(({ path }) => path)).toEqual(wanted);
  expect(found.map(({ agent }) => agent)).toEqual(["main", "ops", "pi", undefined, undefined, "proxy"]);
});

test("OPENCLAW_STATE_DIR replaces the usual folder, and naming that folder finds the same", () => {
  const { home, write } = tempHome();
  write(".openclaw/agents/main/sessions/a.jsonl", "");
  write("state/openclaw.json", "{}");
  const path = write("state/agents/main/sessions/b.jsonl", "");
  vi.stubEnv("OPENCLAW_STATE_DIR", join(home, "state"));
  expect(findSources([])).toMatchObject([{ path }]);
  expect(findSources([join(home, "state")])).toMatchObject([{ path }]);
});

test("links that loop or dangle do no harm, and a missing path is named", () => {
  const { home, write } = tempHome();
  write("a/t.jsonl", "");
  symlinkSync(home, join(home, "a/loop"));
  symlinkSync(join(home, "gone"), join(home, "a/gone.jsonl"));
  symlinkSync(join(home, "a/self"), join(home, "a/self"));
  expect(findSources([home])).toHaveLength(1);
  expect(() => findSources([join(home, "gone")])).toThrow(/gone: no such file/);
});
