import { appendFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { agentDatabase } from "../testing/database.ts";
import {
  entry,
  fileText,
  header,
  jsonl,
  MINUTE,
  openClaw,
  reply,
  START,
  step,
  tempHome,
  usage,
  user,
} from "../testing/transcripts.ts";
import { watchStatus } from "./watch-status.ts";

function watch(paths: string[] = []) {
  const seen = { updates: 0, latest: "", alerts: [], warnings: [] };
  const stop = watchStatus(
    { paths },
    {
      bloat: { tokens: 50_000 },
      hugeTokens: 5000,
      intervalMs: 5,
      onWarning: (warning) => seen.warnings.push(warning),
      onUpdate(status, alerts) {
        seen.updates++;
        seen.latest = status ? `${status.id} ${status.totals.calls}` : "waiting";
        seen.alerts.push(...alerts.map(({ kind }) => kind));
      },
    },
  );
  onTestFinished(stop);
  /** The alerts that came until the watch showed this session with this many calls. */
  const until = async (latest: string) => {
    await vi.waitFor(() => expect(seen.latest).toBe(latest), { timeout: 20_000, interval: 5 });
    return seen.alerts.splice(0);
  };
  return { seen, until };
}

const appender =
  (path: string) =>
  (...messages) =>
    appendFileSync(path, jsonl(messages.flat().map((message) => entry(message))));
let now = START;
const hit = (tokens: number) => reply(usage(0, tokens, 10, 1), ++now);
const read = (lines: number, name = "read") =>
  step(name, { path: "a.ts" }, fileText(lines), usage(0, 20_000, 10, 1), ++now);

test("bloat alerts once for each crossing", async () => {
  const path = tempHome().write("t.jsonl", openClaw([hit(20_000)]));
  const { until } = watch([path]);
  const alerts = [await until("s1 1")];
  for (const [at, tokens] of [60_000, 70_000, 20_000, 55_000].entries()) {
    appender(path)(hit(tokens));
    alerts.push(await until(`s1 ${at + 2}`));
  }
  expect(alerts).toEqual([[], ["bloat"], [], [], ["bloat"]]);
});

test("a huge result, a miss and a loop each alert once, and those before the start do not", async () => {
  const path = tempHome().write("t.jsonl", openClaw([...read(600), ...read(1, "edit")]));
  const append = appender(path);
  const { until } = watch([path]);
  expect(await until("s1 2")).toEqual([]);
  append(read(600), read(1, "edit"), read(5), read(5));
  expect(await until("s1 6")).toEqual(["huge-result"]);
  append(read(5), read(5));
  expect(await until("s1 8")).toEqual(["re-read-loop"]);
  append(reply(usage(0, 0, 21_000, 1), now + 10 * MINUTE));
  expect(await until("s1 9")).toEqual(["cache-miss"]);
  append(hit(21_000));
  expect(await until("s1 10")).toEqual([]);
});

test("follows a first session, its rotation, and a database that comes later", async () => {
  const { home, write } = tempHome();
  const { until, seen } = watch();
  await until("waiting");
  const path = write(".openclaw/agents/main/sessions/t.jsonl", openClaw(read(600)));
  expect(await until("s1 1")).toEqual(["huge-result"]);
  renameSync(path, `${path}.reset.1`);
  write(".openclaw/agents/main/sessions/t.jsonl", openClaw([user("New"), hit(9)], "s2"));
  expect(await until("s2 1")).toEqual([]);
  const { append } = agentDatabase(join(home, ".openclaw"));
  append("s3", [header("s3"), entry(hit(9))]);
  await until("s3 1");
  append("s3", [entry(hit(60_000))]);
  expect(await until("s3 2")).toEqual(["bloat"]);
  expect(seen.warnings).toEqual([]);
});

test("a line that is caught half-written gets no warning, and counts once it is whole", async () => {
  const path = tempHome().write("t.jsonl", openClaw([hit(9)]));
  const { until, seen } = watch([path]);
  await until("s1 1");
  const [second, third] = [hit(9), hit(9)].map((message) => jsonl([entry(message)]));
  appendFileSync(path, second + third.slice(0, 30));
  await until("s1 2");
  appendFileSync(path, third.slice(30));
  await until("s1 3");
  expect(seen.warnings).toEqual([]);
});
