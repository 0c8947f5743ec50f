import { describe, expect, it, vi } from "vitest";
import { SessionIndex } from "./search/session-index.ts";
import { termsOf } from "./search/terms.ts";
import { itemOf, linesOf, withStored } from "./testing/stored-texts.ts";

const filler = (count, topic = "routine") => linesOf(count, (n) => `Entry ${n} is ${topic} and needs no attention.`);

describe("a search finds", () => {
  it.each([
    ["发票", "客户于3月要求重开发票并寄出"],
    ["客户寄出", "客户于3月要求重开发票并寄出"],
    ["税", "含税价格"],
    ["7312", "共7312箱"],
    ["請求書", "昨日の請求書をメールで送りました"],
    ["ｻｰﾊﾞｰ", "本番サーバーが停止"],
    ["ใบเสร็จ", "ลูกค้าขอใบเสร็จใหม่"],
    ["배송", "어제 배송이 늦었습니다"],
    ["배송을", "어제 배송이 늦었습니다".normalize("NFD")],
    ["شحنة", "تأخرنا بالشُّحنة اليوم"],
    ["والشحنة", "وصلت شحنة جديدة"],
    ["احمد", "قال أحمد"],
    ["משלוח", "שילמנו והמשלוח יצא"],
    ["במשלוח", "יצא מִשְׁלוֹחַ חדש"],
    ["किताब", "यह किताब नई है"],
    ["ДОСТАВКА", "сроки доставки сдвинуты"],
    ["ΟΔΟΣ", "η οδός έκλεισε"],
    ["resume", "her re\u0301sume\u0301 is in"],
    ["re\u0301sume\u0301", "her r\u00e9sum\u00e9 is in"],
    ["STRASSE", "die Straße ist zu"],
    ["istanbul", "İSTANBUL depot"],
    ["🚚", "sent 🚚 today"],
    ["server", "new HTTPServer()"],
    ["3fa9c1e", "commit 3fa9c1e77b20d4"],
  ])("%s in %s, on a line that a range then gives", async (query, line) => {
    const { id, search, say } = await withStored(
      `${filler(400)}\n${line}\n${filler(9)}`,
      filler(30),
      "其他内容 أخرى 기타",
    );
    expect(await search(query)).toEqual([{ id, label: "output", excerpt: `401: ${line}` }]);
    expect(await say({ id, startLine: 401, endLine: 401 })).toBe(line);
  });

  const notes = [filler(9), `${filler(9)}\nturbine stalled`, filler(9, "old")];
  it.each([
    ["a short field", JSON.stringify({ body: filler(60), site: "turbine" }), "turbine", /^wrapper: .*"site":"turbine"/],
    ["a key", JSON.stringify({ body: filler(60), turbineId: 4 }), "turbine", /turbineId/],
    ["a line in a string", JSON.stringify(notes), "turbine", /^1: …turbine stalled/],
    ["JSON in JSON", JSON.stringify([JSON.stringify(notes), filler(40), filler(41)]), "turbine", /turbine stalled/],
    ["JSON after a header", `Script completed\nOutput:\n${JSON.stringify(notes)}`, "turbine", /turbine stalled/],
    ["JSON that is cut off", JSON.stringify(notes).slice(0, -50), "turbine", /turbine stalled/],
    ["escaped letters", String.raw`{"a":"\u53d1\u7968","b":"K\u00f6ln"}`, "发票 köln", /"发票".*"Köln"/],
    ["a path that looks escaped", String.raw`C:\temp\notes`, "notes", /^1: C:\\temp\\notes$/],
    ["a name as git quotes it", String.raw`?? "docs/\346\227\245\350\250\230.md"`, "日記.md", /docs\/日記\.md/],
    ["a name in a URL", "GET /wiki/M%C3%BCnchen", "München", /wiki\/München/],
    ["coloured output", "\x1b[31mturbine\x1b[0m", "turbine", /^1: turbine$/],
    ["a very long line", `${"é ".repeat(30_000)}turbine${" y".repeat(9000)}`, "turbine", /^1: …[é ]+turbine y/],
  ])("a word in %s", async (_, text, query, excerpt) => {
    const { id, search } = await withStored(text, filler(30));
    expect(await search(query)).toMatchObject([{ id, excerpt: expect.stringMatching(excerpt) }]);
  });

  it("a word wherever a long line is cut", async () => {
    const words = Array.from({ length: 2000 }, (_, n) => `pallet${n}x`);
    const { search } = await withStored(words.join(" "));
    for (const word of words.slice(660, 780)) expect((await search(word))[0].excerpt).toContain(word);
  });

  it("an item by a file name that is not ASCII", async () => {
    const labels = ["read docs/注文一覧.md", "read docs/U\u0308bersicht.md"];
    const { ids, search } = await withStored(...labels.map((label, n) => itemOf(filler(n + 1), label)));
    expect((await search("注文"))[0].id).toBe(ids[0]);
    expect((await search("übersicht.md"))[0].id).toBe(ids[1]);
  });

  it("the item with the very line first, among many with its words", async () => {
    const others = Array.from({ length: 80 }, (_, n) => `total ${n}\nreturn tax\nrate + total\n`.repeat(9));
    const { ids, search } = await withStored(...others, `${filler(300)}\n  return total + tax.rate;`);
    expect((await search("return total + tax.rate;"))[0].id).toBe(ids.at(-1));
  });
});

describe("the index", () => {
  it("reads each item once, also for two searches at a time, and then only what is new or may match", async () => {
    const { store, search } = await withStored(filler(5), filler(6), filler(7));
    const reads = vi.spyOn(store, "readItem");
    expect(await Promise.all([search("turbine"), search("turbine")])).toEqual([[], []]);
    expect(reads).toHaveBeenCalledTimes(3);
    const added = itemOf("turbine stalled");
    await store.append("s", { entries: [], items: [added] });
    reads.mockClear();
    expect(await search("turbine")).toMatchObject([{ id: added.id }]);
    expect(new Set(reads.mock.calls.map(([, id]) => id))).toEqual(new Set([added.id]));
  });

  it("forgets what another process has purged", async () => {
    const { store, search } = await withStored("turbine stalled");
    expect(await search("turbine")).toHaveLength(1);
    await store.purge("s");
    expect(await search("turbine")).toEqual([]);
  });

  it("keeps to its memory, and still misses no item", async () => {
    const items = Array.from({ length: 40 }, (_, n) => itemOf(linesOf(700, (line) => `w${n}x${line}`)));
    const build = async (maxBytes) => {
      const index = new SessionIndex(maxBytes);
      await index.update(
        async () => items,
        async (id) => items.find((item) => item.id === id).original.text,
      );
      return index;
    };
    const limit = (await build(Infinity)).bytes / 2;
    const index = await build(limit);
    expect(index.bytes).toBeLessThanOrEqual(limit);
    for (const [n, { id }] of items.entries())
      expect((await index.candidates(termsOf(`w${n}x350`))).map(({ entry }) => entry.id)).toContain(id);
  });
});
