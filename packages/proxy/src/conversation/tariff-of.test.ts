import { readModelRequest, responses } from "@contextclaw/wire";
import { expect, it } from "vitest";
import { tariffOf } from "./tariff-of.ts";

it.each([
  [{}, 0.5],
  [{ prompt_cache_options: { ttl: "30m" } }, 0.5],
  [{ prompt_cache_options: { ttl: "12h" } }, 12],
  [{ prompt_cache_retention: "24h", prompt_cache_options: { ttl: "12h" } }, 24],
])("takes OpenAI's cache under %j to last %s hours", async (fields, hours) => {
  const request = readModelRequest(responses, JSON.stringify({ model: "gpt-5", input: "Hi.", ...fields }), String);
  expect((await tariffOf(request)).ttlMs).toBe(hours * 3_600_000);
});
