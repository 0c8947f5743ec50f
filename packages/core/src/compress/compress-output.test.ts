import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { FIXTURES, fixture, linesOf, shown, withoutMarkers } from "../testing/outputs.ts";
import { toLines } from "./lines.ts";
import { TEST_RUNNERS } from "./rules/test-runners.ts";

describe("captured output", () => {
  test.each(FIXTURES)("$name keeps its evidence, or all of itself", async (run) => {
    for (const level of ["safe", "eco"]) {
      const text = await shown({ ...run, level });
      if (run.group === "untouched") expect(text).toBe(run.output);
      expect(text.length).toBeLessThanOrEqual(run.output.length);
      for (const evidence of run.evidence) expect(stripVTControlCharacters(text)).toContain(evidence);
    }
  });

  test.each(TEST_RUNNERS)("the rules of $name meet a captured failure", ({ verdict, failed, passed }) => {
    const meets = ({ output }) =>
      [verdict, failed, passed].every((rule) => toLines(output).some(({ body }) => rule.test(body)));
    expect(FIXTURES.some(meets)).toBe(true);
  });

  test.each([
    ["pytest", /48 passed/],
    ["make-pytest", /48 passed/],
    ["jest", /^Tests: +48 passed/],
    ["jest-ci", /Z Tests: +48 passed/],
    ["vitest", /Tests +48 passed/],
    ["node-spec", /pass 48/],
    ["node-tap", /pass 48/],
    ["go-verbose", /^ok/],
    ["cargo", /48 passed/],
    ["maven", /Tests run: 48/],
    ["gradle", /BUILD SUCCESSFUL/],
  ])("a green run of %s is one line, beside its warnings", async (name, verdict) => {
    const lines = withoutMarkers(await shown(fixture(`${name}-pass`))).filter((line) => !/warn/i.test(line));
    expect(lines).toEqual([expect.stringMatching(verdict)]);
  });

  test.each(FIXTURES.filter(({ name, output }) => name.endsWith("-fail") && output.length > 400))(
    "$name shows no passing test",
    async (run) => expect(await shown(run)).not.toMatch(/PASSED|✓|✔|--- PASS|\.\.\. ok$|^ *ok \d/m),
  );

  test.each([
    ["git-status", '(use "git', "modified:   shop/cart.py"],
    ["git-clone", "objects", "Cloning into"],
    ["pip-install", "Collecting", "Successfully installed"],
    ["npm-install", "⠙", "added 114 packages"],
    ["yarn-add", "Resolving packages", "express@4.22.3"],
  ])("safe takes the ceremony out of %s", async (name, gone, kept) => {
    const text = await shown({ ...fixture(name), level: "safe" });
    expect(text).not.toContain(gone);
    expect(text).toContain(kept);
  });
});

