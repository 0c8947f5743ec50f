import { expect, test } from "vitest";
import { factsIn } from "./facts.ts";

test("finds each kind of fact, and not the line numbers of a read", () => {
  const text =
    "   120→const maxRetries = retry_limit * 2.50; // see src/net/retry.ts.\n   121→}\nTypeError: x is not a function";
  expect(factsIn([text])).toEqual({
    paths: new Set(["src/net/retry.ts"]),
    identifiers: new Set(["maxRetries", "retry_limit", "TypeError"]),
    numbers: new Set(["2.50"]),
    "error lines": new Set(["TypeError: x is not a function"]),
  });
});
