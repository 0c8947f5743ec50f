/** `enable`, `disable` and their proxy, without the agents: e2e/agents/enable.test.ts has those. */
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { startScriptedModel } from "@contextclaw/wire/testing/scripted-model";
import { expect, onTestFinished, test, vi } from "vitest";
import { startCommand } from "../testing/start-command.ts";

const SETTINGS = ".claude/settings.json";
const RECORD = ".contextclaw/enabled/record.json";
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

async function newHome() {
  const home = mkdtempSync(join(tmpdir(), "contextclaw enable's "));
  const model = await startScriptedModel();
  const run = (...args: string[]) => startCommand(home, ...args).ended;
  const read = (name: string) => readFileSync(join(home, name), "utf8");
  const put = (name: string, content: object) => {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), JSON.stringify(content));
  };
  put(SETTINGS, { env: { ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: "sk-secret" } });
  onTestFinished(async () => {
    await run("disable", "claude");
    await model.close();
    rmSync(home, { recursive: true, maxRetries: 3 });
  });
  const url = (): string => JSON.parse(read(SETTINGS)).env.ANTHROPIC_BASE_URL;
  const health = async () => (await fetch(`${url()}/contextclaw/health`)).json();
  return {
    ...{ home, model, run, read, put, url, health },
    enable: (...more: string[]) => run("enable", "claude", "--yes", "--port", "0", ...more),
    faults: async () => JSON.parse((await run("doctor", "--json")).stdout).findings.filter(({ fix }) => fix),
    async kill() {
      process.kill((await health()).pid, "SIGKILL");
    },
    async ask() {
      const body = JSON.stringify({
        model: "claude-opus-5",
        max_tokens: 9,
        messages: [{ role: "user", content: "Hi" }],
      });
      return (await (await fetch(`${url()}/v1/messages`, { method: "POST", body })).json()).content[0].text;
    },
  };
}

const fault = (level: string, message: RegExp, fix = /./) =>
  expect.objectContaining({ level, message: expect.stringMatching(message), fix: expect.stringMatching(fix) });

test("it shows the change without secrets, waits for a yes, changes nothing twice, and leaves nothing behind", async () => {
  const { home, run, read, put, model, enable, url } = await newHome();
  put(".claude.json", { mcpServers: { contextclaw: { command: "mine", env: { TOKEN: "sk-secret" } } } });
  const all = () => [readdirSync(home, { recursive: true }), read(SETTINGS), read(".claude.json")];
  const before = all();
  const shown = await run("enable", "claude", "--port", "0", "--preset", "aggressive");
  expect(shown).toMatchObject({ code: 1, stdout: expect.stringContaining("add --yes") });
  expect(shown.stdout).toContain(`- env.ANTHROPIC_BASE_URL = "${model.url}"\n  + env.ANTHROPIC_BASE_URL`);
  expect(shown.stdout).toContain('+ preset = "aggressive"');
  expect([shown.stdout.includes("sk-secret"), all()]).toEqual([false, before]);

  expect(await enable("--preset", "aggressive")).toMatchObject({ code: 0, stderr: "" });
  const [enabled, address] = [all(), url()];
  expect(await run("enable", "claude")).toMatchObject({ code: 0, stdout: "Claude Code is already enabled.\n" });
  expect(all()).toEqual(enabled);
  expect(statSync(join(home, ".contextclaw/enabled/proxy.log")).mode & 0o777).toBe(0o600);

  expect(await run("disable", "claude")).toMatchObject({ code: 0, stderr: "" });
  expect(all()).toEqual(before);
  await expect(fetch(address)).rejects.toThrow();
});

test("several starters yield one proxy, and an MCP server brings back one that dies", async () => {
  const { home, run, read, enable, kill, health } = await newHome();
  await enable();
  await kill();
  const woken = await Promise.all([1, 2, 3].map(() => run("wake")));
  expect(woken.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect(read(".contextclaw/enabled/proxy.log").match(/Listening/g)).toHaveLength(2);

  const server = startCommand(home, "mcp", "--wake");
  server.child.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
  await once(server.child.stdout, "data");
  const { pid } = await health();
  await kill();
  await eventually(async () => expect((await health()).pid).not.toBe(pid));
  server.child.stdin.end();
  expect((await server.ended).code).toBe(0);
});

test("a proxy that is out of date is replaced, and answers the request that is under way", async () => {
  const { model, enable, health, ask } = await newHome();
  await enable();
  const { pid } = await health();
  const [arrived, reply] = [Promise.withResolvers<void>(), Promise.withResolvers<string>()];
  model.play([() => arrived.resolve() ?? reply.promise, "New."]);
  const underWay = ask();
  await arrived.promise;
  await enable("--observe");
  expect((await health()).pid).not.toBe(pid);
  expect(await ask()).toBe("New.");
  reply.resolve("Old.");
  expect(await underWay).toBe("Old.");
});

test("doctor starts the proxy, and finds a lost entry, an override, a taken port and a dead upstream", async () => {
  const { run, read, put, model, enable, kill, url, faults, ask } = await newHome();
  await enable();
  await kill();
  expect(await faults()).toEqual([]);
  expect([model.requests, model.others.at(-1).path]).toEqual([[], "/models"]);

  put(".claude.json", {});
  put(".claude/settings.local.json", { env: { ANTHROPIC_BASE_URL: model.url } });
  await kill();
  const { port } = new URL(url());
  const squatter = createServer((_, response) => response.writeHead(404).end());
  onTestFinished(() => void squatter.close());
  await eventually(() => once(squatter.listen(Number(port), "127.0.0.1"), "listening"));
  expect(await faults()).toEqual([
    fault("error", /no longer has .* mcpServers.contextclaw/, /enable claude/),
    fault("error", /Another program has port/, /enable claude/),
    fault("warning", /settings.local.json sets ANTHROPIC_BASE_URL/),
  ]);
  expect(JSON.parse((await run("wake", "--hook", "claude")).stdout)).toMatchObject({ decision: "block" });

  put(".claude/settings.local.json", {});
  await enable();
  expect([read(SETTINGS).includes(port), await ask()]).toEqual([false, "Done."]);
  await model.close();
  expect(await faults()).toEqual([fault("error", /does not reach its upstream.*ECONNREFUSED/)]);
});

test("a proxy that was set up by hand is checked too, and enable takes over its upstream", async () => {
  const { home, put, model, enable, run, faults, health } = await newHome();
  const proxy = startCommand(home, "proxy", "--upstream", model.url, "--port", "0");
  const [address] = /http:\S+/.exec(String(await once(proxy.child.stdout, "data")));
  put(SETTINGS, { env: { ANTHROPIC_BASE_URL: address } });
  expect((await run("doctor")).stdout).toContain(`${address} answers, and reaches ${model.url}`);
  await enable();
  expect((await health()).upstream).toBe(`${model.url}/`);
  await run("disable", "claude");
  proxy.child.kill();
  await proxy.ended;
  expect(await faults()).toEqual([fault("error", /Claude Code's config points at .* nothing answers/)]);
});

test("a damaged record stops the prompt and disable, and both say what to do", async () => {
  const { home, run, read, enable } = await newHome();
  await enable();
  const [file, record] = [join(home, RECORD), read(RECORD)];
  writeFileSync(file, "");
  const [prompt, disabled] = await Promise.all([run("wake", "--hook", "claude"), run("disable", "claude")]);
  writeFileSync(file, record);
  const advice = expect.stringMatching(/damaged.*Delete .*record\.json, take the entries/);
  expect([JSON.parse(prompt.stdout).reason, disabled.stderr, disabled.code]).toEqual([advice, advice, 1]);
});
