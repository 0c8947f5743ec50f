import { expect, test } from "vitest";
import { readScript } from "./script.ts";

test.each([
  ['return await read({ path: "a.ts" });', [["read", { path: "a.ts" }]], true],
  [
    "const path = 'src/' + `a.ts`; text((await read({ path, limit: 5 })).content)",
    [["read", { path: "src/a.ts", limit: 5 }]],
    true,
  ],
  ['// read({ path: "no" })\ntext(JSON.stringify(await tools["ls"]()))', [["ls", {}]], true],
  ['await tools.apply_patch("write({ a: 1 })")', [["apply_patch", { input: "write({ a: 1 })" }]], true],
  [
    'return Promise.all([skills.read("x"), MCP.shop.list({})])',
    [
      ["skills.read", { input: "x" }],
      ["mcp__shop__list", {}],
    ],
    true,
  ],
  ['const cut = (t) => t.slice(9); return cut(await exec({ command: "ls" }))', [["exec", { command: "ls" }]], false],
  ["return new Date(parseInt(String(1)))", [], false],
])("%s", (code, calls, isVerbatim) => {
  expect(readScript(code)).toMatchObject({
    calls: calls.map(([name, args]) => ({ name, args, isExact: true })),
    isVerbatim,
  });
});

test.each([
  'for (const path of ["a.ts"]) await read({ path })',
  'let path = "a.ts"; path = "b.ts"; await read({ path })',
  'const path = "a.ts"; await Promise.all(all.map((path) => read({ path })))',
  "await read({ ...options })",
])("an argument that is worked out is not guessed: %s", (code) => {
  expect(readScript(code).calls).toEqual([{ name: "read", args: {}, isExact: false }]);
});

test("constants that double with each line stay small", () => {
  const doubling = Array.from({ length: 60 }, (_, at) => `const a${at + 1} = a${at} + a${at};`).join("\n");
  expect(readScript(`const a0 = "x"; ${doubling} await write({ content: a60 })`).calls[0].isExact).toBe(false);
});

test.each(["ls -la | wc", "[".repeat(100_000), "const a = a; read(a)"])(
  "what cannot be read is no script: %#",
  (code) => {
    expect(readScript(code)?.calls.some(({ isExact }) => isExact)).not.toBe(true);
  },
);
