import { expect, test } from "vitest";
import { fixture, linesOf, shown, withoutMarkers } from "../../testing/outputs.ts";

/** Noise that the tool's rules do remove, so that each test sees them at work. */
const NOISE = {
  git: (n) => `remote: Counting objects: ${n}, done.`,
  pip: (n) => `   ━━━━━━━━━━━━━━━━━━━━ ${n}.0/${n}.0 kB 1.2 MB/s eta 0:00:00`,
  npm: (n) => `${n} packages are looking for funding`,
  pnpm: (n) => `Progress: resolved ${n}, reused 0, downloaded 0, added 0`,
  yarn: (n) => `➤ YN0013: │ p${n}@npm:1.0.0 will be fetched from the remote registry`,
  cargo: (n) => `  Downloaded ${n} crates (1.1 MB) in 0.3s`,
  docker: (n) => `abcdef0123${10 + n}: Pull complete`,
  apt: (n) => `(Reading database ... ${n}%`,
  brew: (n) => `######################## ${n}.0%`,
};

async function beside(command, news, level) {
  const output = `${linesOf(30, NOISE[command.split(" ")[0]])}${news}\nend\n`;
  return withoutMarkers(await shown({ command, output, level })).join("\n");
}

test.each([
  ["git commit", "hint: The '.git/hooks/commit-msg' hook was ignored because it's not set as executable."],
  ["git add .", "hint: You've added another git repository inside your current repository."],
  ["git push", "hint: Updates were rejected because the remote contains work that you do not"],
  ["git rebase main", "hint: use --reapply-cherry-picks to include skipped commits"],
  ["git init", "hint: Using 'master' as the name for the initial branch. This default branch name"],
  ["git status", '  (use "git rebase --continue" once you are satisfied with your changes)'],
  ["git commit", "Writing objects: the hook signed 3 of them"],
  ["pip install x", "Requirement already satisfied: x in ./lib (2.31.0)"],
  ["pip install -r a.txt", "Requirement already satisfied: x in ./lib (from -r a.txt (line 1)) (2.31.0)"],
  ["pip install x", "[notice] x 3 drops support for Python 3.9"],
  ["pip install -v x", "  Downloading the language model to /opt/models\nSuccessfully installed x-1"],
  ["npm install", "npm notice created a lockfile as package-lock.json. You should commit this file."],
  ["npm run ship", "npm notice version: 3.1.0\nnpm notice 90B secrets.json"],
  ["npm run static", "Collecting static files\nDownloading 14 fonts\nhint: set CDN_URL"],
  ["npm install --verbose", "npm http fetch GET 404 https://registry.example.com/left-pad 80ms"],
  ["pnpm install", "Downloading Chromium: version 140"],
  ["yarn install", "[1/3] Building the admin pages\ninfo Visit http://localhost:3000 to log in"],
  ["yarn add x", "➤ YN0013: │ 12 packages were added to the project (+ 48 MiB)."],
  ["docker build .", "#4 transferring context: 2.31GB 41.0s done"],
  ["apt install x", "Reading package lists... 2 sources are listed twice"],
])("%s keeps %j", async (command, news) => {
  for (const level of ["safe", "eco"]) expect(await beside(command, news, level)).toBe(`${news}\nend`);
});

test.each([
  ["pip install x", "Requirement already satisfied: idna in ./lib (from x) (3.4)"],
  ["cargo fetch", "  Downloaded serde v1.0.200"],
  ["apt update", "Hit:1 https://packages.example.com stable InRelease"],
  ["brew fetch jq", "Already downloaded: /cache/jq--1.7.tar.gz"],
])("safe leaves %s the line %j, which no other restates", async (command, news) => {
  expect(await beside(command, news, "safe")).toBe(`${news}\nend`);
  expect(await beside(command, news, "eco")).toBe("end");
});

test.each(["safe", "eco"])("%s names the package whose build failed", async (level) => {
  const failure = "Collecting lxml==3.0\n  error: subprocess-exited-with-error";
  expect(await beside("pip install -r a.txt", failure, level)).toBe(`${failure}\nend`);
});

test("downloads that nothing restates go only with a pointer", async () => {
  expect(await shown(fixture("apt-download"))).toMatch(/^(?!.*Get:).*cc_/s);
  expect(await shown({ ...fixture("apt-download"), mayOmit: false })).toContain("libc6 amd64 2.36");
});