describe("safe", () => {
  test.each([
    ["git push", (n) => `hint: Disable this message with "git config advice.push${n} false"`],
    ["pip install x", (n) => `  Using cached p${n}-1.0-py3-none-any.whl (3 kB)`, "Successfully installed x-1.0"],
    ["npm ci", (n) => `npm notice New minor version of npm available! 10.0.0 -> 10.${n}.0`],
    ["pnpm install", (n) => `Progress: resolved ${n}, reused 0`],
    ["yarn", (n) => `➤ YN0013: │ p${n}@npm:1.0.0 will be fetched`],
    ["cargo build", (n) => `  Downloaded crate${n} v1.0.0`, "   Compiling crate0 v1.0.0"],
    ["docker pull app", (n) => `${"abcdef0123"}${10 + n}: Pull complete`],
    ["sudo apt install jq", (n) => `Get:${n} http://example.com stable jq 1.7 [9 kB]`, "Setting up jq (1.7) ..."],
    ["brew install jq", (n) => `==> Downloading https://example.com/${n}`, "==> Pouring jq--1.7.bottle.tar.gz"],
  ])("removes the ceremony of %s for that command alone", async (command, line, last = "done") => {
    const output = `${linesOf(30, line)}${last}\n`;
    expect(withoutMarkers(await shown({ command, output, level: "safe" }))).toEqual([last]);
    for (const other of ["./setup.sh", "grep -r x .", `${command}; ./setup.sh`])
      expect(await shown({ command: other, output, level: "safe" })).toBe(output);
  });

  test("folds identical lines with their count, and needs no pointer", async () => {
    const output = `start\n${"waiting for the database\n".repeat(50)}up\n`;
    expect(await shown({ command: "./up.sh", output, level: "safe" })).toBe(
      "start\nwaiting for the database\n[contextclaw: the line above, 50 times in all]\nup\n",
    );
  });

  test("a cursor movement never joins two pieces of text, and the original is kept", async () => {
    const output = `${linesOf(60, (n) => `\x1b[2K\x1b[1Gbuilding ${n}%`).replaceAll("\n", "")}\x1b[1Gport 80\x1b[3C80\n`;
    const text = await shown({ command: "./run", output, level: "safe" });
    expect(withoutMarkers(text)).toEqual(["building 59%", "port 80 80"]);
    expect(text).toContain("cc_");
    expect(await shown({ command: "./run", output, level: "safe", mayOmit: false })).toBe(output);
  });

  test("a window title draws over nothing", async () => {
    const output = `${linesOf(60, (n) => `copying ${n}%`).replaceAll("\n", "\r")}\x1b]0;done\x07\n`;
    expect(await shown({ command: "./copy", output, level: "safe" })).toMatch(/^copying 59%\n/);
  });

  test("keeps an error that a progress bar drew over", async () => {
    const output = linesOf(90, (n) => (n === 40 ? "error: chunk 40 is bad" : `copying ${n}%`)).replaceAll("\n", "\r");
    expect(withoutMarkers(await shown({ command: "./copy", output: `${output}done\n`, level: "safe" }))).toEqual([
      "copying 39%",
      "error: chunk 40 is bad",
      "copying 89%",
      "done",
    ]);
  });
});

describe("eco", () => {
  const listing = (count) => linesOf(count, (n) => (n === 300 ? "du: cannot read 'private'" : `entry ${n}`));

  test("caps only successful output of over 400 lines, and keeps the error in its middle", async () => {
    const text = await shown({ command: "du", output: listing(401) });
    expect(withoutMarkers(text)).toEqual([...withoutMarkers(listing(60)), "du: cannot read 'private'"]);
    expect(text).toContain("340 of 401 lines omitted");
    expect(await shown({ command: "du", output: listing(400) })).toBe(listing(400));
    expect(await shown({ command: "du", output: listing(401), exitCode: 1 })).toBe(listing(401));
  });

  test("colours do not pay for a pointer", async () => {
    const output = linesOf(
      8,
      (n) => `\x1b[35m\x1b[Ksrc/shop/cart.ts\x1b[m\x1b[K${"\x1b[36m\x1b[m".repeat(9)}:${n}:fee`,
    );
    expect(await shown({ command: "grep -rn fee", output })).toBe(stripVTControlCharacters(output));
  });

  test("leaves a diff alone, whatever printed it", async () => {
    const output = `@@ -1,500 +1,500 @@\n${linesOf(500, () => "+same")}`;
    expect(await shown({ command: "./review.sh", output })).toBe(output);
  });

  test("groups matches by file, and never caps them", async () => {
    const output = linesOf(900, (n) => `src/deep/folder/file${Math.floor(n / 300)}.ts:${n}:match: ${n}`);
    const rebuilt = [];
    let file = "";
    for (const line of withoutMarkers(await shown({ command: "rg -n match", output }))) {
      if (line.startsWith(" ")) rebuilt.push(file + line.slice(2));
      else file = line;
    }
    expect(file).toBe("src/deep/folder/file2.ts:");
    expect(rebuilt).toEqual(withoutMarkers(output));
  });

  test("tells log lines apart by status and port, and errors by id too", async () => {
    const messages = ["status 200", "status 304", "port 80", "port 8080"];
    const output = linesOf(200, (n) =>
      n % 25 === 24
        ? `10:00:00 ERROR order 90000${n} lost`
        : `10:0${n % 9}:00 INFO req-${n} GET /a/${n} ${messages[n % 4]} in ${n}ms`,
    );
    const text = await shown({ command: "docker logs web", output });
    // The first and the last of each kind, since errors lie between them.
    expect(withoutMarkers(text)).toHaveLength(2 * 4 + 8);
    expect(text.match(/\[contextclaw: 48 entries like/g)).toHaveLength(4);
  });

  test("counts an error that repeats at other times", async () => {
    const output = linesOf(40, (n) => `2026-01-01T10:00:${10 + n}Z WARN queue is slow`);
    expect(await shown({ command: "kubectl logs api", output })).toMatch(
      /^\S+ WARN queue is slow\n\[contextclaw: 40 entries/,
    );
  });

  test("keeps all but the passes when green tests are followed by a failure that it does not know", async () => {
    const output = `${fixture("jest-pass").output}Lines: 71% is below the threshold of 80%\n`;
    const text = await shown({ command: "npm test", output, exitCode: 1 });
    expect(text).toContain("below the threshold");
    expect(text).not.toContain("✓");
  });

  test("shows failures even if the exit code was swallowed", async () => {
    expect(await shown({ ...fixture("jest-fail"), command: "npm test || true", exitCode: 0 })).toContain(
      "Received: 211",
    );
  });

  test("a red verdict is never called green, even with no failure in sight", async () => {
    const output = `${fixture("jest-pass").output}Tests:       1 failed, 2 passed, 3 total\n`;
    const text = await shown({ command: "npm test", output });
    expect(text).toContain("1 failed");
    expect(text).not.toContain("green");
  });

  test("a passing test may be called anything", async () => {
    const run = fixture("cargo-pass");
    const output = run.output.replaceAll("cart::", "error::fail::");
    expect(withoutMarkers(await shown({ ...run, output }))).toHaveLength(1);
  });

  test("keeps a compiler's message that comes before other packages' results", async () => {
    const output = `# shop/tax\ntax/tax.go:3:9: undefined: rate\n${fixture("go-verbose-pass").output}FAIL\tshop/tax [build failed]\nFAIL\n`;
    expect(withoutMarkers(await shown({ command: "go test -v ./...", output, exitCode: 1 }))).toEqual([
      "tax/tax.go:3:9: undefined: rate",
      "FAIL\tshop/tax [build failed]",
      "FAIL",
    ]);
  });

  test("drops the steps that a CI log shows folded, unless one went wrong", async () => {
    const group = (title, body) => `##[group]${title}\n${body}##[endgroup]\n`;
    const steps = group("Set up", listing(20)) + group("Cache", "key a1\nwarning: no cache\n");
    const output = `${steps}would reformat a.py\n`.replace(/^(?=.)/gm, "2026-01-01T10:00:00.0Z ");
    const text = await shown({ command: "gh run view 7 --log", output });
    expect(withoutMarkers(text).map((line) => line.slice(23))).toEqual([
      "##[group]Set up",
      "##[group]Cache",
      "key a1",
      "warning: no cache",
      "would reformat a.py",
    ]);
  });

  test("drops what GitHub's own steps print, but not their warnings, nor a step of theirs that failed", async () => {
    const step = (title, body) => `##[group]Run ${title}\n##[endgroup]\n${body}`;
    const output = [
      `Current runner version: '2'\n${listing(9)}`,
      step("actions/checkout@v4", `${listing(9)}warning: shallow\n`),
      step("actions/setup-node@v4", "looking for 99\n##[error]no such version\n"),
      step("acme/lint@v1", "would reformat a.py\n"),
      `Post job cleanup.\n${listing(9)}`,
    ]
      .join("")
      .replace(/^(?=.)/gm, "2026-01-01T10:00:00.0Z ");
    expect(
      withoutMarkers(await shown({ command: "gh run view 7 --log", output })).map((line) => line.slice(23)),
    ).toEqual([
      "##[group]Run actions/checkout@v4",
      "warning: shallow",
      "##[group]Run actions/setup-node@v4",
      "looking for 99",
      "##[error]no such version",
      "##[group]Run acme/lint@v1",
      "would reformat a.py",
    ]);
  });

  test("folds a run of lines that differ in their CI timestamp alone", async () => {
    const output = linesOf(9, (n) => `2026-01-01T10:00:0${n}.0Z npm WARN deprecated left-pad@1.0.0: use padStart`);
    expect(await shown({ command: "npm test", output })).toMatch(
      /^.*padStart\n\[contextclaw: the line above, 9 times.*\n.*cc_/,
    );
    expect(await shown({ command: "npm test", output, level: "safe" })).toBe(output);
  });

  test("a Maven goal that runs no tests is not a test run", async () => {
    const output = `${linesOf(30, (n) => `[INFO] +- org.shop:part${n}:jar:1.0:compile`)}[INFO] BUILD SUCCESS\n`;
    expect(await shown({ command: "mvn dependency:tree", output })).toBe(output);
  });
});
