import { expect, it } from "vitest";
import { criticalT, meanRatio, signTest } from "./statistics.ts";

it.each([
  [1, 12.706],
  [2, 4.303],
  [3, 3.182],
  [4, 2.776],
  [9, 2.262],
  [30, 2.042],
  [1000, 1.962],
])("agrees with the t table at %i degrees of freedom", (df, expected) => {
  expect(criticalT(df)).toBeCloseTo(expected, 3);
});

it("takes twice and half to cancel out, and gives no interval for one ratio", () => {
  const { mean, interval } = meanRatio([2, 1, 0.5]);
  expect(mean).toBeCloseTo(1);
  expect(interval[1]).toBeCloseTo(2 ** (4.303 / Math.sqrt(3)), 2);
  expect(meanRatio([1])).toEqual({ mean: 1 });
});

it("needs six losses without a win before it calls a difference", () => {
  expect(signTest(0, 5)).toBeCloseTo(2 / 32, 9);
  expect(signTest(0, 6)).toBeCloseTo(2 / 64, 9);
  expect(signTest(8, 2)).toBeCloseTo(112 / 1024, 9);
  expect(signTest(0, 0)).toBe(1);
});
