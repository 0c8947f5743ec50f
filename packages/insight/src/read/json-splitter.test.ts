import { expect, it } from "vitest";
import { JsonSplitter } from "./json-splitter.ts";

function split(...chunks) {
  const found = [];
  const splitter = new JsonSplitter({ value: (value) => found.push(value), broken: (line) => found.push({ line }) });
  for (const chunk of chunks) splitter.write(Buffer.from(chunk));
  splitter.end();
  return found;
}

it("takes a carriage return for a line's end only in a file with no line feed, wherever a chunk ends", () => {
  expect(split('{"a":1}\r{"a"', ":2}\r")).toEqual([{ a: 1 }, { a: 2 }]);
  expect(split('{"a":\r1}', "\n{\n")).toEqual([{ a: 1 }, { line: 2 }]);
});

it("reads entries that share a line, if all of them are whole", () => {
  expect(split('{"a":1}\n{"a":2}{"a":3}\n{"a":4}{"a"\n')).toEqual([{ a: 1 }, { a: 2 }, { a: 3 }, { line: 3 }]);
});
