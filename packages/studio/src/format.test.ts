import { expect, test } from "vitest";
import { moment, money, percent } from "./format.ts";

test.each([
  [1234.5, "$1,234.50"],
  [0.05, "$0.05"],
  [0.0999, "$0.10"],
  [0.0123, "$0.012"],
  [0.00042, "$0.00042"],
  [0, "$0.00"],
  [-0.004, "−$0.004"],
  [undefined, "–"],
])("%s dollars read as %s", (value, text) => expect(money(value)).toBe(text));

test("a cache that missed once does not read as 100%", () => {
  expect([percent(0.999), percent(1), percent(0 / 0)]).toEqual(["99%", "100%", "–"]);
});

test("a time that no calendar holds does not break the page", () => expect(moment(1e20)).toBe("–"));
