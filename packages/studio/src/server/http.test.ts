import { expect, onTestFinished, test, vi } from "vitest";
import { createTokens } from "./http.ts";

test("a token is good for its own server only, and for its lifetime only", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const tokens = createTokens(1000);
  const query = new URLSearchParams({ token: tokens.issue() });
  expect([tokens.accepts(query), createTokens().accepts(query)]).toEqual([true, false]);
  vi.advanceTimersByTime(1000);
  expect(tokens.accepts(query)).toBe(false);
});
