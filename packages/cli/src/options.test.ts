import { expect, test } from "vitest";
import { parseCount, parsePort } from "./options.ts";

test("counts and ports are whole numbers within their bounds", () => {
  expect([parseCount("999999999"), parsePort("0"), parsePort("65535")]).toEqual([999_999_999, 0, 65_535]);
  for (const text of ["0", "5.0", "007", "1000000000"]) expect(() => parseCount(text), text).toThrow("whole number");
  for (const text of ["-0", "80.0", "65536"]) expect(() => parsePort(text), text).toThrow("0 to 65535");
});
