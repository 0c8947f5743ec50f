import { expect, it } from "vitest";
import { Patience } from "./lock-queue.ts";

it("waits once for a stuck lock, and always for a busy one, so that one long wait starves nobody", () => {
  let [now, busy] = [0, false];
  const patience = new Patience(() => (busy ? String(now) : "stuck"));
  function waited() {
    const [startedAt, keepWaiting] = [now, patience.begin(3000, () => now)];
    while (keepWaiting()) now += 100;
    return now - startedAt;
  }
  expect([waited(), waited()]).toEqual([3000, 0]);
  now += 15_000;
  expect(waited()).toBe(3000);
  busy = true;
  expect([waited(), waited()]).toEqual([9000, 9000]);
});
