import assert from "node:assert/strict";
import { type Engine, LIMITS, type Message, RECALL_TOOL_NAME } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { historyOf, START, toolUse } from "../speed/history.ts";
import { throughProxy } from "./through-proxy.ts";

export interface Measured {
  ms: number;
  refused: boolean;
  peakMb: number;
}

/** `times` is a multiple of the limit. It rejects if the request does not go out, or the engine fails. */
type Scenario = (times: number, folder: string) => Promise<Measured>;

const HOUR = 3_600_000;
/** Room for what surrounds an input that is at a limit. */
const MARGIN = 0.99;

/** Lines that all differ, as one flat string. */
function log(chars: number, seed = 0): string {
  const bytes = Buffer.alloc(chars);
  for (let [at, line] = [0, 0]; at < chars; line += 1)
    at += bytes.write(`INFO worker ${seed} handled request ${line} for /orders/${line % 977} without delay\n`, at);
  return bytes.toString("latin1");
}

const assemble = (engine: Engine, messages: Message[], hours: number) =>
  engine.assemble({ sessionId: "s", messages, now: START + hours * HOUR, can: { fold: true }, squeeze: true });

/** Times `work` on an engine that has already swept the history that it is given. */
async function onEngine(folder: string, work: (engine: Engine, start: Message[]) => Promise<void>) {
  const warnings: string[] = [];
  const engine = await createEngine({ storeDir: folder, compression: "eco", onWarning: (it) => warnings.push(it) });
  const start = historyOf(200, "start");
  await assemble(engine, start, 1);
  const began = performance.now();
  await work(engine, start);
  const ms = performance.now() - began;
  await engine.close();
  assert.deepEqual(
    warnings.filter((warning) => !warning.includes("has more than")),
    [],
  );
  return { ms, refused: warnings.length > 0, peakMb: process.resourceUsage().maxRSS / 1024 };
}

/** One step goes through the guard, `admit`, and then a request in which it is old. */
function step(folder: string, args: Record<string, unknown>, output: string) {
  const call = { type: "toolCall" as const, id: "large", name: "exec", arguments: { command: "./serve", ...args } };
  const messages = toolUse(call.id, call, output);
  const later = historyOf(200, "later");
  return onEngine(folder, async (engine, start) => {
    await engine.guardWrite({ sessionId: "s", call });
    await engine.admit({ sessionId: "s", call, result: messages[1] as Message });
    const { report } = await assemble(engine, [...start, ...messages, ...later], 2);
    assert.ok(report.sweep, "The rest of the history was not evicted.");
  });
}

/** All of it arrives in one request, which is the worst case. */
function history(folder: string, steps: number, outputOf: (step: number) => string) {
  const added = Array.from({ length: steps }, (_, at) =>
    toolUse(`${at}`, { name: "read", arguments: { path: `logs/${at}.txt` } }, outputOf(at)),
  ).flat();
  return onEngine(folder, async (engine, start) => {
    const { messages, report } = await assemble(engine, start.concat(added), 2);
    assert.ok(report.fold && messages.at(-1) === added.at(-1), "The fold, or the end of the history, is missing.");
  });
}

const requestWith = (messages: string[], more = "") =>
  Buffer.from(`{"model":"m","tools":[{"name":"${RECALL_TOOL_NAME}"}],"messages":[${messages.join()}]${more}}`);

const MILLION = 1_000_000;

export const SCENARIOS: Record<string, Scenario> = {
  "A result": (times, folder) => step(folder, {}, log(times * LIMITS.resultChars)),
  "A result of one line": (times, folder) => step(folder, {}, "[".repeat(times * LIMITS.resultChars)),
  Nesting(times, folder) {
    const depth = times * LIMITS.nesting - 1;
    return step(folder, { rows: JSON.parse("[".repeat(depth) + "]".repeat(depth)) }, "ok");
  },
  "Values in a call": (times, folder) => step(folder, { rows: Array(times * MARGIN * LIMITS.values).fill(1) }, "ok"),
  "A history's messages": (times, folder) => history(folder, (times * MARGIN * LIMITS.historyMessages) / 2, String),
  "A history's characters": (times, folder) =>
    history(folder, Math.floor((times * MARGIN * LIMITS.historyChars) / MILLION), (at) => log(MILLION, at)),
  "A proxy's body"(times, folder) {
    const count = Math.floor((times * 0.97 * LIMITS.bodyBytes) / MILLION);
    const message = (at: number) => JSON.stringify({ role: at % 2 ? "assistant" : "user", content: log(MILLION, at) });
    return throughProxy(folder, requestWith(Array.from({ length: count }, (_, at) => message(at))));
  },
  "A proxy's brackets"(times, folder) {
    const depth = times * MARGIN * LIMITS.bodyBrackets;
    const metadata = `,"metadata":${"[".repeat(depth)}${"]".repeat(depth)}`;
    return throughProxy(folder, requestWith(['{"role":"user","content":"Hello."}'], metadata));
  },
};
