import { expect, it } from "vitest";
import { formatBytes, parseBytes } from "./store.command.ts";

it("reads sizes as people write them, and as they are printed", () => {
  expect(["100B", "2k", "1.5 MB", "2GiB"].map(parseBytes)).toEqual([100, 2048, 1_572_864, 2 ** 31]);
  expect([0, 1023, 1_572_864, 2 ** 31].map(formatBytes)).toEqual(["0 B", "1023 B", "1.5 MB", "2.0 GB"]);
});

it.each(["", "0MB", "500", "-1MB", "lots", "5 PB", "1,5GB"])("refuses the size %j", (text) => {
  expect(() => parseBytes(text)).toThrow("above 0");
});
