import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { middleOf, pointerIn } from "@contextclaw/wire/testing/workbench";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { CLAUDE_KEY, claudeTools, setUpClaude } from "./testing/claude.ts";
import { promptTokensOf } from "./testing/long-session.ts";
import { RULES, sessionsIn, TIDES_SERVER } from "./testing/prefix.ts";
import { hasFold, stubIn, survey } from "./testing/survey.ts";
import { newUser, write } from "./testing/user.ts";

async function claudeUser() {
  const user = await newUser({ bindThinking: true });
  setUpClaude(user);
  async function claude(args, script) {
    const ran = await user.run(
      "contextclaw",
      ["run", "claude", "--", "--permission-mode", "acceptEdits", "-p", ...args],
      script,
    );
    expect(ran.code, ran.stdout + ran.stderr).toBe(0);
    expect(ran.requests.flatMap(({ rejected }) => rejected ?? [])).toEqual([]);
    return { ...ran, last: ran.requests.at(-1) };
  }
  return { user, claude, tools: claudeTools(user) };
}

describe("one conversation, resumed for each turn", async () => {
  const { user, claude, tools } = await claudeUser();
  afterAll(user.remove);
  let stub: string;
  beforeAll(() => claude(["Survey the source."], survey(user, tools.read)));

  it("is stubbed and folded, recalls, and is told what that saved", async () => {
    const recallStub = (request) => {
      stub = stubIn(request);
      return tools.recall({ id: pointerIn(stub) });
    };
    const { last, stdout, stderr } = await claude(["--continue", "Go on."], [recallStub, "Yes.", "Done."]);
    expect(hasFold(last)).toBe(true);
    expect(last.results.at(-1)).toMatch(/step 77 of f\d+\.ts/);
    expect(stdout).toBe("Yes.\n");
    expect(stderr).toMatch(/^contextclaw: 2 calls cost \$0\.\d+; saved .*about \$0\.\d+ \(\S+ fewer tokens\)\.\n$/);
  });

  it("cannot write a stub into a file", async () => {
    const { last } = await claude(["--continue", "Copy it."], [tools.write("copy.ts", stub), "Oh."]);
    expect(last.results.at(-1)).toContain("Refused: this call holds the ContextClaw marker");
    expect(existsSync(join(user.project, "copy.ts"))).toBe(false);
  });

  it("has a sub-agent that finds what was folded", async () => {
    const script = [tools.delegate("Find it."), tools.recall({ query: middleOf("f1.ts") }), "Found.", "Done."];
    const { requests } = await claude(["--continue", "Delegate."], script);
    expect(requests[2].headers["x-claude-code-agent-id"]).toBeDefined();
    expect(requests[2].results).toEqual([expect.stringContaining(middleOf("f1.ts"))]);
  });

  it("is summarised from its originals, which it and its fork then still find", async () => {
    const { last: summarised } = await claude(["--continue", "/compact"], "<summary>Short.</summary>");
    for (const text of [middleOf("f1.ts"), "A finding before f1.ts."]) expect(summarised.raw).toContain(text);

    const script = [tools.recall({ id: pointerIn(stub) }), tools.recall({ query: "Survey source" }), "Done."];
    const { last } = await claude(["--continue", "And?"], script);
    expect(hasFold(last)).toBe(false);
    expect(last.results).toEqual([
      expect.stringContaining("step 77 of"),
      expect.stringContaining("Survey the source."),
    ]);
    const fork = await claude(["--continue", "--fork-session", "And?"], [tools.recall({ query: "Copy it" }), "Done."]);
    expect(fork.last.results.at(-1)).toContain("Copy it.");
  });
});

