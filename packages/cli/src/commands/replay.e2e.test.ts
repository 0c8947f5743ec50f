import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import demo from "../demo/fixtures/transcript.json" with { type: "json" };
import { builtCommand } from "../testing/built-command.ts";

const { home, run } = builtCommand("replay");

function sessionFile(messages, model) {
  const usage = { input: 10, cacheRead: 9000, cacheWrite: 500, output: 60 };
  const entries = messages.map((message) => ({
    type: "message",
    message: message.role === "assistant" ? { ...message, model, usage } : message,
  }));
  return [{ type: "session", id: "scripted" }, ...entries].map((entry) => JSON.stringify(entry)).join("\n");
}

test("it prices every preset and baseline under both caches, says what it is, and writes nothing", () => {
  const { stdout, status } = run(["-", "--baselines"], sessionFile(demo.messages, "claude-sonnet-4-6"));
  expect(status).toBe(0);
  expect(stdout).toContain("A simulation of");
  expect(stdout).toMatch(/They cost \$[\d.]+\. Replayed with no change, they come to \$[\d.]+ \([+-]\d+\.\d%\)/);
  expect(stdout).toMatch(/What if.*The engine, aggressive +\$.*No engine, long cache +\$/s);
  for (const name of ["Server-side clearing", "balanced, once per turn", "classic, before every call"]) {
    expect(stdout.match(new RegExp(`${name} +\\$\\d`, "g"))).toHaveLength(2);
  }
  expect(readdirSync(home)).toEqual([]);
});

test("--json has one outcome for each engine, cadence and cache", () => {
  const report = JSON.parse(run(["-", "--json", "--relative"], sessionFile(demo.messages.slice(0, 8), "gpt-5")).stdout);
  expect(report).toMatchObject({ simulation: true, unit: "input-tokens", calls: 4 });
  expect(new Set(report.outcomes.map(({ engine, cadence, cache }) => `${engine} ${cadence} ${cache}`)).size).toBe(23);
});

test("--config gives a model that is in no list its prices", () => {
  const config = join(home, "settings.json");
  writeFileSync(config, JSON.stringify({ models: { "home-made": { input: 3, output: 15 } } }));
  const costs = (model, ...args) =>
    JSON.parse(run(["-", "--json", ...args], sessionFile(demo.messages.slice(0, 8), model)).stdout);
  expect(costs("home-made").unit).toBe("input-tokens");
  const priced = costs("home-made", "--config", config);
  expect(priced.unit).toBe("usd");
  expect(priced.outcomes[0].cost).toBeCloseTo(costs("claude-sonnet-4-6").outcomes[0].cost, 6);
});

test.each([
  [["missing.jsonl"], "", /missing\.jsonl/],
  [["-"], sessionFile(demo.messages.slice(0, 1)), /no model call/],
])("%j fails with its cause", (args, input, cause) => {
  const { status, stderr } = run(args, input);
  expect(stderr).toMatch(cause);
  expect(status).not.toBe(0);
});
