import * as fc from "fast-check";
import { expect, test } from "vitest";
import { outputCommands } from "./output-commands.ts";

test.each([
  ["cd app && CI=1 npm test 2>&1", ["npm test"]],
  ["sudo -u web env A=1 timeout 30 /usr/bin/git status", ["git status"]],
  ["npx -y vitest@3 run", ["vitest run"]],
  ["pnpm --filter api exec jest", ["jest"]],
  ["uv run --with httpx python -m pytest -q", ["pytest -q"]],
  ["python build.py -m fast", ["python build.py -m fast"]],
  [`bash -lc 'cd x; sh -c "cat a.txt"'`, ["cat a.txt"]],
  ["bash deploy.sh -c prod", ["bash deploy.sh -c prod"]],
  ['PY="python3 -u"; $PY -m pytest', ["pytest"]],
  ["npm test | grep FAIL", ["grep FAIL"]],
  ["npm test 2>&1 | tee test.log", ["npm test"]],
  ["grep 'a|b' notes.md", ["grep a|b notes.md"]],
  ["git status; git diff", ["git status", "git diff"]],
  ["make > build.log 2>&1; tail build.log", ["tail build.log"]],
  ["make 2>&1 > build.log", ["make"]],
  ["cat > a.py <<EOF\nprint(1) | x\nEOF\npython a.py", ["python a.py"]],
  ["for f in *.md; do head -1 $f; done", ["head -1 $f"]],
  ["if [ -f a ]; then cat a; else ls; fi", ["cat a", "ls"]],
  ["find . -name '*.ts' | xargs -n 5 cat", ["cat"]],
  ["ssh -p 22 box 'docker exec -it web cat /etc/hosts'", ["cat /etc/hosts"]],
  ["command -v node", ["command -v node"]],
  ["cd /srv", []],
  ["bash -c -- 'cat a'", ["cat a"]],
  ["bash -c -e 'cat a'", ["cat a"]],
  ["ls | xargs --max-args 1 cat", ["cat"]],
  ["cat a >&2 | wc", ["cat a", "wc"]],
  ["{ cat a >&3; } 3>&1 >/dev/null 2>&1", ["cat a"]],
  ["$TOOL run 2>&1 | grep x", ["grep x"]],
])("%s", (command, expected) => {
  expect(outputCommands(command)?.map((argv) => argv.join(" "))).toEqual(expected);
});

test.each([
  "$TOOL run",
  "$(which cat) a",
  'eval "$X"',
  "P=cat; (P=ls); $P a",
  "P=ls; for P in cat; do $P a; done",
  "echo 'unclosed",
  "f() { cat a; }; f",
  `${"(".repeat(20_000)}ls`,
  `echo ${"x".repeat(200_000)}`,
])("unclear command %#", (command) => {
  expect(outputCommands(command)).toBeUndefined();
});

test("any text gives commands with a program, or nothing", async () => {
  const token = fc.constantFrom(..."sudo bash -c npx cat | && ; ( ) ' \" $x > 2>&1 <<E \\ ` \n".split(" "));
  const holds = (words: string[]) => (outputCommands(words.join(" ")) ?? []).every(([program]) => program);
  await fc.assert(fc.property(fc.array(token), holds), { seed: 1, numRuns: 1000 });
});
