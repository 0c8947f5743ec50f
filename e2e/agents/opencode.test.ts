import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { middleOf, pointerIn } from "@contextclaw/wire/testing/workbench";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import {
  call,
  ecoFlags,
  foldIn,
  overlongTurn,
  promptTokensOf,
  RULE,
  recall,
  refusalsOf,
  stubsIn,
  survey,
} from "./testing/long-session.ts";
import { serveOpenCode, setUpOpenCode } from "./testing/opencode.ts";
import { ROOT } from "./testing/programs.ts";
import { newUser, type User, write } from "./testing/user.ts";

const runOpenCode = (user: User, args: string[], script?) =>
  user.run("contextclaw", ["run", ...ecoFlags(user), "opencode", "--", "run", ...args], script);

async function openCodeUser(context?: number) {
  const user = await newUser({ bindThinking: true });
  setUpOpenCode(user, context);
  onTestFinished(user.remove);
  return user;
}

describe("one long session", () => {
  const original = expect.stringContaining(middleOf("part23.ts"));
  let user: User;
  let stub: string;
  let view: string[];
  let id: string;
  let server: Awaited<ReturnType<typeof serveOpenCode>>;
  beforeAll(async () => {
    user = await newUser({ bindThinking: true });
    setUpOpenCode(user);
  });
  afterAll(async () => {
    await server?.end();
    await user.remove();
  });

  async function prompt(session: string, text: string, script) {
    const from = user.model.requests.length;
    user.model.play(script);
    await server.send("POST", `/session/${session}/message`, { parts: [{ type: "text", text }] });
    const requests = user.model.requests.slice(from);
    expect(refusalsOf(requests)).toEqual([]);
    return requests;
  }

  test("compresses on arrival; once resumed, evicts, folds, recalls, guards writes and bills only that run", async () => {
    const first = await runOpenCode(user, [RULE], survey(user, "filePath"));
    expect(first.stderr).toMatch(/^contextclaw: 26 calls cost \$0\.\d+; saved about/m);
    expect(JSON.stringify(first.requests[0].body.system)).toContain("Never copy a marker");
    expect(first.requests[1].results[0]).toContain("360 passed");
    expect(first.requests[1].results[0]).not.toContain("part-77.test.ts");
    id = String(first.requests[0].headers["x-opencode-session-id"]);

    const script = [
      (request) => {
        stub = stubsIn(request).at(-1);
        return recall({ id: pointerIn(stub) });
      },
      () => call("write", { filePath: "copy.ts", content: stub }),
      call("read", { filePath: "note.txt" }),
      { thinking: "Enough.", text: "Done." },
    ];
    const { code, stderr, requests } = await runOpenCode(user, ["--continue", "Go on."], script);
    view = requests.at(-1).results;
    expect([code, refusalsOf(requests)]).toEqual([0, []]);
    expect(foldIn(requests[0])).toContain("part0.ts cc_");
    expect(view.slice(-3, -1)).toEqual([original, expect.stringContaining("contextclaw_recall")]);
    expect(existsSync(join(user.project, "copy.ts"))).toBe(false);
    expect(stderr).toMatch(
      /^contextclaw: 4 calls cost \$0\.\d+; saved about \$0\.\d+ \(\d+(\.\d)?k fewer tokens\)\.\n$/m,
    );
  });

  test("a fork keeps its bytes and pointers, and an unrelated session recalls nothing", async () => {
    server = await serveOpenCode(user, ecoFlags(user));
    const script = [recall({ id: pointerIn(stub) }), "Done."];
    const fork = await server.send("POST", `/session/${id}/fork`, {});
    const [first, last] = await prompt(fork.id, "Again.", script);
    expect(last.results).toEqual([...view, original]);
    expect(first.usage.cacheWrite).toBeLessThan(200);
    const other = await server.send("POST", "/session", {});
    expect((await prompt(other.id, "Hello.", script))[1].results).toEqual([expect.not.stringContaining("weigh")]);
  });

  test("a sub-agent recalls what its parent stored, and the parent what its report points to", async () => {
    write(
      join(user.project, "log.txt"),
      readFileSync(join(user.project, "log.txt"), "utf8").replaceAll("part-", "sub-"),
    );
    const requests = await prompt(id, "Delegate.", [
      call("task", { subagent_type: "explore", description: "Look", prompt: "Look at it." }),
      recall({ id: pointerIn(stub) }),
      call("bash", { command: "./vitest run", description: "Run the tests" }),
      ({ results }) => `The log is ${pointerIn(results.at(-1))}.`,
      ({ results }) => recall({ id: pointerIn(results.at(-1)) }),
      "Done.",
    ]);
    expect(requests[2].results).toEqual([original]);
    expect(requests.at(-1).results.at(-1)).toContain("sub-77.test.ts");
  });

  test("after /compact, the summariser had the originals, and everything is still found", async () => {
    user.model.play("The summary.");
    await server.send("POST", `/session/${id}/summarize`, { providerID: "anthropic", modelID: "claude-sonnet-5-5" });
    expect(user.model.requests.at(-1).raw).toContain("step 9 of part3.ts");
    const script = [
      recall({ id: pointerIn(stub) }),
      recall({ query: "zeppelin" }),
      recall({ query: "billing" }),
      "Done.",
    ];
    const last = (await prompt(id, "Where is the key?", script)).at(-1);
    expect(JSON.stringify(last.body.messages[1])).toContain("The summary.");
    expect(last.results.slice(-3)).toEqual([
      original,
      expect.stringContaining("spare key"),
      expect.stringContaining(RULE),
    ]);
  });

  test("other processes use its store and its database while it runs, and a deleted session is purged", async () => {
    const recallIt = () => user.run("contextclaw", ["recall", pointerIn(stub), "--session", id]);
    expect((await recallIt()).stdout).toEqual(original);
    const analyze = async (...args: string[]) =>
      JSON.parse((await user.run("contextclaw", ["analyze", "--json", ...args])).stdout);
    await user.run("bash", ["-c", `opencode export ${id} > export.json`]);
    const [stored, exported] = [await analyze("--session", id), await analyze("export.json")];
    expect([stored.totals.calls, exported.totals, exported.cost]).toEqual([38, stored.totals, stored.cost]);
    expect(await server.end()).toMatch(/^contextclaw: 1\d calls cost/m);
    expect((await user.run("contextclaw", ["run", "opencode", "--", "session", "delete", id])).code).toBe(0);
    expect((await recallIt()).stderr).toContain("There is no session");
  });
});

