import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pointerIn, sourceOf } from "@contextclaw/wire/testing/workbench";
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
import { setUpPi, startPi } from "./testing/pi.ts";
import { ROOT } from "./testing/programs.ts";
import { newUser, type User, write } from "./testing/user.ts";

const runPi = (user: User, args: string[], script?) =>
  user.run("contextclaw", ["run", ...ecoFlags(user), "pi", "--", "-p", ...args], script);

async function piUser(contextWindow?: number) {
  const user = await newUser({ bindThinking: true });
  setUpPi(user, contextWindow);
  onTestFinished(user.remove);
  return user;
}

describe("one long session", () => {
  const session = ["--session-id", "survey"];
  let user: User;
  let stub: string;
  let view: string[];
  beforeAll(async () => {
    user = await newUser({ bindThinking: true });
    setUpPi(user);
  });
  afterAll(() => user.remove());

  test("compresses on arrival; once resumed, evicts, folds, recalls, guards writes and bills only that run", async () => {
    const first = await runPi(user, [...session, RULE], survey(user, "path"));
    expect(first.stderr).toMatch(/^contextclaw: 26 calls cost \$0\.\d+; saved about/m);
    expect(JSON.stringify(first.requests[0].body.system)).toContain("Never copy a marker");
    expect(first.requests[1].results[0]).toContain("360 passed");
    expect(first.requests[1].results[0]).not.toContain("part-77.test.ts");

    const script = [
      (request) => {
        stub = stubsIn(request).at(-1);
        return recall({ id: pointerIn(stub) });
      },
      () => call("write", { path: "copy.ts", content: stub }),
      call("read", { path: "note.txt" }),
      { thinking: "Enough.", text: "Done." },
    ];
    const { code, stderr, requests } = await runPi(user, [...session, "Go on."], script);
    view = requests.at(-1).results;
    expect([code, refusalsOf(requests)]).toEqual([0, []]);
    expect(foldIn(requests[0])).toContain("part0.ts cc_");
    expect(view.slice(-3, -1)).toEqual([sourceOf("part23.ts"), expect.stringContaining("contextclaw_recall")]);
    expect(existsSync(join(user.project, "copy.ts"))).toBe(false);
    expect(stderr).toMatch(
      /^contextclaw: 4 calls cost \$0\.\d+; saved about \$0\.\d+ \(\d+(\.\d)?k fewer tokens\)\.\n$/,
    );
  });

  test("a fork keeps its bytes and pointers, and a run beside it recalls and pays for nothing of it", async () => {
    const from = user.model.requests.length;
    const isFork = ({ raw }) => raw.includes(RULE);
    user.model.play((request) =>
      request.results.length > (isFork(request) ? view.length : 0) ? "Done." : recall({ id: pointerIn(stub) }),
    );
    const runs = await Promise.all([runPi(user, ["--fork", "survey", "Again."]), runPi(user, ["Hello."])]);
    const requests = user.model.requests.slice(from);
    expect(requests.findLast(isFork).results).toEqual([...view, sourceOf("part23.ts")]);
    expect(requests.find(isFork).usage.cacheRead).toBeGreaterThan(requests.find(isFork).usage.cacheWrite);
    expect(requests.findLast((each) => !isFork(each)).results).toEqual([expect.not.stringContaining("weigh")]);
    for (const { stderr } of runs) expect(stderr).toMatch(/^contextclaw: 2 calls cost/);
  });

  test("after /compact and a clone, the summariser had the originals, and everything is still found", async () => {
    const from = user.model.requests.length;
    const pi = startPi(user, session);
    user.model.play(`Then. ${"Some words to keep. ".repeat(60)}`);
    await pi.send({ type: "prompt", message: "Talk." });
    user.model.play("The summary.");
    await pi.send({ type: "compact" });
    const summarised = user.model.requests.slice(from + 1).map(({ raw }) => raw);
    await pi.send({ type: "clone" });
    user.model.play([
      recall({ id: pointerIn(stub) }),
      recall({ query: "zeppelin" }),
      recall({ query: "billing" }),
      "Done.",
    ]);
    await pi.send({ type: "prompt", message: "Where is the key?" });
    // Five replies and the compaction, whose requests pi records as one.
    expect(await pi.end()).toContain("contextclaw: 6 calls cost");

    expect(summarised.join()).toContain("step 9 of part3.ts");
    const last = user.model.requests.at(-1);
    expect(JSON.stringify(last.body.messages[0])).toContain("The summary.");
    expect(last.results).toEqual([
      sourceOf("part23.ts"),
      expect.stringContaining("spare key"),
      expect.stringContaining(RULE),
    ]);
  });
});

