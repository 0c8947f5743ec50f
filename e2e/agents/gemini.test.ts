import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { middleOf, pointerIn, sourceOf } from "@contextclaw/wire/testing/workbench";
import { expect, it, onTestFinished } from "vitest";
import { GEMINI_KEY, geminiTools, setUpGemini } from "./testing/gemini.ts";
import { stubIn } from "./testing/survey.ts";
import { newUser, write } from "./testing/user.ts";

const { read, recall } = geminiTools;
const isFold = (result: string) => result.startsWith("[contextclaw: the fold ");
const SUMMARY =
  "<state_snapshot>\nThe user wants every part of the ledger read. All of them have been read.\n</state_snapshot>";

async function start(settings?: object) {
  const user = await newUser();
  onTestFinished(user.remove);
  setUpGemini(user, settings);
  async function gemini(args: string[], script) {
    const ran = await user.run("contextclaw", ["run", "gemini", "--", ...args], script);
    expect(ran.code, ran.stderr).toBe(0);
    expect(ran.requests.flatMap(({ rejected }) => rejected ?? [])).toEqual([]);
    expect(ran.stderr).toMatch(/^contextclaw: \d+ calls? (?!.*Warning)/m);
    return { ...ran, last: ran.requests.at(-1) };
  }
  const json = async (...args: string[]) => JSON.parse((await user.run("contextclaw", [...args, "--json"])).stdout);
  return { ...user, gemini, json };
}

it("evicts, folds inside a turn, recalls and guards, and loses nothing to a resume or a compaction", async () => {
  const { gemini, home, json, model, project } = await start();
  const settings = readFileSync(join(home, ".gemini/settings.json"), "utf8");
  const names = Array.from({ length: 40 }, (_, at) => `part-${at}.ts`);
  for (const name of names) write(join(project, name), sourceOf(name));

  let stub = "";
  const first = await gemini(
    ["--approval-mode=auto_edit", "-p", "Read it all."],
    [
      ...names.map((name, at) => ({ results }) => {
        if (at === 20) stub = results[0];
        return { text: "Now the next part of the ledger.", ...read(name) };
      }),
      () => geminiTools.write("copy.ts", stub),
      () => recall({ id: pointerIn(stub) }),
      "Done.",
    ],
  );
  expect(stub).toContain("part-0.ts");
  expect(first.last.results.find(isFold)).toContain('"Read it all."');
  expect(first.last.results.at(-2)).toContain(pointerIn(stub));
  expect(existsSync(join(project, "copy.ts"))).toBe(false);
  expect(first.last.results.at(-1)).toContain(middleOf("part-0.ts"));
  expect(first.last.headers["x-goog-api-key"]).toBe(GEMINI_KEY);

  // By now Gemini CLI has cut its own copies of the old results short.
  const resumed = await gemini(
    ["--resume", "latest", "-p", "Once more."],
    [recall({ id: pointerIn(stub) }), "Done again."],
  );
  expect(resumed.last.results.at(-1)).toContain(middleOf("part-0.ts"));

  write(join(project, ".gemini/settings.json"), { model: { compressionThreshold: 0.01 } });
  const summaries = [];
  const steps = [recall({ id: pointerIn(stub) }), recall({ query: "part-39.ts" }), {}];
  const compacted = await gemini(["--resume", "latest", "-p", "And now?"], (request) =>
    request.tools.length === 0
      ? summaries.push(request) && SUMMARY
      : { ...steps.shift(), text: "Looking.", usage: { input: 100, cacheRead: 0 } },
  );
  expect(summaries).toHaveLength(2);
  for (const { raw } of summaries) expect(raw).toContain("step 2 of part-39.ts");
  expect(compacted.last.raw).toContain("All of them have been read.");
  expect(compacted.last.results.at(-2)).toContain(middleOf("part-0.ts"));
  expect(compacted.last.results.at(-1)).toContain("of part-39.ts");
  expect(readFileSync(join(home, ".gemini/settings.json"), "utf8")).toBe(settings);

  // Gemini CLI's own record has every call but the summaries, and the proxy's has those too.
  const [all, own] = await Promise.all([json("analyze"), json("analyze", "--agent", "gemini")]);
  const replies = model.requests.filter(({ tools }) => tools.length > 0);
  expect([all.totals.calls, own.totals.calls]).toEqual([replies.length + summaries.length, replies.length]);
  expect(own.totals.cacheRead).toBe(replies.reduce((sum, { usage }) => sum + usage.cacheRead, 0));
  expect(own.sessions).toMatchObject([{ agent: "gemini", project }]);
});

it("keeps a login and a base URL from a .env file, and the user's own hook, server, policy and instructions", async () => {
  const mark = { hooks: [{ type: "command", command: "touch hooked" }] };
  const own = { command: "contextclaw", args: ["mcp"] };
  const { gemini, env, home, model, project } = await start({
    security: {},
    hooks: { BeforeTool: [mark] },
    mcpServers: { own },
  });
  for (const name of ["GOOGLE_GEMINI_BASE_URL", "GEMINI_API_KEY"]) delete env[name];
  const vertex = [
    "GOOGLE_GENAI_USE_VERTEXAI=true",
    `GOOGLE_API_KEY=${GEMINI_KEY}`,
    `GOOGLE_VERTEX_BASE_URL=${model.url}/gateway`,
  ];
  const rule = (tool, decision) => `[[rule]]\ntoolName = "${tool}"\ndecision = "${decision}"\npriority = 1\n`;
  write(join(home, ".gemini/policies/own.toml"), rule("glob", "deny") + rule("mcp_own_*", "allow"));
  write(join(home, ".gemini/GEMINI.md"), "@./rules/style.md\n");
  write(join(home, ".gemini/rules/style.md"), "Always use tabs.");
  write(join(project, ".env"), vertex.join("\r\n"));
  const { last } = await gemini(["--approval-mode=plan", "-p", "Look."], [recall({ query: "ledger" }), "Done."]);
  expect(last.path).toMatch(/^\/gateway\/v1beta1\/publishers\/google\/models\//);
  expect(last.tools).toContain("mcp_own_contextclaw_recall");
  expect(last.tools).not.toContain("glob");
  expect(last.raw).toContain("Always use tabs.");
  expect(last.results[0]).toMatch(/^Nothing/);
  expect(existsSync(join(project, "hooked"))).toBe(true);
});

it("gives the parent the pointer that its sub-agent reports", async () => {
  const { gemini, json, project } = await start();
  let [reads, pointer] = [0, ""];
  function child(request) {
    const stub = stubIn(request);
    if (stub) pointer = pointerIn(stub);
    if (stub) return { calls: [{ name: "complete_task", arguments: { result: { response: `See ${pointer}.` } } }] };
    write(join(project, `${++reads}.ts`), sourceOf(`${reads}.ts`));
    return read(`${reads}.ts`);
  }
  const parent = [() => geminiTools.delegate("Read on."), () => recall({ id: pointer }), () => "Done."];
  const script = (request) => (request.tools.includes("complete_task") ? child(request) : parent.shift()());
  const { last, requests } = await gemini(["--yolo", "-p", "Delegate."], script);
  expect(last.results.at(-1)).toContain(middleOf("1.ts"));
  const { totals, sessions } = await json("analyze", "--agent", "gemini");
  expect(totals.calls).toBe(requests.length);
  expect(sessions.flatMap(({ parentId }) => parentId ?? [])).toEqual([sessions.find(({ parentId }) => !parentId).id]);
});
