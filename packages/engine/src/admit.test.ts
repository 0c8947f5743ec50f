import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { estimateTokens, pointersIn, shrink, textOf } from "@contextclaw/core";
import { FIXTURES, fixture, linesOf, withoutMarkers } from "@contextclaw/core/testing/outputs";
import { openStore } from "@contextclaw/store";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createEngine } from "./create-engine.ts";

vi.mock("@contextclaw/core", async (original) => {
  const core = await original();
  return { ...core, shrink: vi.fn(core.shrink) };
});

let sessions = 0;
async function conversation(options = {}) {
  const store = openStore({ store: "memory" });
  const warnings = [];
  const engine = await createEngine({
    store,
    compression: "eco",
    onWarning: (text) => warnings.push(text),
    ...options,
  });
  const sessionId = `admit-${sessions++}`;
  const admit = (name, args, result, more = {}) =>
    engine.admit({ sessionId, call: { type: "toolCall", id: "c", name, arguments: args }, result, ...more });
  const run = async ({ command, output, exitCode = 0 }, more = {}) =>
    textOf(await admit("exec", { command }, resultOf(output, { isError: exitCode !== 0 }), more));
  const original = async (text) => (await engine.recall({ sessionId, id: pointersIn(text)[0] })).text;
  const journal = async () => (await store.readJournal(sessionId)).entries;
  return { engine, sessionId, store, warnings, admit, run, original, journal };
}

const resultOf = (text, more = {}) => ({
  role: "toolResult",
  toolCallId: "c",
  content: [{ type: "text", text }],
  ...more,
});
const GREEN = fixture("make-pytest-pass");
const LONG = linesOf(500, (n) => `entry ${n}`);

