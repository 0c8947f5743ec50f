/** Which commands print into a result. Bash itself is the oracle, on scripts of programs that only say their names. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { classifyCommand } from "@contextclaw/core";
import { everyCommand, outputCommands } from "@contextclaw/core/testing/parsers";
import * as fc from "fast-check";
import { SHELL_TOKENS, soupOf, type Targets } from "./inputs.ts";

/** `cat` stands for what must never be compressed. */
const PROGRAMS = ["cat", "alpha", "beta"];

const folder = mkdtempSync(join(tmpdir(), "contextclaw-fuzz-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
for (const name of PROGRAMS) writeFileSync(join(folder, name), `#!/bin/sh\necho "ran ${name} $*"\n`, { mode: 0o755 });

function printedBy(script: string): string[] {
  const env = { PATH: folder + delimiter + process.env.PATH };
  // Through a pipe, since /dev/stderr cannot be opened on the socket that Node gives a child.
  const args = ["--norc", "-c", 'bash -c "$0" 2>&1 | grep "^ran "', script];
  const { stdout, error } = spawnSync("bash", args, {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "ignore"],
    encoding: "utf8",
  });
  if (error) throw error;
  return stdout.split("\n").flatMap((line) => (line ? line.slice("ran ".length).trim() : []));
}

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
const mostlyNot = (...choices: string[]) => fc.oneof(fc.constant(""), fc.constantFrom(...choices));
const joined = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((texts) => texts.join(""));

const program = fc.constantFrom(...PROGRAMS);
const wrapper = mostlyNot(
  ...["env A=1 ", "env -u A ", "env -- ", "A=1 ", "nice -n 5 ", "nice -5 ", "timeout 9 ", "timeout -s INT 9 "],
  ...["command ", "stdbuf -oL ", "stdbuf -o L ", "xargs -a /dev/null ", "xargs --max-args 1 -a /dev/null ", "env -S "],
);
const spelling = fc.oneof(
  program,
  program.chain((name) => fc.constantFrom(`"${name}"`, `\\${name}`, `./${name}`, `''${name}`, `$'${name}'`)),
  fc.constantFrom("$P", '"$P"'),
);
const argument = mostlyNot(" x", " 'a|b'", ' "a;b"', " a\\&b", " -c", " \\\n x", " '#'", " é");
const redirect = mostlyNot(
  ...[" >out", " >>out", " 2>&1", " >&2", " 2>/dev/null", " &>out", " >&out", " >/dev/stderr", " </dev/null"],
  ...[" 3>&1", " >&3", " >&-", " <<<x", " >|out"],
);
const redirects = joined(redirect, redirect);

/** Short scripts reach more forms in the time that bash takes to start. */
const DEPTH = { maxDepth: 4, depthIdentifier: "script" };

const { script } = fc.letrec<Record<"script" | "command", string>>((tie) => ({
  command: fc.oneof(
    DEPTH,
    { arbitrary: joined(wrapper, spelling, argument, redirects), weight: 3 },
    program.map((name) => `P=${name}`),
    joined(
      fc
        .tuple(tie("script"), tie("script"), program)
        .chain(([a, b, name]) =>
          fc.constantFrom(
            ...[`( ${a} )`, `{ ${a}; }`, `if ${a}; then ${b}; fi`, `if false; then ${a}; else ${b}; fi`],
            ...[`for P in ${name}; do ${a}; done`, `case x in x) ${a};; y) ${b};; esac`, `eval ${quoted(a)}`],
            ...["bash -c", "bash -eo pipefail -c", "bash -c --", "bash -c -e", "sh -ec"].map(
              (sh) => `${sh} ${quoted(a)}`,
            ),
          ),
        ),
      redirects,
    ),
  ),
  script: fc.oneof(
    DEPTH,
    tie("command"),
    joined(tie("command"), fc.constantFrom("; ", " && ", " || ", "\n", " # cat\n", " | ", " |& "), tie("script")),
    tie("command").map((command) => `${command} | tee out`),
  ),
}));

export const SHELL_TARGETS: Targets = {
  "shell: what bash prints is foreseen": fc.property(script, (text) => {
    const foreseen = outputCommands(text)?.map((argv) => argv.join(" "));
    // An unclear command is left alone, whatever it prints.
    fc.pre(foreseen !== undefined);
    const printed = printedBy(text);
    for (const command of printed) assert(foreseen?.includes(command), `"${command}" is not in [${foreseen}]`);
    if (printed.some((command) => command.startsWith("cat"))) assert.equal(classifyCommand(text).kind, "verbatim");
  }),

  "shell: what bash runs is listed": fc.property(script, (text) => {
    const listed = everyCommand(text)?.map(({ argv }) => argv.join(" "));
    fc.pre(listed !== undefined && !text.includes("$P"));
    for (const command of printedBy(text)) assert(listed?.includes(command), `"${command}" is not in [${listed}]`);
  }),

  "shell: any text is classified": fc.property(soupOf(SHELL_TOKENS, 15), (text) => {
    const commands = outputCommands(text);
    for (const [name] of commands ?? []) assert(name, "a command has no program");
    const { kind } = classifyCommand(text);
    if (!commands?.length) assert.equal(kind, "verbatim");
  }),
};
