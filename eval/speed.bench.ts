/** What `assemble` costs on the request path, beside a `JSON.stringify` of the same history, which every request pays. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import { type Engine, type Message, pointerOf } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { printTable } from "./lib/markdown.ts";
import { median } from "./lib/quantile.ts";
import { timed } from "./lib/timed.ts";
import { historyOf, START, toolUse } from "./speed/history.ts";

const ROUNDS = 25;
const HOUR = 3_600_000;
const MEGABYTE = 1024 ** 2;
const storeDir = mkdtempSync(join(tmpdir(), "contextclaw-speed-"));

const assemble = (engine: Engine, sessionId: string, messages: Message[]) =>
  engine.assemble({ sessionId, messages, now: START + HOUR, can: { fold: true, setLifetime: true } });

/** Median milliseconds on a history that has had its sweep. Each call gets objects and strings of its own. */
async function measure(length: number) {
  const json = JSON.stringify(historyOf(length));
  const sessionId = `length-${length}`;
  const fresh = (): Message[] => JSON.parse(json);
  let engine = await createEngine({ storeDir });
  const { report } = await assemble(engine, sessionId, fresh());
  if (!report.sweep) throw new Error(`The history was not swept: ${report.waiting?.detail}`);
  const times = { stringify: [] as number[], warm: [] as number[], restart: [] as number[] };
  for (let round = 0; round < ROUNDS; round += 1) {
    const [plain, messages] = [fresh(), fresh()];
    times.stringify.push(await timed(() => JSON.stringify(plain)));
    times.warm.push(await timed(() => assemble(engine, sessionId, messages)));
  }
  for (let round = 0; round < ROUNDS / 5; round += 1) {
    await engine.close();
    engine = await createEngine({ storeDir });
    const messages = fresh();
    times.restart.push(await timed(() => assemble(engine, sessionId, messages)));
  }
  await engine.close();
  const child = [join(import.meta.dirname, "speed/first-assemble.ts"), storeDir, sessionId, String(START + HOUR)];
  const inNewProcess = () => Number(execFileSync(process.execPath, child, { input: json, encoding: "utf8" }));
  return {
    process: median(Array.from({ length: ROUNDS / 5 }, inNewProcess)),
    bytes: json.length,
    stringify: median(times.stringify),
    warm: median(times.warm),
    restart: median(times.restart),
  };
}

/** The longest pause of the event loop while a text is admitted, evicted, searched and recalled. */
async function longestPause(text: string): Promise<number> {
  const engine = await createEngine({ storeDir, compression: "eco" });
  const sessionId = `pause-${text.slice(0, 8)}`;
  const calls = [
    { name: "read", arguments: { path: "a.ts" } },
    { name: "exec", arguments: { command: "npm test" } },
    { name: "other", arguments: { text } },
  ];
  const uses = calls.flatMap((call, at) => toolUse(`huge${at}`, call, `${text}${at}`));
  const id = pointerOf({ kind: "text", text: `${text}0` });
  const delay = monitorEventLoopDelay();
  delay.enable();
  await setTimeout(20);
  const call = { type: "toolCall" as const, id: "huge1", name: "exec", arguments: { command: "npm test" } };
  await engine.admit({ sessionId, call, result: uses[3] as Message });
  await assemble(engine, sessionId, [{ role: "user", content: text }, ...uses, ...historyOf(60)]);
  await engine.recall({ sessionId, id });
  for (const args of [{ id }, { id, pattern: "b" }, { query: "value1" }])
    await engine.answerRecall({ sessionId, arguments: args });
  await setTimeout(20);
  delay.disable();
  await engine.close();
  return delay.max / 1e6;
}

async function heapOverSessions(marks: number[]): Promise<number[]> {
  const engine = await createEngine({ storeDir });
  const heaps: number[] = [];
  for (let session = 1; session <= Math.max(...marks); session += 1) {
    await assemble(engine, `many-${session}`, historyOf(100, `s${session}n`));
    if (!marks.includes(session)) continue;
    globalThis.gc?.();
    heaps.push(process.memoryUsage().heapUsed / MEGABYTE);
  }
  await engine.close();
  return heaps;
}

try {
  await measure(200);
  const [one, ten] = [await measure(1000), await measure(10_000)];
  const row = (name: string, ms: number, base: number) => [name, ms.toFixed(1), (ms / base).toFixed(2)];
  console.log(
    `1,000 messages are ${(one.bytes / MEGABYTE).toFixed(1)} MB; JSON.stringify takes ${one.stringify.toFixed(1)} ms.\n`,
  );
  printTable(
    ["`assemble`", "ms", "Ratio"],
    [
      row("Warm, over `JSON.stringify`", one.warm, one.stringify),
      row("First of a new engine, over `JSON.stringify`", one.restart, one.stringify),
      row("First of a new process, over `JSON.stringify`", one.process, one.stringify),
      row("Warm on ten times the history, over warm", ten.warm, one.warm),
      row("First on ten times the history, over first (new engine)", ten.restart, one.restart),
    ],
  );
  const pauses: string[][] = [];
  for (const unit of ["a", " ", "\n", "😀", "{", "a.ts:1:x\n"]) {
    const pause = await longestPause(unit.repeat((10 * MEGABYTE) / unit.length));
    pauses.push([`\`${JSON.stringify(unit)}\``, pause.toFixed(0)]);
  }
  printTable(["10 MB of", "Longest pause, ms"], pauses);
  const marks = [250, 500, 750, 1000];
  const heaps = await heapOverSessions(marks);
  printTable(
    ["Sessions of 100 messages", ...marks.map(String)],
    [["Heap, MB", ...heaps.map((heap) => heap.toFixed(0))]],
  );
} finally {
  rmSync(storeDir, { recursive: true, force: true });
}
