import { expect, it } from "vitest";
import { longLifetimeOf } from "./cache-lifetime.ts";

const said = (marker) => [{ role: "user", content: [{ type: "text", text: "Hi.", ...marker }] }];

it.each([
  [{}, undefined],
  [{ prompt_cache_options: { ttl: "30m" } }, undefined],
  [{ messages: said({ cache_control: { type: "ephemeral", ttl: "5m" } }) }, undefined],
  [{ messages: said({ cache_control: { type: "ephemeral", ttl: "1h" } }) }, 1],
  [{ input: said({ prompt_cache_breakpoint: { mode: "explicit", ttl: "12h" } }) }, 12],
  [{ prompt_cache_options: { ttl: "12h" } }, 12],
  [{ prompt_cache_retention: "24h", prompt_cache_options: { ttl: "12h" } }, 24],
])("%j asks for a long cache of %s hours", (body, hours) => {
  expect(longLifetimeOf(body)).toBe(hours && hours * 3_600_000);
});
