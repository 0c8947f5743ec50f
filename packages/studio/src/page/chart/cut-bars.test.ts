import { expect, test } from "vitest";
import { fitBars } from "./cut-bars.ts";

const usual = Array.from({ length: 99 }, () => 1);
const fit = (totals: number[], width = 800) => fitBars(totals, width, String);

test("one dear call does not flatten the others", () => expect(fit([...usual, 50]).ceiling).toBeLessThan(2));

test("bars are cut only where that helps", () => {
  expect(fit([...usual, 3]).ceiling).toBe(3);
  expect(fit(Array.from({ length: 40 }, () => [...usual, 50]).flat()).ceiling).toBe(50);
  expect(fit([1, 1, 50]).ceiling).toBe(50);
  expect(fit([...usual.map(() => 0), 50]).ceiling).toBe(50);
});

test.each([
  [4000, ["↑50", "↑40", "↑30"]],
  [250, ["↑50", "↑40"]],
])("at %i px, neighbours are cut only if each has room for its label", (width, texts) => {
  const totals = [...usual, 30, 50, 40];
  const { ceiling, labels } = fit(totals, width);
  expect(labels.map(({ text }) => text)).toEqual(texts);
  expect(totals.filter((total) => total > ceiling)).toHaveLength(texts.length);
});
