import { afterAll, expect } from "vitest";
import { useHost } from "./host.ts";

afterAll(async () => {
  const host = await useHost();
  expect(host.outbound(), "hosts other than loopback that the gateway tried to reach").toEqual([]);
  // The plugin turns its own faults into warnings, which no reply would show.
  expect(host.log().match(/ContextClaw: could not .*/g)).toBeNull();
});
