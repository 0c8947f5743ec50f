/** The README's three ways in, outside the checkout. */
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { claudeTools, setUpClaude } from "../agents/testing/claude.ts";
import { newUser } from "../agents/testing/user.ts";
import { npmEnv, runOpenClaw } from "../openclaw/testing/gateway-process.ts";
import { publishToGit, run, USER_NODE } from "./testing/user-project.ts";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "contextclaw-ways-in-")));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const sources = { git: "", tarball: "" };
beforeAll(async () => {
  sources.git = await publishToGit(join(scratch, "repository"));
  sources.tarball = join(scratch, (await run(scratch, "npm", "pack", "--silent", sources.git)).trim());
});

it.each(Object.keys(sources))(
  "the command, installed globally from %s, runs an agent and analyzes that run",
  async (source) => {
    const prefix = join(scratch, `from-${source}`);
    await run(
      scratch,
      "npm",
      "install",
      "--global",
      "--prefix",
      prefix,
      "--no-audit",
      "--prefer-offline",
      sources[source],
    );
    const user = await newUser();
    onTestFinished(user.remove);
    setUpClaude(user);
    const contextclaw = (args, script) => user.run(USER_NODE, [join(prefix, "bin/contextclaw"), ...args], script);

    const script = [claudeTools(user).recall({ query: "tide" }), "Done."];
    const { requests, stderr } = await contextclaw(["run", "claude", "--", "-p", "Hello."], script);
    expect(requests[1].results).toEqual(["Nothing that was omitted matches the query."]);
    expect(stderr).toMatch(/^contextclaw: 2 calls cost [^W]*$/);
    expect(JSON.parse((await contextclaw(["analyze", "--json"])).stdout).totals.calls).toBe(2);
  },
);

it("OpenClaw takes the same tarball as its plugin", async () => {
  for (const folder of ["home", "tmp", "state"]) mkdirSync(join(scratch, folder));
  const install = ["plugins", "install", sources.tarball, "--force", "--accept-capabilities"];
  expect(await runOpenClaw(scratch, install, npmEnv())).toMatchObject({ code: 0 });
  expect((await runOpenClaw(scratch, ["contextclaw", "doctor"])).stdout).toContain("is OpenClaw's context engine");
});
