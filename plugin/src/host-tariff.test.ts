import { findProfile } from "@contextclaw/core";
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

it("falls back on the price list, also where the host has zeros for prices", () => {
  const config = priced({ input: 0, output: 0, cacheRead: 0, cacheWrite: 0 });
  expect(hostTariff({ ...claude, config }, [])).toEqual(findProfile(claude).tariff);
});

it("takes the recorded prices of this model alone, and scales those not yet recorded", () => {
  const tariff = hostTariff({ ...claude, config: {} }, [reply(claude.model)]);
  expect(tariff).toMatchObject({ input: 6, output: 20, cacheRead: expect.closeTo(0.6), cacheWrite: 7.5 });
  expect(hostTariff({ ...claude, config: {} }, [reply("another")]).input).toBe(3);
});

it("puts the config before the record", () => {
  const config = priced({ input: 10, cacheRead: 5 });
  expect(hostTariff({ ...claude, config }, [reply(claude.model)])).toMatchObject({ input: 10, cacheRead: 5 });
});

it("follows cacheRetention, from the defaults through the model to the agent", () => {
  const long = { params: { cacheRetention: "long" } };
  const models = { "anthropic/claude-sonnet-4-6": { params: { cacheRetention: "none" } } };
  const tariffOf = (agents: object) => hostTariff({ ...claude, config: { agents } }, []);
  expect(tariffOf({})).toMatchObject({ ttlMs: 300_000, cacheWrite: 3.75 });
  expect(tariffOf({ defaults: long })).toMatchObject({ ttlMs: 3_600_000, cacheWrite: 6 });
  expect(tariffOf({ defaults: { ...long, models } })).toMatchObject({ ttlMs: 0, cacheRead: 3 });
  expect(tariffOf({ defaults: { models }, entries: { main: long } })).toMatchObject({ ttlMs: 3_600_000 });
});

it("does not take an automatic cache for switched off", () => {
  const config = { agents: { defaults: { params: { cacheRetention: "none" } } } };
  expect(hostTariff({ provider: "openai", model: "gpt-5", config }, []).ttlMs).toBeGreaterThan(0);
});

it("leaves the half hour of newer GPT models, whose long cache the host does not ask for", () => {
  const config = { agents: { defaults: { params: { cacheRetention: "long" } } } };
  expect(hostTariff({ provider: "openai", model: "gpt-6.2-sol", config }, []).ttlMs).toBe(1_800_000);
});

it("puts the user's `models` setting before the host's prices", () => {
  const config = priced({ input: 10 });
  expect(hostTariff({ ...claude, config }, [], { "claude-*": { input: 1 } }).input).toBe(1);
});
