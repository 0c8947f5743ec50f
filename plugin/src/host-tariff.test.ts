import { tariffFor } from "@contextclaw/core";
import { expect, it } from "vitest";
import { hostTariff } from "./host-tariff.ts";

const claude = { provider: "anthropic", model: "claude-sonnet-4-6", agentId: "main" };
const priced = (cost: object) => ({ models: { providers: { anthropic: { models: [{ id: claude.model, cost }] } } } });
const reply = (model: string) => ({
  role: "assistant",
  provider: "anthropic",
  model,
  usage: {
    ...{ input: 1e6, output: 2e6, cacheRead: 0, cacheWrite: 0 },
    cost: { input: 6, output: 40, cacheRead: 0, cacheWrite: 0, total: 46 },
  },
});

it("falls back on the price list, also where the host has zeros for prices", async () => {
  const config = priced({ input: 0, output: 0, cacheRead: 0, cacheWrite: 0 });
  expect(await hostTariff({ ...claude, config }, [])).toEqual(await tariffFor(claude.model));
});

it("takes the recorded prices of this model alone, and scales those not yet recorded", async () => {
  const tariff = await hostTariff({ ...claude, config: {} }, [reply(claude.model)]);
  expect(tariff).toMatchObject({ input: 6, output: 20, cacheRead: expect.closeTo(0.6), cacheWrite: 7.5 });
  expect((await hostTariff({ ...claude, config: {} }, [reply("another")])).input).toBe(3);
});

it("puts the config before the record", async () => {
  const config = priced({ input: 10, cacheRead: 5 });
  expect(await hostTariff({ ...claude, config }, [reply(claude.model)])).toMatchObject({ input: 10, cacheRead: 5 });
});

it("follows cacheRetention, from the defaults through the model to the agent", async () => {
  const long = { params: { cacheRetention: "long" } };
  const models = { "anthropic/claude-sonnet-4-6": { params: { cacheRetention: "none" } } };
  const tariffOf = (agents: object) => hostTariff({ ...claude, config: { agents } }, []);
  expect(await tariffOf({})).toMatchObject({ ttlMs: 300_000, cacheWrite: 3.75 });
  expect(await tariffOf({ defaults: long })).toMatchObject({ ttlMs: 3_600_000, cacheWrite: 6 });
  expect(await tariffOf({ defaults: { ...long, models } })).toMatchObject({ ttlMs: 0, cacheRead: 3 });
  expect(await tariffOf({ defaults: { models }, entries: { main: long } })).toMatchObject({ ttlMs: 3_600_000 });
});

it("does not take an automatic cache for switched off", async () => {
  const config = { agents: { defaults: { params: { cacheRetention: "none" } } } };
  expect((await hostTariff({ provider: "openai", model: "gpt-5", config }, [])).ttlMs).toBeGreaterThan(0);
});
