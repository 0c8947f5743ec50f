import { expect, test } from "vitest";
import { classifyCommand } from "./classify-command.ts";

const KINDS = {
  verbatim: [
    "cat app.log",
    "cd x && sudo sed -n 1,500p a.py",
    "npm test | tail -50",
    "git -C repo --no-pager diff",
    "git log -p",
    "git stash show -p",
    "gh pr diff 12",
    "gsutil cat gs://a/b",
    "git status && cat README.md",
    "find . -name '*.md' -exec cat {} +",
    "docker run --rm app cat /etc/hosts",
    "docker compose exec web cat .env",
    'echo "$(<notes.txt)"',
    "contextclaw recall cc_0123456789ab",
    "$PAGER file",
    `python3 -c "print(open('a').read())"`,
    "python - <<EOF\nprint(open('a').read())\nEOF",
    "perl -ne print a",
    "su -c 'cat a'",
    "docker compose exec web sh -c 'cd /; cat a'",
    "unzip -p a.zip a",
    "tar -xOf a.tar a",
    "gh api repos/a/b/contents/c",
    "git status -vv",
  ],
  search: ["npm test | grep FAIL", "rg 'a|b' src", "git grep -n todo"],
  "mixed-search": ["ls && rg todo"],
  test: [
    "CI=1 uv run pytest -q",
    "npx jest -t 'a|b'",
    "cargo +nightly test",
    "mkdir -p out && go test ./...",
    "node --test",
  ],
  task: [
    "npm test",
    "pnpm -r test",
    "make -s check",
    "./gradlew build",
    "mvn install",
    "bash scripts/run-tests.sh",
    "pytest && npm test",
    "npm run test:unit && make check",
  ],
  log: ["docker compose -f a.yml logs web", "kubectl -n prod logs api", "journalctl -u nginx"],
  plain: [
    "ls -R",
    "git log",
    "npm install",
    "pytest -s",
    "go test -bench=. ./...",
    "jest --coverage",
    "pytest; ls",
    "pytest -xvs",
    "pytest -rs",
    "npm run test:coverage",
    "make bench",
    "npm test && npm run build",
    "python3 -u job.py -c 3",
    "tar -xvf a.tar",
  ],
};

test.each(Object.entries(KINDS).flatMap(([kind, commands]) => commands.map((command) => [command, kind])))(
  "%s is %s",
  (command, kind) => expect(classifyCommand(command).kind).toBe(kind),
);

test.each([
  ["git add . && git commit -m x", true],
  ["python3 -m pip install x", true],
  ["uv pip install x", true],
  ["git log", false],
  ["npm pack", false],
  ["docker run app", false],
  ["git pull && npm install", false],
])("a tool's ceremony rules apply to %s: %s", (command, applies) => {
  expect(classifyCommand(command).ceremony !== undefined).toBe(applies);
});

test.each([
  "grep -n '' notes.md",
  "grep . notes.md",
  "rg --passthru fee a.py",
  "bash <<'END'\ncat notes.md\nEND",
  "pwsh -c 'gc notes.md'",
  "cmd /c type notes.md",
])("%j may print a file", (command) => expect(classifyCommand(command).kind).toBe("verbatim"));

test("a dot that names a folder is no pattern", () => expect(classifyCommand("grep -rn fee .").kind).toBe("search"));
