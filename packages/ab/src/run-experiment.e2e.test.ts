import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { RECALL_RECEIPT } from "@contextclaw/proxy";
import { fileText } from "@contextclaw/proxy/testing/agents";
import { pointerIn, read, temporaryFolder } from "@contextclaw/proxy/testing/rig";
import { type Script, startScriptedModel } from "@contextclaw/wire/testing/scripted-model";
import type { SeenRequest } from "@contextclaw/wire/testing/scripted-model/protocol";
import { expect, it, onTestFinished, vi } from "vitest";
import { type ExperimentOptions, runExperiment } from "./run-experiment.ts";

const AGENT = `"${process.execPath}" "${fileURLToPath(new URL("testing/agent.mjs", import.meta.url))}"`;
const QUESTION = "What is value150?";

/** Knows only what the request shows it. `whenLost` is what it does about an evicted file. */
const reader =
  (whenLost: "recalls" | "guesses") =>
  ({ results, raw }: SeenRequest) => {
    if (results.length === 0) return read("data.ts");
    if (!raw.includes(QUESTION)) return "Noted.";
    const fact = /line 150 of \w+/.exec(results.join())?.[0];
    if (fact || whenLost === "guesses") return fact ?? "No idea.";
    return { calls: [{ name: "contextclaw_recall", arguments: { id: pointerIn(results[0]) } }] };
  };

async function setUp(script: Script, taskCount: number) {
  const folder = temporaryFolder();
  const model = await startScriptedModel({ script });
  onTestFinished(model.close);
  vi.stubEnv("RECEIPT", RECALL_RECEIPT);
  const tasks = Array.from({ length: taskCount }, (_, at) => {
    mkdirSync(join(folder, `t${at}`));
    writeFileSync(join(folder, `t${at}`, "data.ts"), fileText(`t${at}`, 180 + 10 * at));
    const prompt = ["Read data.ts.", "Wait.", "Wait more.", QUESTION].join("\n");
    return { name: `t${at}`, prompt, folder: `t${at}`, check: `grep -q "line 150 of t${at}" answer.txt` };
  });
  const tasksFile = join(folder, "tasks.json");
  writeFileSync(tasksFile, JSON.stringify(tasks));
  const order: string[] = [];
  const run = (options: Partial<ExperimentOptions> = {}) =>
    runExperiment({
      ...{ tasksFile, agent: AGENT, upstream: model.url, baseline: "off", candidate: "classic", rounds: 1 },
      ...{ maxSpend: 100, timeoutMs: 100_000, outDir: join(folder, "out") },
      onTrial: ({ task, arm }) => order.push(`${task} ${arm}`),
      ...options,
    });
  return { folder, model, order, run };
}

/** $1 a call, in whichever order the trials run. */
const FLAT = { usage: { input: 0, cacheRead: 0, cacheWrite: 0, output: 1000 } };
const PRICES = { input: 0, cacheRead: 0, cacheWrite: 0, output: 1000 };

it("finds a candidate worse that fails the tasks, and counts what its failures cost", async () => {
  const { folder, model, order, run } = await setUp(reader("guesses"), 3);
  const outcome = await run({ rounds: 2 });
  expect(outcome).toMatchObject({
    verdict: "worse",
    reason: "the candidate passes less often",
    baseline: { trials: 6, passes: 6, calls: 30, changed: 0, recalls: 0 },
    candidate: { trials: 6, passes: 0, calls: 30, changed: 18, costPerSuccess: undefined },
  });
  const listPrice = ({ usage }: SeenRequest) =>
    (usage.cacheRead * 0.3 + usage.cacheWrite * 3.75 + usage.output * 15) / 1e6;
  const billed = model.requests.reduce((sum, request) => sum + listPrice(request), 0);
  expect(outcome.baseline.spend + outcome.candidate.spend).toBeCloseTo(billed, 9);
  expect(order.slice(0, 4)).toEqual(["t0 baseline", "t0 candidate", "t1 candidate", "t1 baseline"]);
  expect(order.slice(6, 8)).toEqual(["t0 candidate", "t0 baseline"]);
  expect(readdirSync(join(folder, "t0"))).toEqual(["data.ts"]);
});

it("finds a candidate worse that passes, but pays for its recalls", async () => {
  const { run } = await setUp(reader("recalls"), 3);
  const outcome = await run();
  expect(outcome).toMatchObject({ verdict: "worse", candidate: { passes: 3, calls: 18, recalls: 3 } });
  expect(outcome.ratio?.interval?.[0]).toBeGreaterThan(1);
});

it("stops at the cap inside a trial, remembers that spend, and goes on under a higher cap", async () => {
  const { model, order, run } = await setUp({ text: "line 150 of t0", ...FLAT }, 1);
  expect(await run({ maxSpend: 6, prices: PRICES })).toMatchObject({ stopped: "spending cap", spent: 6 });
  expect(await run({ maxSpend: 6, prices: PRICES })).toMatchObject({ stopped: "spending cap", verdict: "cannot tell" });
  expect(model.requests).toHaveLength(6);
  const outcome = await run({ maxSpend: 20, prices: PRICES });
  expect(outcome).toMatchObject({ spent: 10, baseline: { spend: 4 }, candidate: { spend: 4, costPerSuccess: 4 } });
  expect(order).toEqual(["t0 baseline", "t0 candidate"]);
});

it("resumes after an interrupt, and only the same experiment", async () => {
  const interrupt = new AbortController();
  const { model, order, run } = await setUp(({ index }) => {
    if (index === 5) interrupt.abort();
    return "Ok.";
  }, 1);
  expect(await run({ signal: interrupt.signal })).toMatchObject({ stopped: "interrupt" });
  await expect(run({ candidate: "balanced" })).rejects.toThrow("it differs in: candidate");
  expect((await run()).stopped).toBeUndefined();
  expect([order, model.requests.length]).toEqual([["t0 baseline", "t0 candidate"], 10]);
});

it("refuses to go on where money would go uncounted", async () => {
  const { model, run } = await setUp("Ok.", 1);
  await expect(run({ agent: `${AGENT} homemade-7b` })).rejects.toThrow('no price is known for the model "homemade-7b"');
  expect(model.requests).toHaveLength(1);
  await expect(run({ agent: "exit 3" })).rejects.toThrow("no reply through the proxy, and exited with 3");
});

it("copies a folder that holds a pipe, and keeps its results out of a task's folder", async () => {
  const { folder, run } = await setUp("line 150 of t0", 1);
  execFileSync("mkfifo", [join(folder, "t0/pipe")]);
  await expect(run({ outDir: join(folder, "t0") })).rejects.toThrow("--out is the folder of t0");
  expect((await run()).candidate.passes).toBe(1);
});
