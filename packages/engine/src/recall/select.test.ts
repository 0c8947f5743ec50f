import { describe, expect, it } from "vitest";
import { linesOf, withStored } from "../testing/stored-texts.ts";

describe("a range", () => {
  it.each([
    ["amounts", (n) => `${900 - n * 7}\tpears ${n}`],
    ["ids from 1", (n) => `${n}\tpears\t4`],
    ["ids from 3", (n) => `${n + 2}\tpears\t4`],
    ["ids from 500, in two columns", (n) => `${n + 499}\tpears`],
    ["cat -n", (n) => `${String(n).padStart(6)}\t  pears`],
    ["grep -n", (n) => `${n * 3}:pears`],
    ["CR LF", (n) => `pears ${n} \r`],
  ])("of %s is the original's bytes, in JSON too", async (_, line) => {
    const text = linesOf(60, line);
    const { ids, say } = await withStored(text, JSON.stringify({ output: text }));
    for (const id of ids) {
      expect(await say({ id, startLine: 9, endLine: 10 })).toBe(`${line(9)}\n${line(10)}`);
      expect(await say({ id, startLine: 60, endLine: 99 })).toBe(line(60));
    }
  });

  it("of a numbered read goes by the file's numbers, and by place where it has none of them", async () => {
    const { id, say } = await withStored(`Output:\n${linesOf(30, (n) => `   ${n + 399}\tstep ${n}`)}`);
    expect(await say({ id, startLine: 402, endLine: 402 })).toBe("   402\tstep 3");
    expect(await say({ id, startLine: 1, endLine: 2 })).toBe("Output:\n   400\tstep 1");
    expect(await say({ id, startLine: 200, endLine: 210 })).toContain("has lines 400 to 429");
    expect(await say({ id, pattern: "^output", context: 0 })).toBe("0: Output:");
    expect(await say({ id, pattern: "^step 3$", context: 0 })).toBe("402:    402\tstep 3");
  });

  it("of blank lines says so", async () => {
    const { id, say } = await withStored("a\n\n\nb");
    expect(await say({ id, startLine: 2, endLine: 3 })).toBe(`That range of ${id} is blank.`);
  });
});

const CODE = [
  "// Заказ отменён, cafe\u0301 closed",
  "if (a || b) {",
  "  const sum = price(items[0]) + 250;",
  "}",
  "",
  "\x1b[31mFAIL\x1b[0m totals",
  String.raw`{"note":"first\nsecond \u00fcber \"quoted\""}`,
  "<b>x-ray</b> /usr/bin",
];

describe.each(["\n", "\r\n"])("a pattern, on lines that end in %j", (ending) => {
  it.each([
    [String.raw`rebate\|const sum`, [3]],
    [String.raw`\(rebate\|price\)(items`, [3]],
    [String.raw`[0-9]\{3\};`, [3]],
    ["[[:space:]][[:digit:]]{3}", [3]],
    ["[^[:ascii:]]{5}", [1]],
    [String.raw`\<sum\>`, [3]],
    [String.raw`\<b\>x\-ray`, [8]],
    [String.raw`(?im)\A\h+CONST`, [3]],
    [String.raw`(?P<twice>\|)(?P=twice)`, [2]],
    [String.raw`\Qitems[0]\E\)`, [3]],
    [String.raw`\d{,3};\Z`, [3]],
    [String.raw`[\w-.]+</b>`, [8]],
    [String.raw`\bзаказ\b \w+,`, [1]],
    [String.raw`\p{Cyrillic}+`, [1]],
    ["/CONST \\w+/i", [3]],
    ["/usr/", [8]],
    ["caf\u00e9", [1]],
    ["250;$", [3]],
    ["^$", [5]],
    [".*sum.*", [3]],
    ["price(items[0]) + 250", [3]],
    ["a || b", [2]],
    ["b) {", [2]],
    ["FAIL totals", [6]],
    ['^second über "quoted"', [7]],
    [String.raw`\{\n\s+const`, [2, 3]],
    ["(?s)if .*?250", [2, 3]],
    ["if (a || b) {\n\tconst sum", [2, 3]],
  ])("%j finds lines %j as they are", async (pattern, numbers) => {
    const { id, say } = await withStored(CODE.join(ending) + ending);
    const expected = numbers.map((number) => `${number}: ${CODE[number - 1]}${ending.slice(0, -1)}`);
    expect(await say({ id, pattern, context: 0 })).toBe(expected.join("\n"));
  });
});

