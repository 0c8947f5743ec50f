import { sourceOf } from "@contextclaw/wire/testing/workbench";
import { expect, it } from "vitest";
import { readOutput, recallOutput } from "./dialect.ts";

it.each([sourceOf("a.ts").repeat(3), `a${"🦀".repeat(9000)}`, "\n".repeat(9000)])(
  "cuts long text %# into pieces that Cline leaves whole, and loses no character",
  (text) => {
    const pieces = recallOutput({ content: [{ type: "text", text }], isError: false }).map((piece) => piece.text);
    expect(pieces.join("")).toBe(text);
    expect(pieces.filter((piece) => piece.length > 8000 || !piece.isWellFormed())).toEqual([]);
  },
);

it("reads a result that is nested 20,000 deep as one that stays as it is", () => {
  const output = { log: sourceOf("a.ts"), rows: JSON.parse(`${"[".repeat(20_000)}${"]".repeat(20_000)}`) };
  const [{ parts }] = readOutput({ toolCallId: "1", toolName: "query", output }, []);
  expect(parts.map(({ block }) => block.type)).toEqual(["native:json"]);
});
