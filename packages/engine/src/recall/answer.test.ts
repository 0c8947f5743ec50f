import { pointerOf } from "@contextclaw/core";
import { describe, expect, it } from "vitest";
import { linesOf, withStored } from "../testing/stored-texts.ts";

const ROWS = linesOf(50, (n) => `row ${n}${n % 20 === 0 ? " is overdue" : ""}`);

describe("the recall tool's arguments", () => {
  it.each([
    [{ offset: 7, limit: 2 }, "row 7\nrow 8"],
    [{ offset: 0, limit: 2 }, "row 1\nrow 2"],
    [{ start_line: "7", end_line: "8" }, "row 7\nrow 8"],
    [{ from: 49, to: -1 }, "row 49\nrow 50"],
    [{ lines: "7-8" }, "row 7\nrow 8"],
    [{ range: "L49-" }, "row 49\nrow 50"],
    [{ view_range: [49, -1] }, "row 49\nrow 50"],
    [{ line: 7 }, "row 7"],
    [{ head: 2 }, "row 1\nrow 2"],
    [{ tail: 2 }, "row 49\nrow 50"],
    [{ offset: -1 }, "row 50"],
    [{ regex: "overdue", "-C": 0, head_limit: 1 }, "20: row 20 is overdue\n… 1 more lines match."],
    [{ grep: ["w 7", "w 9"], context: 0 }, "7: row 7\n9: row 9"],
    [{ pattern: "overdue", startLine: 30, context: 1 }, "39: row 39\n40: row 40 is overdue\n41: row 41"],
    [{ query: "what is overdue?", context: 0 }, "20: row 20 is overdue\n40: row 40 is overdue"],
    [{ query: "x", pattern: "w 7", context: 0 }, "7: row 7\n[contextclaw: the pattern was used, and not the query.]"],
  ])("%j are honoured, also as JSON text", async (args, expected) => {
    const { id, say } = await withStored(ROWS);
    const json = JSON.stringify({ id, ...args });
    for (const input of [{ id, ...args }, json, { input: json }, { id: JSON.stringify({ arguments: json }) }])
      expect(await say(input)).toBe(expected);
  });

  it.each([
    [{ path: "a.ts", full: true }, /does not take "path", "full". Its arguments are id, startLine/],
    [{ startLine: 9, endLine: 3 }, /startLine \(9\) is after endLine \(3\)/],
    [{ startLine: 9, offset: 3 }, /"startLine" or "offset", not both/],
    [{ endLine: 9, limit: 3 }, /"endLine" or "limit", not both/],
    [{ head: 9, tail: 3 }, /"head" or "tail", not both/],
    [{ lines: "1-3,7-9" }, /"lines" must be one range/],
    [{ lines: 20 }, /"lines" must be one range/],
    [{ page: -1 }, /"page" must be a whole number from 1/],
    [{ pattern: {} }, /"pattern" must be a text/],
    [{ context: 3 }, /"context" needs a pattern/],
    [{ id: null, query: "row", startLine: 3 }, /needs an id/],
    [{ id: null, query: "=>" }, /has no word/],
    [{ id: null, pattern: "ov.rd.e" }, /Give an id, or a query alone/],
    [{ id: null, query: "row", page: 2 }, /the hits end on page 1/],
    ['{"id": ', /not valid JSON/],
    [7, /must be an object/],
  ])("%j are refused with the reason", async (args, reason) => {
    const { id, ask } = await withStored(ROWS);
    const answer = await ask(typeof args === "object" ? { id, ...args } : args);
    expect(answer).toEqual({ isError: true, content: [{ type: "text", text: expect.stringMatching(reason) }] });
  });

  it("name an id in any of the ways that a model does", async () => {
    const { id, say } = await withStored(ROWS);
    const inputs = [id, { pointer: id.toUpperCase() }, { id: id.slice(3) }, { query: id }, { ids: [id] }];
    for (const input of inputs) expect(await say(input)).toBe(ROWS);
  });

  it("name several ids, of which a wrong one costs only itself", async () => {
    const { ids, ask, say } = await withStored(ROWS, "other");
    const both = `${ids[0]}: output\nrow 1\n\n${ids[1]}: output\nother`;
    expect(await say({ id: ids.join(", "), head: 1 })).toBe(both);
    const { isError, content } = await ask({ ids: [...ids, "cc_000000000000"], head: 1 });
    expect([isError, content[0].text]).toEqual([false, expect.stringMatching(/other\n\n.*\n.*no item "cc_0{12}"/)]);
  });

  it("give a pattern and no id", async () => {
    const { id, say } = await withStored(ROWS, "nothing is overdue");
    expect(await say({ pattern: String.raw`\b4\d is overdue`, context: 0 })).toMatch(
      new RegExp(`^${id}: output\n40: row 40 is overdue\n\n\\[contextclaw: Without an id`),
    );
  });

  it("page through a search's hits, and limit them", async () => {
    const { ids, say } = await withStored(...Array.from({ length: 7 }, (_, n) => `invoice ${n}`));
    const found = async (args) => (await say({ query: "invoice", ...args })).match(/cc_\w+/g);
    expect([...(await found({})), ...(await found({ page: 2 }))].sort()).toEqual(ids.toSorted());
    expect(await found({ limit: 2 })).toHaveLength(2);
  });

  it("give a range for an image, which the answer says it could not use", async () => {
    const original = { kind: "image", data: "AAAA", mimeType: "image/png" };
    const { id, ask } = await withStored({ id: pointerOf(original), type: "image-media", label: "a.png", original });
    const { content } = await ask({ id, startLine: 2 });
    expect(content).toMatchObject([{ text: expect.stringContaining("no range") }, { type: "image", data: "AAAA" }]);
  });
});
