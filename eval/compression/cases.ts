import { type Files, go, java, javascript, python, rust, site } from "./projects.ts";

export type Group = "test" | "install" | "log" | "search" | "other" | "untouched";

export interface Case {
  name: string;
  group: Group;
  /** As an agent would type it. */
  command: string;
  files?: Files;
  /** Run first; its output is not captured. */
  setup?: string;
  /** What really runs, with `{}` for the command. */
  around?: string;
  /** Text that tells the reader about the planted bug. */
  evidence?: string[];
}

const TERMINAL = `script -qec "{}" /dev/null`;
const TIMESTAMPS = `set -o pipefail; {} 2>&1 | while IFS= read -r line; do echo "$(date -u +%FT%T.%7NZ) $line"; done`;
const SERVED = "python3 serve.py {}";
const COMMIT = "git init -q && git add . && git commit -qm 'Add the fees'";
const VENV = "python3 wheels.py && python3 -m venv .venv";
const APT = "-o Dir::State::Lists=$PWD/lists -o Dir::Cache=$PWD/cache -o APT::Sandbox::User=$(id -un)";
const APT_FOLDERS = "mkdir -p lists/partial cache/archives/partial";
const PACKAGES = { "package.json": '{"name":"shop","version":"1.0.0","license":"MIT"}' };

/** A green run and a red one. */
function runs(
  name: string,
  command: string,
  project: (buggy: boolean) => Files,
  evidence: string[],
  more = {},
): Case[] {
  return [
    { name: `${name}-pass`, group: "test", command, files: project(false), ...more },
    { name: `${name}-fail`, group: "test", command, files: project(true), evidence, ...more },
  ];
}

const js = (runner: Parameters<typeof javascript>[0]) => (buggy: boolean) => javascript(runner, buggy);
const PYTEST = ["211 != 210", "326 != 325", "test_fee_on_2100", "2 failed, 46 passed"];
const JEST = ["Expected: 210", "Received: 211", "Received: 326", "2 failed, 46 passed"];
const NODE = ["211 !== 210", "326 !== 325", "charges 210 on 2100 cents", "fail 2"];
const GO = ["got 211, want 210", "got 326, want 325", "--- FAIL: TestFeeOn2100"];
const JUNIT = ["expected:<210> but was:<211>", "expected:<325> but was:<326>", "feeOn2100"];

const shown = (name: string, command: string, setup = COMMIT): Case => ({
  name,
  group: "untouched",
  command,
  files: python(true),
  setup,
});

export const CASES: Case[] = [
  ...runs("pytest", "python3 -m pytest", python, PYTEST),
  ...runs("make-pytest", "make test", python, PYTEST, { around: TERMINAL }),
  ...runs("unittest", "python3 -m unittest discover -v -s tests", python, ["211 != 210", "FAILED (failures=2)"]),
  ...runs("jest", "npm test", js("jest"), JEST),
  ...runs("jest-ci", "npm test -- --colors", js("jest"), JEST, { around: TIMESTAMPS }),
  ...runs("vitest", "npx vitest run", js("vitest"), ["expected 211 to be 210", "+ 326", "2 failed | 46 passed"]),
  ...runs("mocha", "npm test", js("mocha"), ["211 !== 210", "46 passing", "2 failing"]),
  ...runs("node-spec", "node --test --test-reporter=spec", js("node"), NODE),
  ...runs("node-tap", "node --test --test-reporter=tap", js("node"), NODE),
  ...runs("go", "go test ./...", go, GO),
  ...runs("go-verbose", "go test -v ./...", go, GO),
  ...runs("cargo", "cargo test", rust, ["left: 211", "right: 325", "46 passed; 2 failed", "use std::fmt;"]),
  ...runs("maven", "mvn test", java, JUNIT),
  ...runs("gradle", "gradle test --offline --no-daemon", java, JUNIT),
  {
    name: "pytest-import-error",
    group: "test",
    command: "pytest",
    files: { ...python(false), "shop/stock.py": "import warehouse\n" },
    evidence: ["No module named 'warehouse'", "shop/stock.py:1"],
  },
  {
    name: "go-panic",
    group: "test",
    command: "go test -v ./...",
    files: {
      ...go(false),
      "stock/fee.go": "package stock\n\nfunc Fee(cents int) int { return cents * cents / cents / 2 }\n",
    },
    evidence: ["integer divide by zero", "stock/fee.go:3"],
  },
  {
    name: "npm-install",
    group: "install",
    command: "npm install express@4 request@2",
    files: PACKAGES,
    around: TERMINAL,
  },
  { name: "pnpm-add", group: "install", command: "pnpm add express@4 request@2", files: PACKAGES },
  { name: "yarn-add", group: "install", command: "yarn add express@4", files: PACKAGES },
  {
    name: "pip-install",
    group: "install",
    command: ".venv/bin/pip install shop",
    files: site(),
    setup: VENV,
    around: SERVED,
  },
  {
    name: "pip-missing",
    group: "install",
    command: ".venv/bin/pip install shop",
    files: site(),
    setup: `${VENV} && rm wheels/shop_stock_types*`,
    around: SERVED,
    evidence: ["No matching distribution found for shop"],
  },
  {
    name: "apt-download",
    group: "install",
    command: "apt-get install -y --download-only --no-install-recommends ruby",
    setup: `${APT_FOLDERS} && touch status && apt-get update ${APT}`,
    around: `{} ${APT} -o Dir::State::status=$PWD/status`,
  },
  {
    name: "git-clone",
    group: "install",
    command: "git clone --progress file://$PWD copy",
    files: python(false),
    setup: COMMIT,
  },
  {
    name: "worker-log",
    group: "log",
    command: "python3 worker.py",
    files: site(),
    evidence: ["could not split job", "share = 100 // (number - 67)", "ZeroDivisionError", "spool is 91% full"],
  },
  {
    name: "access-log",
    group: "log",
    command: "./logs.sh",
    files: { ...site(), "logs.sh": "#!/bin/sh\ncat server.log\n" },
    setup: `chmod +x logs.sh && python3 serve.py bash -c 'for i in $(seq 150); do curl -s --noproxy "*" $SITE/worker.py?v=$i; [ $i != 70 ] || curl -s --noproxy "*" $SITE/gone; done'`,
    evidence: ["GET /gone", "File not found"],
  },
  { name: "grep", group: "search", command: "grep -rn assertEquals src", files: java(false) },
  { name: "rg-context", group: "search", command: "rg -n -A1 'charges [12]' test", files: javascript("jest", false) },
  {
    name: "git-status",
    group: "other",
    command: "git status",
    files: python(false),
    setup: `${COMMIT} && sed -i s/cents/amount/ shop/* && git add shop/c* && touch notes.md`,
  },
  {
    name: "find",
    group: "other",
    command: "find node_modules -type f",
    files: PACKAGES,
    setup: "npm install express@4",
  },
  shown("cat", "cat tests/test_cart.py tests/test_stock.py"),
  shown("head", "head -1 tests/*.py"),
  shown("sed", "cd tests && sed -n 1,40p test_cart.py"),
  shown("pytest-tail", "pytest -v 2>&1 | tail -30"),
  shown("git-diff", "git diff --color", `${COMMIT} && sed -i s/cents/amount/ shop/*`),
  shown("git-log", "git log --oneline"),
];