it("keeps the user's settings, tools and login, edits none of their files, and names the parts of their prefix", async () => {
  const { user, claude, tools } = await claudeUser();
  onTestFinished(user.remove);
  const { ANTHROPIC_API_KEY: _key, ...env } = user.env;
  const token = "sk-ant-oat01-scripted-0123456789abcdef";
  Object.assign(user.env, { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: token });
  const [file, text] = [
    join(user.home, ".claude/settings.json"),
    `{ "env": { "ANTHROPIC_BASE_URL": "${env.ANTHROPIC_BASE_URL}/mine" } }`,
  ];
  write(file, text);
  const hook = { hooks: [{ type: "command", command: "touch hooked" }] };
  const greeting = { hooks: [{ type: "command", command: "echo Windy" }] };
  const own = ["--settings", JSON.stringify({ hooks: { PreToolUse: [hook], SessionStart: [greeting] } })];
  write(join(user.project, "CLAUDE.md"), RULES);
  write(join(user.home, ".claude.json"), { mcpServers: { tides: { command: "node", args: [TIDES_SERVER] } } });

  const [plain] = (await user.run("claude", ["-p", "Hello."], "Hi.")).requests;
  const { requests, stderr } = await claude([...own, "Hello."], [tools.write("new.txt", "Hi."), "Done."]);
  const [{ path, headers, tools: offered }] = requests;
  expect(path).toMatch(/^\/mine\/v1\/messages/);
  expect(headers).toMatchObject({
    authorization: `Bearer ${token}`,
    "anthropic-beta": plain.headers["anthropic-beta"],
  });
  expect(offered.toSorted()).toEqual([...plain.tools, "mcp__contextclaw__contextclaw_recall"].sort());
  expect(offered).toContain("ToolSearch");
  expect(["hooked", "new.txt"].filter((name) => existsSync(join(user.project, name)))).toHaveLength(2);
  expect(readFileSync(file, "utf8")).toBe(text);
  expect(readFileSync(join(user.home, ".claude.json"), "utf8")).not.toContain("contextclaw_recall");
  expect(stderr).toContain("at list prices");

  const [[proxied], [, transcribed]] = [
    await sessionsIn(user, ".contextclaw/proxy"),
    await sessionsIn(user, ".claude/projects"),
  ];
  for (const { parts, tokens, subscription } of [proxied, transcribed]) {
    expect(parts["mcp tides"].tools).toEqual(["mcp__tides__high", "mcp__tides__low"]);
    expect(parts[`memory ${user.project}/CLAUDE.md`].tokens / 160).toBeCloseTo(1, 0);
    expect(Object.keys(parts)).toEqual(expect.arrayContaining(["skills skill listing", "agents agent listing"]));
    expect(Math.abs(tokens / promptTokensOf(requests[0]) - 1)).toBeLessThan(0.2);
    expect(subscription).toBe(true);
  }
  expect([proxied.parts["hook SessionStart"], transcribed.parts["hook echo Windy"]]).not.toContain(undefined);

  // The advice names the unused server, with a command that Claude Code takes.
  const analyzed = await user.run("contextclaw", ["analyze", "--json"]);
  expect(analyzed.stderr).toBe("");
  const { advice, subscriptions } = JSON.parse(analyzed.stdout);
  expect(subscriptions).toEqual(["claude-code"]);
  const unused = advice.filter(({ kind }) => kind === "unused-server");
  expect(unused).toMatchObject([{ finding: expect.stringMatching(/tides .* in 2 sessions/) }]);
  const [program, ...args] = unused[0].action.split("`")[1].split(" ");
  expect(await user.run(program, args)).toMatchObject({ code: 0 });
  expect(JSON.parse(readFileSync(join(user.home, ".claude.json"), "utf8")).mcpServers).toEqual({});
});

it("runs several at once, each with its own bill", async () => {
  const { user, claude } = await claudeUser();
  onTestFinished(user.remove);
  user.model.play("Hi.");
  const runs = await Promise.all(["One.", "Two.", "Three."].map((prompt) => claude([prompt])));
  for (const { stderr } of runs) expect(stderr).toMatch(/^contextclaw: 1 call cost [^W]*$/);
  expect(user.model.requests.map(({ headers }) => headers["x-api-key"])).toEqual(Array(3).fill(CLAUDE_KEY));
});

it("takes no base URL from a file that Claude Code ignores", async () => {
  const { user, claude } = await claudeUser();
  onTestFinished(user.remove);
  const naming = (path: string) => ({ env: { ANTHROPIC_BASE_URL: `${user.model.url}/${path}` } });
  write(join(user.home, ".claude/settings.json"), "");
  write(join(user.project, ".claude/settings.json"), naming("project"));
  write(join(user.project, ".claude/settings.local.json"), { ...naming("wrong-value"), model: 5 });
  write(join(user.project, "flag.json"), JSON.stringify(naming("comma")).replace(/}$/, ",}"));
  const { requests, stderr } = await claude(["--settings", "flag.json", "Hello."], "Hi.");
  expect(requests.map(({ path }) => path)).toEqual([expect.stringMatching(/^\/project\/v1/)]);
  expect(stderr).toContain("Warning: flag.json cannot be read");
});

it("sends a run inside a run past the outer proxy", async () => {
  const { user, claude } = await claudeUser();
  onTestFinished(user.remove);
  const inner = { name: "Bash", arguments: { command: "contextclaw run claude -- -p Inner </dev/null" } };
  const { last, stderr } = await claude(["Outer", "--allowedTools", "Bash"], [{ calls: [inner] }, "Hi.", "Done."]);
  expect([last.results[0], stderr]).toEqual([
    expect.stringContaining("1 call cost"),
    expect.stringContaining("2 calls cost"),
  ]);
});

it("starts from the user's engine settings", async () => {
  const { user } = await claudeUser();
  onTestFinished(user.remove);
  write(join(user.home, ".contextclaw/settings.json"), { storeDir: "~/mine" });
  await user.run("contextclaw", ["run", "--preset", "classic", "claude", "--", "-p", "Hello."], "Hi.");
  expect(["mine", ".contextclaw/store"].filter((name) => existsSync(join(user.home, name)))).toEqual(["mine"]);
});
