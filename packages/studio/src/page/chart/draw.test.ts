import { expect, test } from "vitest";
import { ceilingOf } from "./draw.ts";

const usual = Array.from({ length: 99 }, () => 1);

test("one dear call does not flatten the others", () => expect(ceilingOf([...usual, 50])).toBeLessThan(2));

test("bars are cut only where that helps", () => {
  expect(ceilingOf([...usual, 3])).toBe(3);
  expect(ceilingOf(Array.from({ length: 40 }, () => [...usual, 50]).flat())).toBe(50);
  expect(ceilingOf([1, 1, 50])).toBe(50);
  expect(ceilingOf([...usual.map(() => 0), 50])).toBe(50);
});
