import { sourceOf } from "@contextclaw/wire/testing/workbench";
import { expect, it } from "vitest";
import { recallOutput } from "./dialect.ts";

it.each([sourceOf("a.ts").repeat(3), `a${"🦀".repeat(9000)}`, "\n".repeat(9000)])(
  "cuts long text %# into pieces that Cline leaves whole, and loses no character",
  (text) => {
    const pieces = recallOutput({ content: [{ type: "text", text }], isError: false }).map((piece) => piece.text);
    expect(pieces.join("")).toBe(text);
    expect(pieces.filter((piece) => piece.length > 8000 || !piece.isWellFormed())).toEqual([]);
  },
);
