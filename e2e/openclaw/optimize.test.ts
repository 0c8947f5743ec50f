import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { openChat } from "./testing/chat.ts";
import { freePort, runOpenClaw } from "./testing/gateway-process.ts";
import { PATIENCE, useHost } from "./testing/host.ts";
import { MODELS } from "./testing/offline-config.ts";

const host = await useHost();

it("the gateway says once that optimize exists", () => {
  expect(host.log().match(/openclaw contextclaw optimize\n/g)).toHaveLength(1);
});

describe("with a config that has comments and an included file", () => {
  const [main, agents] = ["by-hand.json5", "agents.json5"].map((name) => join(host.stateDir, name));
  const optimize = (...args: string[]) =>
    runOpenClaw(host.root, ["contextclaw", "optimize", ...args], { OPENCLAW_CONFIG_PATH: main });
  const texts = () => [main, agents].map((file) => readFileSync(file, "utf8"));
  let before: string[];

  beforeAll(() => {
    const config = JSON.parse(readFileSync(host.configFile, "utf8"));
    const defaults = { ...config.agents.defaults, heartbeat: { every: "30m" }, contextPruning: { mode: "cache-ttl" } };
    const whole = { ...config, cron: { enabled: true }, agents: { $include: "./agents.json5" } };
    writeFileSync(main, `// Mine.\n${JSON.stringify(whole, null, 2)}\n`);
    writeFileSync(agents, `/* The agents. */ ${JSON.stringify({ ...config.agents, defaults }, null, "\t")}`);
    before = texts();
  });

  it("lists each change with its saving and its price, and changes nothing", async () => {
    const { code, stdout } = await optimize();
    expect(code).toBe(0);
    expect(stdout).toMatch(/give up nothing.*long-cache: saves \$\d.*give something up.*Gives up: /s);
    expect(stdout).toContain("no-pruning");
    expect(texts()).toEqual(before);
  });

  it("applies those that give up nothing without a prompt, and takes them back to the byte", async () => {
    // Named, because it gives something up once another test has had a long turn on this gateway.
    expect(await optimize("--apply", "no-pruning")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Changed ${agents}`),
    });
    expect(texts()).toEqual([before[0], expect.stringMatching(/The agents.*"cacheRetention": "long".*"mode": "off"/s)]);
    expect(texts()[1]).not.toMatch(/isolatedSession|lightContext|activeHours/);
    expect((await optimize("--undo")).code).toBe(0);
    expect(texts()).toEqual(before);
  });

  it("refuses a name that it does not offer", async () => {
    expect(await optimize("--apply", "cheaper")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("long-cache"),
    });
    expect(texts()).toEqual(before);
  });
});

describe("with inTurnProxy", () => {
  const route = (anthropic: object, inTurnProxy: object | null, enabled = true) =>
    host.configure({
      models: { providers: { anthropic } },
      plugins: { entries: { contextclaw: { enabled, config: { inTurnProxy } } } },
    });
  beforeAll(async () => {
    const port = await freePort();
    await route({ baseUrl: `http://127.0.0.1:${port}` }, { upstream: host.model.url, port });
  });
  afterAll(async () => {
    // The stand-in still has the port, so the plugin comes back only once it no longer wants it.
    await route({ baseUrl: host.model.url }, null, false);
    await host.restart(async () => {
      await host.cli("plugins", "enable", "contextclaw");
      await host.cli("contextclaw", "optimize", "--undo");
    });
  });

  it("the agent still reaches its model once the plugin is disabled", async () => {
    expect((await host.cli("contextclaw", "optimize", "--apply")).stdout).toContain("stand-in");
    await vi.waitFor(() => expect(host.log()).toMatch(/applied.*localService/), PATIENCE);
    expect((await openChat(host, { model: MODELS.large }).say("Hello?", "Here.")).first.tools).toContain(
      "contextclaw_recall",
    );
    await host.restart(() => host.cli("plugins", "disable", "contextclaw"));
    const { reply, first } = await openChat(host, { model: MODELS.large }).say("Hello?", "Still here.");
    expect(reply).toBe("Still here.");
    expect(first.tools).not.toContain("contextclaw_recall");
  });
});
