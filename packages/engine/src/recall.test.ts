import { pointerIn, source } from "@contextclaw/core/testing/conversation";
import { describe, expect, it } from "vitest";
import { setUp } from "./testing/set-up.ts";

async function withCold(...outputs) {
  const { chat, assemble, engine } = await setUp();
  const results = outputs.map((output, at) => chat.tool("read", { path: `file${at}.ts` }, output));
  chat.idle(30);
  chat.wait();
  const { messages } = await assemble();
  const ids = results.map((index) => pointerIn(messages[index]));
  const ask = (args) => engine.answerRecall({ sessionId: "s", arguments: args });
  return { engine, ids, id: ids[0], ask, say: async (args) => (await ask(args)).content[0].text };
}

describe("the recall tool", () => {
  it("gives a range of lines, or the matches of a pattern with their numbers", async () => {
    const { id, say } = await withCold(source("cart"));
    expect(await say({ id, startLine: 2, endLine: 3 })).toBe(source("cart").split("\n").slice(1, 3).join("\n"));
    expect((await say({ id, pattern: "Value12\\b" })).match(/^\d+/gm)).toEqual(["11", "12", "13", "14", "15"]);
    expect(await say({ id, pattern: "combine(input, 7" })).toContain("8: ");
    expect(await say({ id, pattern: "(?i)cartvalue7 " })).toContain("8: ");
  });

  it("counts the lines of the text inside a JSON envelope", async () => {
    const { id, say } = await withCold(JSON.stringify({ value: source("cart") }));
    expect(await say({ id, startLine: 11, endLine: 11 })).toBe("export function cartStep10(input) {");
  });

  it.each([source("cart", 1500), "😀".repeat(20_000).replace(/^/, "x")])(
    "pages a long original without losing a character",
    async (original) => {
      const { id, say } = await withCold(original);
      const pages = Number(/page 1 of (\d+)/.exec(await say({ id }))[1]);
      const texts = await Promise.all(Array.from({ length: pages }, (_, at) => say({ id, page: at + 1 })));
      expect(texts.every((page) => page.isWellFormed() && page.length < 16_000)).toBe(true);
      expect(texts.map((page) => page.replace(/\n\[contextclaw: page .*$/, "")).join("")).toBe(original);
    },
  );

  it("gives an image back as an image", async () => {
    const image = { type: "image", data: "AAAA", mimeType: "image/png" };
    const { id, ask } = await withCold([image]);
    expect(await ask({ id })).toEqual({ content: [image], isError: false });
  });

  it("finds an item by a part of an identifier, with the line that has it", async () => {
    const { ids, engine } = await withCold(
      source("cart"),
      `${source("user")}\nconst refundPolicy = 30;`,
      source("shop"),
    );
    expect(await engine.search({ sessionId: "s", query: "refund" })).toEqual([
      { id: ids[1], label: "read file1.ts", excerpt: "151: const refundPolicy = 30;" },
    ]);
    expect(await engine.search({ sessionId: "other", query: "refund" })).toEqual([]);
  });

  it("takes the blanks that models send for arguments that they leave out", async () => {
    const { id, say } = await withCold(source("cart"));
    expect(await say({ id: ` ${id}:`, query: "", pattern: null, startLine: 0, page: "1" })).toBe(source("cart"));
  });

  it.each([
    [{}, /Give an id/],
    [{ id: "cc_000000000000" }, /no item "cc_000000000000"/],
    [{ startLine: 900 }, /has lines 1 to 151/],
    [{ page: 7 }, /no page 7/],
    [{ startLine: "first" }, /"startLine" must be a whole number/],
    [{ pattern: "(a+)+$" }, /takes too long/],
  ])("answers %j with an error that the model can act on", async (args, message) => {
    const { id, ask } = await withCold(`${source("cart")}\n${"a".repeat(60)}!`);
    const answer = await ask(Object.keys(args).length > 0 ? { id, ...args } : args);
    expect(answer).toEqual({ isError: true, content: [{ type: "text", text: expect.stringMatching(message) }] });
  });
});

it("seeks a pattern in the text that JSON wraps, and failing that in the fields around it", async () => {
  const { chat, engine, assemble } = await setUp({ preset: "classic" });
  const page = chat.tool("web_fetch", { url: "x" }, JSON.stringify({ finalUrl: "moved.html", text: source("page") }));
  chat.nextTurn();
  chat.nextTurn();
  const id = pointerIn((await assemble()).messages[page]);
  const seek = async (pattern) => (await engine.recall({ sessionId: "s", id, pattern })).text;
  expect(await seek("pageStep50")).toMatch(/^51: export function pageStep50/m);
  expect(await seek("finalUrl")).toContain("moved.html");
});
