import { get_encoding } from "tiktoken";
import { expect, test } from "vitest";
import { fileText } from "../testing/transcripts.ts";
import { exactCounter } from "./exact-counter.ts";

test("counting in pieces gives the count of the whole, special tokens included, and gets through a long run", async () => {
  const count = await exactCounter();
  const text = `${fileText(500)} <|endoftext|> x${"🦀".repeat(1500)}`;
  expect(count(text)).toBe(get_encoding("o200k_base").encode_ordinary(text).length);
  expect(count("x".repeat(4_000_000))).toBe(500_000);
});
