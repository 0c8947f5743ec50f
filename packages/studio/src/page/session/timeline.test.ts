import { expect, test } from "vitest";
import { callAfterKey } from "./timeline.tsx";
import { spanAround } from "./use-focus.ts";

const MARKS = [{ call: 10 }, { call: 10 }, { call: 40 }];

test.each([
  ["ArrowLeft", 0, 0],
  ["ArrowRight", 99, 99],
  ["PageUp", 5, 15],
  ["]", 10, 40],
  ["]", 40, 40],
  ["[", 39, 10],
  ["Tab", 5, undefined],
])("%s from call %i of 100 leads to %s", (key, from, to) => expect(callAfterKey(key, from, 100, MARKS)).toBe(to));

test("a zoom stays inside the session, and ends where it would show all of it", () => {
  expect(spanAround(98, 20, 100)).toEqual([80, 99]);
  expect(spanAround(1, 1, 100)).toEqual([0, 7]);
  expect(spanAround((30 + 49) / 2, 20, 100)).toEqual([30, 49]);
  expect(spanAround(50, Number.POSITIVE_INFINITY, 100)).toBeUndefined();
});
