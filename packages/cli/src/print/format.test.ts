import { expect, test } from "vitest";
import { money, oneLine, percent, tokens } from "./format.ts";

test("money keeps small and negative amounts, and an unknown one is no zero", () => {
  expect([1234.5, 0.0123, -0.0012, -1e-9, undefined].map(money)).toEqual([
    "$1,234.50",
    "$0.012",
    "-$0.0012",
    "$0.00",
    "–",
  ]);
});

test("figures roll over at their rounded size", () => {
  expect([999, 999.6, 999_960, -1500].map(tokens)).toEqual(["999", "1.0k", "1.0M", "-1.5k"]);
  expect([0, 0.004, 0.5, 0.996, Number.NaN].map(percent)).toEqual(["0%", "0.4%", "50%", "99.6%", "–"]);
});

test("a line is cut between characters", () => {
  expect(oneLine("a\n\tb🦀🦀🦀", 5)).toBe("a b🦀…");
});