describe("for any output", () => {
  const PROBLEMS = [
    "ERROR: disk # is full",
    "warning: # is unused",
    "FAILED job #",
    "TypeError: # is null",
    "fatal: bad #",
  ];
  const noise = fc.oneof(
    fc.constantFrom(...FIXTURES).map(({ output }) => output),
    fc.nat(450).map((count) => linesOf(count, (n) => `row ${n}`)),
    fc.nat(40).map((count) => linesOf(count, (n) => `10:00:${10 + n} INFO job ${n} done`)),
    fc.tuple(fc.string({ unit: "binary" }), fc.nat(30)).map(([text, count]) => `${text}\n`.repeat(count)),
  );
  /** Pieces of real and made-up output, with problems planted between random lines. */
  const outputs = fc
    .tuple(
      fc.array(noise, { minLength: 1, maxLength: 3 }),
      fc.array(fc.tuple(fc.nat(), fc.constantFrom(...PROBLEMS)), { maxLength: 4 }),
    )
    .map(([pieces, plants]) => {
      const lines = pieces.join("").split("\n");
      const planted = plants.map(([at, form], n) => {
        const line = form.replace("#", `item${n}`);
        lines.splice(at % lines.length, 0, line);
        return line;
      });
      return { output: lines.join("\n"), planted };
    });
  const commands = fc.constantFrom(
    "pytest",
    "npm test",
    "make",
    "go test ./...",
    "pip install x",
    "git pull",
    "docker logs a",
    "./run",
    "ls; pwd",
  );
  const levels = fc.constantFrom("safe", "eco", "eco");
  const holds = (arbitraries, check) =>
    fc.assert(fc.asyncProperty(fc.record(arbitraries), check), { seed: 3, numRuns: 200 });
  const wholeLines = (text) =>
    stripVTControlCharacters(text.replaceAll("\x1b[1G", "\r"))
      .split(/[\r\n]+/)
      .filter((line) => line.trim());
  const CEREMONY = /^\s*(\(use "git|remote: (Enumerating|Total)|Collecting|Downloading|━|[⠁-⣿]$)|\d% \(/;

  test("problems survive, lines are whole, nothing grows, and all but ceremony can be recalled", async () => {
    let stored = 0;
    await holds(
      {
        text: outputs,
        command: commands,
        compression: levels,
        exitCode: fc.nat(1),
        canRecall: fc.constantFrom(true, true, false),
      },
      async ({ text: { output, planted }, command, compression, exitCode, canRecall }) => {
        const { run, original, warnings } = await conversation({ compression });
        const text = await run({ command, output, exitCode }, { canRecall });
        const kept = new Set(withoutMarkers(wholeLines(text).join("\n")));
        const source = new Set(wholeLines(output));
        expect(warnings).toEqual([]);
        expect(text.length).toBeLessThanOrEqual(output.length);
        expect(planted.filter((line) => !kept.has(line))).toEqual([]);
        expect([...kept].filter((line) => !source.has(line))).toEqual([]);
        if (pointersIn(text).length === 0) {
          const onScreen = wholeLines(output.replace(/^.*\r(?![\r\n])/gm, ""));
          expect(onScreen.filter((line) => !kept.has(line) && !CEREMONY.test(line))).toEqual([]);
          return;
        }
        stored++;
        expect(canRecall).toBe(true);
        expect(text).toMatch(/^\[contextclaw: \d+ of \d+ lines omitted .*contextclaw_recall id=cc_/m);
        expect(await original(text)).toBe(output);
        expect(await run({ command, output, exitCode })).toBe(output);
      },
    );
    expect(stored).toBeGreaterThan(20);
  });

  test("if the store fails, the raw result goes out", async () => {
    let refused = 0;
    await holds({ text: outputs, command: commands }, async ({ text: { output }, command }) => {
      const { run, store, warnings } = await conversation();
      vi.spyOn(store, "append").mockRejectedValue(new Error("disk full"));
      expect(await run({ command, output })).toBe(output);
      refused += warnings.length;
    });
    expect(refused).toBeGreaterThan(20);
  });

  test("a key never reaches the store, wherever it is printed", async () => {
    const redact = (text) => text.replace(/sk-\w{12,}/g, "***");
    const keys = fc.constantFrom("sk-planted0123456789", "sk-\x1b[1mplanted\x1b[0m0123456789");
    let stored = 0;
    await holds({ text: outputs, command: commands, key: keys, at: fc.nat() }, async ({ text, command, key, at }) => {
      const lines = text.output.split("\n");
      const output = lines.toSpliced(at % lines.length, 0, `token ${key}`).join("\n");
      const { run, original } = await conversation({ redact });
      const shown = await run({ command, output });
      if (pointersIn(shown).length === 0) return;
      stored++;
      expect(await original(shown)).not.toContain("planted0123");
      expect(await original(shown)).toContain("token ***");
    });
    expect(stored).toBeGreaterThan(20);
  });

  test("the counts of folded runs give back every line", () => {
    const run = fc.tuple(fc.constantFrom("error: the disk is full", "waiting for the queue", "ok"), fc.nat(40));
    return holds({ runs: fc.array(run, { minLength: 3 }) }, async ({ runs }) => {
      const output = runs.map(([line, count]) => `${line}\n`.repeat(count)).join("");
      const text = await (await conversation({ compression: "safe" })).run({ command: "./run", output });
      const folded = /^(.*\n)\[contextclaw: the line above, (\d+) times in all\]\n/gm;
      expect(text.replace(folded, (_, line, count) => line.repeat(count))).toBe(output);
    });
  });

  const asked = fc.constantFrom(
    ...[
      "cat a",
      "sed -n 1,900p a",
      "head -1 a",
      "sudo tail -n 900 a.log",
      "git diff",
      "pytest && cat a",
      "bash -lc 'git show'",
    ].map((command) => ["exec", { command }]),
    ["read", { path: "a" }],
    ["contextclaw_recall", { id: "cc_0123456789ab" }],
    ["exec", { code: "return exec({ command: 'cat a' })" }],
    ["tool_call", { id: "exec", args: { command: "pytest" } }],
  );

  test("what the model asked to see is untouched", () =>
    holds({ text: outputs, call: asked, compression: levels }, async ({ text, call, compression }) => {
      const result = resultOf(text.output);
      expect(await (await conversation({ compression })).admit(...call, result)).toBe(result);
    }));

  test("so is small output, a block with a cache marker, and everything at level off", () =>
    holds({ text: outputs, command: commands }, async ({ text: { output }, command }) => {
      const marked = {
        role: "toolResult",
        content: [{ type: "text", text: output, cache_control: { type: "ephemeral" } }],
      };
      for (const [compression, result] of [
        ["eco", resultOf(output.slice(0, 399))],
        ["eco", marked],
        ["off", resultOf(output)],
      ])
        expect(await (await conversation({ compression })).admit("exec", { command }, result)).toBe(result);
    }));
});

test.each([
  ["exec", { command: "make test" }],
  ["Bash", { command: "make test" }],
  ["exec_command", { cmd: "make test" }],
  ["shell", { command: ["bash", "-lc", "make test"] }],
  ["execute_command", { command: "make test" }],
])("%s is a shell tool, and only its text changes", async (name, args) => {
  const image = { type: "image", data: "AAAA", mimeType: "image/png" };
  const result = {
    ...resultOf(""),
    content: [{ type: "text", text: GREEN.output, extra: 1 }, image],
    details: { exitCode: 0 },
  };
  const before = structuredClone(result);
  expect(await (await conversation()).admit(name, args, result)).toEqual({
    ...before,
    content: [{ type: "text", text: expect.stringMatching(/^=+ 48 passed/), extra: 1 }, image],
  });
  expect(result).toEqual(before);
});

test("the host's exit code stays where it was", async () => {
  const { run, original } = await conversation();
  const output = `${fixture("make-pytest-fail").output}\n(Command exited with code 2)`;
  const text = await run({ command: "make test", output });
  expect(text).toMatch(/cc_\w+\]\n+\(Command exited with code 2\)$/);
  expect(await original(text)).toBe(output);
});

test.each([
  resultOf(`${LONG}\n(Command exited with code 3)`),
  resultOf(`Chunk ID: a\nProcess exited with code 1\nOutput:\n${LONG}`),
  resultOf(LONG, { isError: true }),
  resultOf("", { content: [LONG, "(Command exited with code 3)"].map((text) => ({ type: "text", text })) }),
  resultOf(LONG, { details: { exitCode: 3 } }),
  resultOf(LONG, { details: { status: "running" } }),
])("a command that did not succeed is not capped (%#)", async (result) => {
  expect(await (await conversation()).admit("exec", { command: "./run" }, result)).toBe(result);
});

test("only an immediate repeat comes back whole, after a restart too", async () => {
  const { run, admit, store, sessionId } = await conversation();
  const short = await run(GREEN);
  expect([await run(GREEN), await run(GREEN)]).toEqual([GREEN.output, short]);
  await admit("edit", { path: "a.py" }, resultOf("ok"));
  expect(await run(GREEN)).toBe(short);
  expect(await (await conversation({ store })).run(GREEN, { sessionId })).toBe(GREEN.output);
});

test("a conversation's own level outranks the setting, until it is reset", async () => {
  const { engine, run, sessionId } = await conversation({ compression: "safe" });
  const listing = (command) => run({ command, output: LONG });
  await engine.prefer({ sessionId, compression: "eco" });
  await engine.prefer({ sessionId, pin: "cc_0123456789ab" });
  expect(await listing("ls a")).not.toBe(LONG);
  expect(await run({ command: "ls b", output: LONG }, { sessionId: "another" })).toBe(LONG);
  await engine.prefer({ sessionId, compression: null });
  expect(await listing("ls c")).toBe(LONG);
});

test("savings are counted from what the command returned", async () => {
  const { run, journal } = await conversation();
  await run({ command: "head -1 huge.log", output: "one line\n" });
  const text = await run(GREEN);
  expect(await journal()).toMatchObject([
    {
      kind: "admit",
      id: pointersIn(text)[0],
      originalTokens: estimateTokens(GREEN.output),
      tokens: estimateTokens(text),
    },
  ]);
});

test("observing records the saving, and changes and stores nothing", async () => {
  const { run, journal, store, sessionId } = await conversation({ observe: true });
  expect(await run(GREEN)).toBe(GREEN.output);
  expect(await journal()).toMatchObject([{ kind: "admit", observed: true }]);
  expect(await store.listItems(sessionId)).toEqual([]);
});

test.each(["KEY", "\x1b[1mKEY\x1b[0m"])(
  "a key printed as %j reaches neither the store nor the journal",
  async (form) => {
    const key = "sk-planted0123456789";
    const redact = (text) => text.replace(/\bsk-\w{12,}/g, "***");
    const { run, original, journal, store, sessionId } = await conversation({ redact });
    const text = await run({ command: `KEY=${key} ./run`, output: `${LONG}token ${form.replace("KEY", key)}\n` });
    const items = await store.listItems(sessionId);
    expect(items).toMatchObject([{ onlyCopy: true }]);
    expect(await original(text)).toBe(`${LONG}token ***\n`);
    expect(JSON.stringify([items, await journal()])).not.toContain("planted");
  },
);

describe("the raw result goes out, with a warning", () => {
  test("if it cannot be stored", async () => {
    const folder = mkdtempSync(join(tmpdir(), "contextclaw-admit-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "file"), "");
    const { run, warnings } = await conversation({ store: "level", storeDir: join(folder, "file", "store") });
    expect(await run(GREEN)).toBe(GREEN.output);
    expect(warnings).toEqual([expect.stringContaining("admit failed")]);
  });

  test("if compression throws", async () => {
    vi.mocked(shrink).mockRejectedValueOnce(new Error("A filter broke."));
    const { run, warnings, journal } = await conversation();
    expect(await run(GREEN)).toBe(GREEN.output);
    expect(warnings).toEqual([expect.stringContaining("A filter broke.")]);
    expect(await journal()).toEqual([]);
  });
});
