import { expect, it } from "vitest";
import { numberLines } from "./lines.ts";

it.each([
  ["cat -n", "    40\ta\n    41\t\n    42\tc\n", [40, 41, 42], "a"],
  ["Claude Code's arrows", "    40→a\n    41→b", [40, 41], "a"],
  ["Claude Code's tabs", "40\t\ta\n41\t\n42\tc\td", [40, 41, 42], "\ta"],
  ["nl, which skips blank lines", "     1\ta\n       \n       \n     2\tb", [1, 1, 1, 2], "a"],
  [
    "a read between a header and a notice",
    "Output:\n     7\ta\n     8\tb\n     9\tc\n(more)",
    [0, 7, 8, 9, 10],
    "Output:",
  ],
  [
    "OpenCode",
    "<path>a</path>\n<type>file</type>\n<content>\n7: a\n8: \n</content>",
    [0, 0, 0, 7, 8, 9],
    "<path>a</path>",
  ],
  ["an older OpenCode", "<file>\n00007| a\n00008| b", [0, 7, 8], "<file>"],
  ["a column of amounts", "120\tpears\n95\tplums\n300\tfigs", [1, 2, 3], "120\tpears"],
  ["ids that count up", "501\tpears\t4\n502\tplums\t9", [1, 2], "501\tpears\t4"],
  ["ids under a heading", "id\tname\n1\tpears\n2\tplums\n3\tfigs", [1, 2, 3, 4], "id\tname"],
  ["grep -n", "7: a\n8: b", [1, 2], "7: a"],
])("numbers the lines of %s, and loses no character", (_, text, numbers, first) => {
  const lines = numberLines(text);
  expect(lines.map(({ number }) => number)).toEqual(numbers);
  expect(lines[0].text).toBe(first);
  expect(lines.map(({ original }) => original).join("\n")).toBe(text.replace(/\n$/, ""));
});
