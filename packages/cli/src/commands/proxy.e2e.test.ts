import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pointerOf } from "@contextclaw/core";
import { createAgent, fileText, KEY } from "@contextclaw/proxy/testing/agents";
import { read, recall, send, temporaryFolder } from "@contextclaw/proxy/testing/rig";
import { type ScriptedModel, startScriptedModel } from "@contextclaw/wire/testing/scripted-model";
import { expect, it, onTestFinished } from "vitest";
import { startCommand } from "../testing/start-command.ts";

const billOf = ({ requests }: ScriptedModel): number =>
  requests.reduce((sum, { usage }) => sum + usage.cacheRead * 0.3 + usage.cacheWrite * 3.75 + usage.output * 15, 0) /
  1e6;

it("records a conversation that status and analyze read, with its net savings", async () => {
  const home = temporaryFolder();
  const reads = Array.from({ length: 40 }, (_, at) => read(`file-${at}.ts`));
  const model = await startScriptedModel({
    script: [...reads, recall({ id: pointerOf({ kind: "text", text: fileText("file-0.ts") }) }), "Done."],
  });
  onTestFinished(model.close);
  const proxy = startCommand(home, "proxy", "--upstream", model.url, "--port", "0");
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(await once(proxy.child.stdout, "data"))) ?? [""];
  await createAgent({ protocol: "anthropic", stream: true, url: () => url }).say("Read them all.");
  expect(model.requests.at(-1)?.results.at(-1)).toContain("line 150 of file-0.ts");

  const analysis = JSON.parse((await startCommand(home, "analyze", "--json").ended).stdout);
  const sum = (bucket: string) => model.requests.reduce((total, { usage }) => total + usage[bucket], 0);
  const buckets = ["input", "cacheRead", "cacheWrite", "output"].map((bucket) => [bucket, sum(bucket)]);
  expect(analysis.totals).toEqual({ calls: 42, ...Object.fromEntries(buckets) });
  const status = JSON.parse((await startCommand(home, "status", "--json").ended).stdout);
  expect(status).toMatchObject({ agent: "proxy", recalls: 1, engine: { bypassed: 0 } });

  // The same work without the proxy, and so without the recall, is what the savings are claimed against.
  const plain = await startScriptedModel({ script: [...reads, "Done."] });
  onTestFinished(plain.close);
  await createAgent({ protocol: "anthropic", url: () => plain.url }).say("Read them all.");
  const saved = billOf(plain) - billOf(model);
  expect(Math.abs(status.savings.money.net - saved)).toBeLessThan(0.1 * billOf(plain));

  proxy.child.kill("SIGINT");
  const { code, stderr } = await proxy.ended;
  expect([code, stderr]).toEqual([0, expect.stringMatching(/evicted \d+ items/)]);
  expect(stderr).not.toContain(KEY);
});

it("names a wrong setting, and exits with 2", async () => {
  const home = temporaryFolder();
  writeFileSync(join(home, "settings.json"), '{"preset": "fast"}');
  const { code, stderr } = await startCommand(home, "proxy", "--upstream", "none", "--config", "settings.json").ended;
  expect([code, stderr]).toEqual([2, expect.stringMatching(/preset.*balanced/)]);
});

it("prices what OpenAI writes for twelve hours at 2.5 times the input, behind a named upstream", async () => {
  const home = temporaryFolder();
  const model = await startScriptedModel({
    script: { text: "Hi.", usage: { input: 0, cacheWrite: 100_000, output: 0 } },
  });
  onTestFinished(model.close);
  const proxy = startCommand(home, "proxy", "--upstream", `openai=${model.url}`, "--port", "0");
  const [url] = /http:\S+\/openai/.exec(String(await once(proxy.child.stdout, "data")));
  for (const ttl of ["30m", "12h"]) {
    const body = JSON.stringify({ model: "gpt-6.2-sol", input: ttl, prompt_cache_options: { ttl } });
    await send(`${url}/v1/responses`, { body });
  }
  proxy.child.kill("SIGINT");
  await proxy.ended;
  expect((await startCommand(home, "analyze").ended).stdout).toMatch(/^2 sessions.*\$0\.75/);
});

it("claims no more than it saved for a summary that leaves out the last reply, as Claude Code's does", async () => {
  const home = temporaryFolder();
  const script = [...Array.from({ length: 40 }, (_, at) => read(`file-${at}.ts`)), "Done.", "And.", "A summary."];
  const [model, plain] = await Promise.all([0, 1].map(() => startScriptedModel({ script })));
  for (const { close } of [model, plain]) onTestFinished(close);
  const proxy = startCommand(home, "proxy", "--upstream", model.url, "--port", "0");
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(await once(proxy.child.stdout, "data")));
  for (const base of [url, plain.url]) {
    const agent = createAgent({ protocol: "anthropic", url: () => base });
    for (const text of ["Read them all.", "And?"]) await agent.say(text);
    agent.history.splice(-2);
    await agent.say("You are performing a CONTEXT CHECKPOINT COMPACTION.");
  }
  const { savings } = JSON.parse((await startCommand(home, "status", "--json").ended).stdout);
  expect(Math.abs(savings.money.net - (billOf(plain) - billOf(model)))).toBeLessThan(0.1 * billOf(plain));
});