test("a history of several windows stays within one, also for the summariser of an automatic compaction", async () => {
  const user = await piUser(52_000);
  const { code, stderr, requests } = await runPi(user, [RULE], overlongTurn(user, "path"));
  expect([code, refusalsOf(requests)]).toEqual([0, []]);
  expect(Math.max(...requests.map(promptTokensOf))).toBeLessThan(36_000);
  expect(
    requests.some(
      ({ body, headers }) => body.context_management && headers["anthropic-beta"].includes("context-management"),
    ),
  ).toBe(true);
  const [summarised, ...more] = requests.filter(({ tools }) => tools.length === 0);
  expect(more).toEqual([]);
  expect(stderr).toContain(`contextclaw: ${requests.length} calls cost`);
  for (const text of [RULE, "step 1 of part0.ts", "step 150 of part20.ts"]) expect(summarised.raw).toContain(text);
  expect(requests.at(-1).results.at(-1)).toContain("part2.ts");
});

test("installed as a package it works alone, names a wrong setting, and acts once under run", async () => {
  const user = await piUser();
  expect((await user.run("contextclaw", ["run", "pi", "--", "install", ROOT])).code).toBe(0);
  const settings = join(user.home, ".contextclaw/settings.json");
  write(settings, { preset: "bold" });
  const alone = await user.run("pi", ["-p", "Hello."], "Hi.");
  expect(alone).toMatchObject({ code: 0, stdout: "Hi.\n", stderr: expect.stringMatching(/settings\.json: .*preset/) });
  expect(alone.requests[0].tools).toContain("contextclaw_recall");

  write(settings, {});
  const copy = join(user.home, "copy.mjs");
  write(copy, `export { default } from ${JSON.stringify(join(ROOT, "dist/pi.js"))};`);
  const before = readFileSync(join(user.home, ".pi/agent/settings.json"), "utf8");
  const { stderr, requests } = await runPi(user, ["-e", copy, "--tools", "read", "Hello."], "Hi.");
  expect(stderr).toMatch(/^contextclaw: 1 call cost/);
  expect(requests[0].tools.filter((name) => !name.startsWith("__pi"))).toEqual(["read", "contextclaw_recall"]);
  expect(readFileSync(join(user.home, ".pi/agent/settings.json"), "utf8")).toBe(before);
});

test("under --no-session, nothing reaches the disk", async () => {
  const user = await piUser();
  const [tests] = survey(user, "path");
  const script = [tests, ({ results }) => recall({ id: pointerIn(results[0]) }), "Done."];
  const { requests } = await runPi(user, ["--no-session", "Test it."], script);
  expect(requests.at(-1).results[1]).toContain("part-77.test.ts");
  expect(existsSync(join(user.home, ".contextclaw"))).toBe(false);
});

test("after long pauses it asks for the long cache lifetime, but not on a subscription", async () => {
  const user = await piUser();
  const file = join(user.home, "paused.jsonl");
  await user.run("pi", ["-p", "--session", file, "One.", "Two.", "Three.", "Four."], "Yes.");
  const entries = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const spoken = entries.filter(({ message }) => message && message.role !== "system");
  for (const [at, { message }] of spoken.entries()) message.timestamp -= (spoken.length - at) * 10 * 60_000;
  const lifetimeWith = async (key: string) => {
    write(
      file,
      entries.map((entry) => JSON.stringify({ ...entry, ...(entry.type === "session" && { id: key }) })).join("\n"),
    );
    user.env.ANTHROPIC_API_KEY = key;
    const { requests } = await runPi(user, ["--session", file, "Five."], "Yes.");
    return requests[0].body.system.at(-1).cache_control.ttl;
  };
  expect([await lifetimeWith("sk-ant-api-scripted"), await lifetimeWith("sk-ant-oat-scripted")]).toEqual([
    "1h",
    undefined,
  ]);
});
