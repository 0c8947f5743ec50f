import { expect, it } from "vitest";
import { historyLimit, startWithinLimit } from "./history-limit.ts";

const config = {
  session: { identityLinks: { ada: ["telegram:77"] } },
  channels: {
    telegram: { historyLimit: 30, dmHistoryLimit: 20, dms: { 77: { historyLimit: 5 }, 88: { historyLimit: 0 } } },
    slack: { historyLimit: 9, dmHistoryLimit: 50, accounts: { work: { dmHistoryLimit: 8 }, home: {} } },
  },
};

it.each([
  ["agent:main:main", undefined],
  ["agent:main:discord:direct:1", undefined],
  ["agent:main:telegram:group:-100:topic:4", 30],
  ["agent:main:telegram:direct:1", 20],
  ["agent:main:telegram:direct:77:thread:3", 5],
  ["agent:main:telegram:direct:ada", 5],
  ["agent:main:telegram:direct:88", undefined],
  ["agent:main:slack:channel:C1", 9],
  ["agent:main:slack:home:direct:U1", 50],
  ["agent:main:slack:direct:U1", 8],
])("finds the limit of %s", (key, limit) => {
  expect(historyLimit(config, key)).toBe(limit);
});

it("drops turns in batches, so that the prefix does not move on every turn", () => {
  const kept = (turns: number) => turns - startWithinLimit(Array(turns).fill({ role: "user" }), 4);
  expect([3, 4, 5, 6, 7, 8, 9, 10].map(kept)).toEqual([3, 4, 5, 6, 4, 5, 6, 4]);
});
