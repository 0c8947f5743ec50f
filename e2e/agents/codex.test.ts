import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { middleOf, pointerIn } from "@contextclaw/wire/testing/workbench";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { setUpCodex, codexTools as tools } from "./testing/codex.ts";
import { promptTokensOf } from "./testing/long-session.ts";
import { RULES, sessionsIn, TIDES_SERVER } from "./testing/prefix.ts";
import { hasFold, stubIn, survey } from "./testing/survey.ts";
import { newUser, write } from "./testing/user.ts";

/** A reply after which Codex finds its window full. */
const FULL = { text: "Done.", usage: { input: 900_000 } };

async function codexUser() {
  const user = await newUser({ bindThinking: true });
  setUpCodex(user);
  async function codex(args, script, before = []) {
    const ran = await user.run(
      "contextclaw",
      ["run", "codex", "--", ...before, "exec", "--skip-git-repo-check", ...args],
      script,
    );
    expect(ran.code, ran.stderr).toBe(0);
    expect(ran.requests.flatMap(({ rejected }) => rejected ?? [])).toEqual([]);
    return { ...ran, last: ran.requests.at(-1) };
  }
  return { user, codex, resume: (text, script) => codex(["resume", "--last", text], script) };
}

describe("one conversation in Code Mode, resumed for each turn", async () => {
  const { user, codex, resume } = await codexUser();
  afterAll(user.remove);
  let stub: string;
  beforeAll(() => codex(["Survey the source."], survey(user, tools.read)));

  it("is stubbed and folded, recalls, and cannot write a stub into a file", async () => {
    const recallStub = (request) => {
      stub = stubIn(request);
      return tools.recall({ id: pointerIn(stub) });
    };
    const { last, stderr } = await resume("Go on.", [recallStub, () => tools.write("copy.ts", stub), "Oh."]);
    expect(hasFold(last)).toBe(true);
    expect(last.results.slice(-2)).toEqual([
      expect.stringContaining("step 77 of"),
      expect.stringContaining("Refused: this call"),
    ]);
    expect(existsSync(join(user.project, "copy.ts"))).toBe(false);
    expect(stderr).toMatch(/\ncontextclaw: 3 calls cost \$0\.\d+; .* fewer tokens\)\.\n$/);
  });

  it("has a sub-agent that finds what was folded", async () => {
    const collaborate = (name, input) => ({ calls: [{ namespace: "collaboration", name, arguments: input }] });
    const own = [
      collaborate("spawn_agent", { task_name: "finder", message: "Find it.", fork_turns: "none" }),
      collaborate("wait_agent", { timeout_ms: 120_000 }),
    ];
    const childs = [tools.recall({ query: middleOf("f1.ts") }), "Found."];
    const isChilds = ({ headers }) => "x-codex-parent-thread-id" in headers;
    const { requests } = await resume("Delegate.", (request) =>
      isChilds(request) ? childs.shift() : (own.shift() ?? FULL),
    );
    expect(requests.findLast(isChilds).results).toEqual([expect.stringContaining(middleOf("f1.ts"))]);
  });

  it("is compacted by the server from its originals, which it then still finds", async () => {
    const script = [
      "Sealed.",
      tools.recall({ id: pointerIn(stub) }),
      tools.recall({ query: "finding f1.ts" }),
      "Done.",
    ];
    const { requests, last } = await resume("And?", script);
    expect(requests[0].body.input.at(-1).type).toBe("compaction_trigger");
    expect(requests[0].raw).toContain(middleOf("f1.ts"));
    expect(last.results).toEqual([
      expect.stringContaining("step 77 of"),
      expect.stringContaining("A finding before f1.ts."),
    ]);
  });
});

it("keeps a provider from a profile and the user's own -c, and follows the compaction that Codex then does itself", async () => {
  const { user, codex } = await codexUser();
  onTestFinished(user.remove);
  const files = ["config.toml", "work.config.toml"].map((name) => join(user.home, ".codex", name));
  write(
    files[1],
    `model_provider = "mine"\n[model_providers.mine]\nname = "Mine"\nbase_url = "${user.model.url}/mine/v1"\n` +
      `[mcp_servers.tides]\nrequired = true\ncommand = "node"\nargs = ["${TIDES_SERVER}"]\n`,
  );
  write(join(user.project, "AGENTS.md"), RULES);
  const texts = () => files.map((file) => readFileSync(file, "utf8"));
  const before = texts();
  write(join(user.project, "note.txt"), "The tide turns at noon.");

  const script = [
    { ...tools.read("note.txt"), usage: FULL.usage },
    "A summary.",
    tools.recall({ query: "tide" }),
    "Done.",
  ];
  const { requests, last } = await codex(["-p", "work", "-c", 'model_verbosity="high"', "Read."], script, [
    "-c",
    'model_reasoning_effort="high"',
  ]);
  expect(requests[0]).toMatchObject({
    path: "/mine/v1/responses",
    body: { reasoning: { effort: "high" }, text: { verbosity: "high" } },
  });
  expect(requests[1].raw).toContain("CONTEXT CHECKPOINT COMPACTION");
  expect(last.results).toEqual([expect.stringContaining("The tide turns at noon.")]);
  expect(texts()).toEqual(before);

  for (const folder of [".contextclaw/proxy", ".codex/sessions"]) {
    const [{ parts, tokens, stretches }] = await sessionsIn(user, folder);
    expect(Object.keys(parts)).toEqual(expect.arrayContaining(["mcp tides", "skills skill listing"]));
    expect(parts[`memory ${user.project}/AGENTS.md`].tokens / 160).toBeCloseTo(1, 0);
    expect(Math.abs(tokens / promptTokensOf(requests[2]) - 1)).toBeLessThan(0.2);
    expect(stretches.flatMap(({ messages }) => messages.filter(({ usage }) => usage))).toHaveLength(requests.length);
  }
  expect((await sessionsIn(user, ".contextclaw/proxy"))[0].client).toBe("codex");
});

it("leaves the options of a sandboxed command to that command", async () => {
  const { user } = await codexUser();
  onTestFinished(user.remove);
  const args = ["-c", 'model="any"', "sandbox", "sh", "-c", "echo hi"];
  expect(await user.run("contextclaw", ["run", "codex", "--", ...args])).toMatchObject({ code: 0, stdout: "hi\n" });
});
