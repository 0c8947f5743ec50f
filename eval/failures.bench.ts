/** Whether a failed run's stub still says that it failed. The method is in docs/benchmarks.md. */
import { textOf } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { loadTranscripts } from "./bill/transcripts.ts";
import { shellResults } from "./compression/in-transcripts.ts";
import { capturedSamples, corpusSamples, type Sample } from "./compression/samples.ts";
import { printTable } from "./lib/markdown.ts";

/** These share no code with the engine, so that they can disagree with it. */
const EXIT_CODE = /^.*(?:exited with code|Exit code:?) -?\d+.*$/gm;
const RED_LINE =
  /^(?:--- )?FAIL|^FAILED|\b[1-9]\d* (?:failed|failing|failures)\b|error TS\d+|^Traceback|^panic:|^\S+\.go:\d+:\d+: /m;
const SAYS_FAILED = /(?<!\b0 )\bfail(?!\w*[:=] ?0)|(?<!\b0 )\berrors?\b(?![:=] ?0)|\bexit [1-9]|had not ended/i;
const CHECK = /\b(?:test|pytest|build|vet|lint|tsc|tsgo|check)\b/;
const SHOWS_FILES = /\b(?:cat|sed|nl|awk|rg|git|gh|find|ls)\b/;

const NO_CACHE = { input: 1, cacheRead: 1, cacheWrite: 1, output: 5, ttlMs: 0 };
const engine = await createEngine({ store: "memory" });
let sessions = 0;

/** What the model is sent for a run two calls on, and forty. */
async function shownLater({ command, output }: Sample): Promise<string[]> {
  const sessionId = `run-${sessions++}`;
  const step = (id: string, command: string, text: string) => [
    { role: "assistant", content: [{ type: "toolCall", id, name: "exec", arguments: { command } }] },
    { role: "toolResult", toolCallId: id, toolName: "exec", content: [{ type: "text", text }] },
  ];
  const messages = [{ role: "user", content: "Run it." }, ...step("run", command, output)];
  const shown: string[] = [];
  for (const calls of [2, 40]) {
    messages.push({ role: "user", content: "Go on." });
    for (let at = 0; at < calls; at += 1) messages.push(...step(`${calls}-${at}`, `sleep ${at}`, "ok"));
    const sent = await engine.assemble({ sessionId, messages: [...messages], tariff: NO_CACHE });
    shown.push(textOf(sent.messages[2] ?? { role: "toolResult" }));
  }
  await engine.purge({ sessionId });
  return shown;
}

async function row(name: string, runs: Sample[], expected = true) {
  const stubs = [];
  for (const run of runs) {
    const [digest = "", pointer = ""] = await shownLater(run);
    if (digest !== run.output) stubs.push({ run, texts: [digest, pointer] });
  }
  // The names of a run's command and files may have any word in them.
  const said = (stub: string) => stub.replace(/^\S+ \S+ [^,]*/, "").replace(/^mentions .*/m, "");
  const isWrong = (stub: string) => (expected ? !SAYS_FAILED.test(said(stub)) : stub.includes("reports a failure"));
  const wrong = stubs.filter(({ texts }) => texts.some(isWrong));
  for (const { run, texts } of wrong) console.error(`${name}: ${run.command.slice(0, 80)}\n${texts[0]}\n`);
  return [name, runs.length, stubs.length, wrong.length];
}

const corpus = process.argv[2];
const recorded = (await loadTranscripts(corpus)).flatMap(({ stretches }) => stretches.flatMap(shellResults));
const checks = recorded.filter(({ command }) => CHECK.test(command) && !SHOWS_FILES.test(command));
const hasFailed = ({ output }: Sample) => /(?:exited with code|Exit code:?) -?[1-9]/.test(output);
const withoutCode = (run: Sample) => ({ ...run, output: run.output.replace(EXIT_CODE, "") });
const logs = [...capturedSamples(), ...corpusSamples(corpus)].filter(({ group }) => group === "test");

printTable(
  ["Runs", "count", "got a stub", "wrong"],
  [
    await row("Failed, with an exit code", recorded.filter(hasFailed)),
    await row("Tests and builds among those, with the code taken away", checks.filter(hasFailed).map(withoutCode)),
    await row(
      "Red tests and builds behind a pipe or a later command",
      checks.filter((run) => !hasFailed(run) && RED_LINE.test(run.output)),
    ),
    await row(
      "Logs of red test runs, with no code",
      logs.filter(({ exitCode }) => exitCode !== 0),
    ),
    await row(
      "Green: logs, and unpiped tests and builds",
      [...logs, ...checks.filter(({ command }) => !/[|;\n]/.test(command))].filter(({ exitCode }) => exitCode === 0),
      false,
    ),
  ],
);
await engine.close();