test("a history of several windows stays within one, also for the summariser of an automatic compaction", async () => {
  const user = await openCodeUser(48_000);
  const { code, requests } = await runOpenCode(user, [RULE], overlongTurn(user, "filePath"));
  expect([code, refusalsOf(requests)]).toEqual([0, []]);
  expect(Math.max(...requests.map(promptTokensOf))).toBeLessThan(40_000);
  expect(
    requests.some(
      ({ body, headers }) => body.context_management && headers["anthropic-beta"].includes("context-management"),
    ),
  ).toBe(true);
  const [summarised, ...more] = requests.filter(({ tools }) => tools.length === 0);
  expect(more).toEqual([]);
  for (const text of [RULE, "step 1 of part0.ts", "step 150 of part20.ts"]) expect(summarised.raw).toContain(text);
  expect(requests.at(-1).results.at(-1)).toContain("part2.ts");
});

test("installed as a package it works alone, names a wrong setting, and acts once under run", async () => {
  const user = await openCodeUser();
  user.env.OPENCODE_CONFIG_CONTENT = `// Mine\n${JSON.stringify({ plugin: [pathToFileURL(ROOT).href], tools: { webfetch: false } })}`;
  const settings = join(user.home, ".contextclaw/settings.json");
  write(settings, { preset: "bold" });
  const alone = await user.run("opencode", ["run", "Hello."], "Hi.");
  expect(alone).toMatchObject({ code: 0, stdout: "Hi.\n", stderr: expect.stringMatching(/settings\.json: .*preset/) });
  expect(alone.requests[0].tools).toContain("contextclaw_recall");

  write(settings, {});
  const { stderr, requests } = await runOpenCode(user, ["Hello."], "Hi.");
  expect(stderr).toMatch(/^contextclaw: 1 call cost/m);
  expect(requests[0].tools).not.toContain("webfetch");
  expect(requests[0].raw.match(/Never copy a marker/g)).toHaveLength(1);
});
