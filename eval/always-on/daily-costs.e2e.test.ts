import { expect, it } from "vitest";
import { dailyCosts } from "./daily-costs.ts";

it("is on no day of sixty dearer than the host alone, whose compactions are counted", {
  timeout: 300_000,
}, async () => {
  const costsOf = dailyCosts(60, 7);
  const alone = await costsOf({ baseline: "none" });
  const { costs, compactions } = await costsOf({ settings: {}, cadence: "turn" });
  expect(costs.filter((cost, day) => cost > alone.costs[day])).toEqual([]);
  expect(compactions).toBeGreaterThan(0);
  expect(compactions).toBeLessThan(alone.compactions);
});
