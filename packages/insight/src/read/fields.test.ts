import { expect, test } from "vitest";
import { timeOf } from "./fields.ts";

test.each([1_777_636_800, 1_777_636_800_000, "1777636800", "1777636800000", "2026-05-01T12:00:00Z"])(
  "the time %j is understood",
  (time) => expect(timeOf(time)).toBe(Date.UTC(2026, 4, 1, 12)),
);