describe("a pattern", () => {
  it.each(["*.ts", "(?x) const \\s sum", "[[:vowel:]]", "con++st", String.raw`\ysum\y`, "x || y", "price(item)s["])(
    "%j, which is not understood, is refused",
    async (pattern) => {
      const { id, ask } = await withStored(CODE.join("\n"));
      const text = expect.stringMatching(/no regular expression that this tool reads \(.+\)/);
      expect(await ask({ id, pattern })).toEqual({ isError: true, content: [{ type: "text", text }] });
    },
  );

  it("that is not understood gives the library's caller no lines, and is sought as text in every item", async () => {
    const { ids, engine, say } = await withStored("price of all", "a price(item)s[ b");
    expect((await engine.recall({ sessionId: "s", id: ids[0], pattern: "price(" })).text).toBe("");
    expect(await say({ pattern: "price(item)s[" })).toContain("1: a price(item)s[ b");
  });

  it("may be a zero", async () => {
    const { id, say } = await withStored("a\nexit 0");
    expect(await say({ id, pattern: "0", context: 0 })).toBe("2: exit 0");
  });

  it("and a range see a JSON file as it is, even if one value is most of it", async () => {
    const file = (about) => JSON.stringify({ name: "a", about, main: "b" }, null, 1);
    const { ids, say } = await withStored(file("long ".repeat(90)), file("long\n".repeat(90)));
    for (const id of ids) expect(await say({ id, pattern: '"about": "long' })).toContain('"about": "long');
    expect(await say({ id: ids[0], startLine: 2, endLine: 2 })).toBe(' "name": "a",');
  });

  it("minds case when asked to", async () => {
    const { id, say } = await withStored("Total\ntotal");
    for (const args of [{ pattern: "(?-i)total" }, { pattern: "total", case_sensitive: true }])
      expect(await say({ id, context: 0, ...args })).toBe("2: total");
  });

  it("in a very long line shows what is around each match, and marks the rest", async () => {
    const filler = "x".repeat(200_000);
    const { id, say } = await withStored(`${filler}\n${filler} key=1 ${filler} key=2 ${filler}`);
    expect(await say({ id, pattern: "key=\\d" })).toMatch(/^1: x{999}…\n2: …x+ key=1 x+…x+ key=2 x+…$/);
  });

  it("finds a field beside the text, also where the text has a match", async () => {
    const body = linesOf(80, (n) => `row ${n}${n === 7 ? " for Ines" : ""}`);
    const { id, say } = await withStored(JSON.stringify({ body, owner: "Ines" }));
    expect(await say({ id, pattern: "Ines", context: 0 })).toBe(
      '7: row 7 for Ines\nwrapper: {"body":"…","owner":"Ines"}',
    );
  });

  it("is refused when it is too long, or slow in all though quick on each part", async () => {
    const { id, engine, say } = await withStored(linesOf(40_000, () => `${"a".repeat(21)}! ${"-".repeat(400)}`));
    const long = engine.recall({ sessionId: "s", id, pattern: "a".repeat(2001) });
    await expect(long).rejects.toMatchObject({ code: "INVALID_INPUT", message: expect.stringMatching(/most is 2000/) });
    expect(await say({ id, pattern: "^a{4}(a+)+$" })).toMatch(/takes too long/);
  }, 30_000);
});
