import { describe, expect, it } from "vitest";
import { source } from "../testing/conversation.ts";
import { digest } from "./digest.ts";
import { namesIn } from "./names.ts";

const numbered = (count) => Array.from({ length: count }, (_, at) => `line ${at + 1}`).join("\n");

describe("outline", () => {
  it("gives each definition with its line, and no control flow", () => {
    const file =
      "import x\n\nclass Cart {\n  total(items) {\n    if (ok) {\n    }\n  }\n}\nfunc (c *Cart) Add(n int) {\n\tif len(c) > 0 {";
    expect(digest("outline", file, 200)).toBe("Cart:3 total:4 Add:9");
  });

  it("keeps the numbers that the read gave its lines", () => {
    expect(digest("outline", "    40→def load():\n    41→  pass\n    42→def save():", 200)).toBe("load:40 save:42");
  });

  it("covers the whole of a file that it cannot list in full, and says how much is missing", () => {
    const outline = digest("outline", source("a", 1000), 120);
    expect(outline).toMatch(/^aStep0:1 .* aStep[89]\d0:\d+ \+\d+ more$/);
    expect(outline.length).toBeLessThan(140);
  });

  it("looks inside the JSON that Code Mode wraps a file in", () => {
    expect(digest("outline", JSON.stringify({ value: source("a", 20) }), 200)).toBe("aStep0:1 aStep10:11");
  });

  it("looks inside a result that Tool Search gives twice", () => {
    const details = { path: "a.ts", text: source("a", 20) };
    const result = { content: [{ type: "text", text: JSON.stringify(details) }], details };
    expect(digest("outline", JSON.stringify({ tool: { id: "memory_get" }, result }), 200)).toBe("aStep0:1 aStep10:11");
  });

  it("gives a document's headings", () => {
    expect(digest("outline", "# Title\ntext\n## Use\ntext", 200, "README.md")).toBe("# Title:1 ## Use:3");
  });
});

describe("other digests", () => {
  it("a run keeps its failures and its tally, and marks each gap", () => {
    const run = `${numbered(50)}\nFAILED test_cart.py::test_total\n${numbered(50)}\n1 failed, 14 passed`;
    expect(digest("verdict", run, 55)).toBe("…\nFAILED test_cart.py::test_total\n…\n1 failed, 14 passed");
  });

  it("a run keeps a repeated failure once", () => {
    expect(digest("verdict", `${"NameError: os\n".repeat(30)}KeyError: sku`, 60)).toMatch(/os\nKeyError: sku$/);
  });

  it("a request keeps the words between two short snippets", () => {
    const request = `\`\`\`\na\n\`\`\`\n${"Mind this. ".repeat(150)}\n\`\`\`\nb\n\`\`\`\nWhy?`;
    expect(digest("request", request, 0)).toBe(request);
  });

  it("a search keeps its files and counts", () => {
    expect(digest("hits", "src/a/x.ts:1:foo\nsrc/b.ts:2:foo\nsrc/b.ts:9:foo", 200)).toBe("in src/: b.ts ×2, a/x.ts");
  });

  it("a search keeps files in any script", () => {
    expect(digest("hits", "src/a.ts:1:x\nsrc/注文.ts:2:x\nsrc/注文.ts:9:x", 200)).toBe("in src/: 注文.ts ×2, a.ts");
  });

  it("JSON keeps its shape, as deep as fits", () => {
    const json = JSON.stringify({ total: 3, items: [1, 2, 3].map((id) => ({ id, owner: { name: "a" } })) });
    expect(digest("shape", json, 200)).toBe('{total: 3, items: [{id: 1, owner: {name: "a"}} ×3]}');
    expect(digest("shape", json, 32)).toBe("{total: 3, items: [{…} ×3]}");
  });

  it("a trace keeps its error line", () => {
    expect(digest("error", `Traceback:\n${numbered(30)}\nKeyError: 'sku'`, 100)).toBe("…\nKeyError: 'sku'");
  });

  it("the fixed ones keep what their names say", () => {
    expect(digest("tail", numbered(30), 0).split("\n")).toEqual(["…", ...numbered(30).split("\n").slice(10)]);
    expect(digest("ends", numbered(30), 0)).toMatch(/^line 1\n.*line 5\n…\nline 26\n.*line 30$/s);
    expect(digest("head", "x".repeat(900), 0)).toBe(`${"x".repeat(499)}…`);
  });

  it("a user's message loses its channel metadata and no word", () => {
    const message =
      'Conversation info (untrusted metadata):\n```json\n{"chat": 1}\n```\n\nBook it for ```json\n1\n``` Friday.';
    expect(digest("words", message, 0)).toBe("Book it for ```json\n1\n``` Friday.");
  });

  it("a request loses its paste and keeps the question after it", () => {
    expect(digest("request", `See:\n\`\`\`\n${numbered(400)}\n\`\`\`\nWhy?`, 0)).toBe("See:\n…\nWhy?");
  });
});

it.each([
  [" M docs/übersicht.md\n?? src/注文.ts", ["übersicht.md", "注文.ts"]],
  ["见 src/cart.ts文件。", ["cart.ts"]],
  [' M "docs/\\303\\274bersicht.md"', []],
])("a name that is not ASCII is given whole or not at all: %j", (text, names) => {
  expect([...namesIn(text)]).toEqual(names);
});

it("names are files, commits and ids, and not member accesses", () => {
  expect([...namesIn("fixed src/cart.ts, .lint.yaml, README.md in 3fa9c1e. See entry.key and 42.")]).toEqual([
    "cart.ts",
    ".lint.yaml",
    "README.md",
    "3fa9c1e",
  ]);
});
