/** The reprinter of requests and the splitter of transcripts, with `JSON.parse` as the oracle. */
import assert from "node:assert/strict";
import { isRecord } from "@contextclaw/core";
import { JsonSplitter } from "@contextclaw/insight/testing/parsers";
import {
  applyPatches,
  BodyParser,
  type Json,
  type Path,
  type Protocol,
  parseObject,
  protocolFor,
  readModelRequest,
} from "@contextclaw/wire";
import * as fc from "fast-check";
import { awkwardText, chunkSizes, inChunks, jsonOf, soupOf, type Targets } from "./inputs.ts";

const space = fc.constantFrom("", "", " ", "\n", "\r\n\t");
const listOf = (element: fc.Arbitrary<string>, [open, close]: string, minLength = 0) =>
  fc
    .tuple(fc.array(element, { minLength, maxLength: 4 }), space)
    .map(([elements, gap]) => `${open}${gap}${elements.join(`${gap},${gap}`)}${gap}${close}`);

/** JSON in spellings that `JSON.stringify` would change, with keys that repeat or that every object inherits. */
const spelled = fc.letrec<Record<"value" | "object", string>>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("9007199254740993", "1.50", "1E2", "null", "true", '"\\u0061\\/"', '"\\ud83d"', '"\\\\"'),
    awkwardText.map((text) => JSON.stringify(text)),
    listOf(tie("value"), "[]"),
    tie("object"),
  ),
  object: listOf(
    fc
      .tuple(fc.constantFrom("content", "a", "\\u0061", "10", "9", "", "__proto__", "toString"), space, tie("value"))
      .map(([key, gap, value]) => `"${key}"${gap}:${gap}${value}`),
    "{}",
  ),
}));

function pathsIn(value: unknown): Path[] {
  const children: [string | number, unknown][] = Array.isArray(value)
    ? [...value.entries()]
    : Object.entries(isRecord(value) ? value : {});
  return children.flatMap(([key, child]) => [[key], ...pathsIn(child).map((path) => [key, ...path])]);
}

/** The same edit as `applyPatches` makes, by other means. */
function editInPlace(root: unknown, path: Path, value: unknown): void {
  const holder = path.slice(0, -1).reduce((node, key) => (node as Json)[key], root) as Json;
  const key = path.at(-1) ?? "";
  if (value !== undefined) holder[key] = value;
  else if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else delete holder[key];
}

export function reprint(text: string, path: Path, value: unknown): string | undefined {
  const request = readModelRequest(protocolFor("POST", "/messages") as Protocol, text, (same) => same);
  return request.print(applyPatches(request.body, [{ path: ["messages", ...path], value }]) as Json);
}

export function split(chunks: readonly Buffer[]): { values: unknown[]; broken: number[] } {
  const found = { values: [] as unknown[], broken: [] as number[] };
  const splitter = new JsonSplitter({
    value: (value) => found.values.push(value),
    broken: (line) => found.broken.push(line),
    tooLong: () => assert.fail("no line here is too long"),
  });
  for (const chunk of chunks) splitter.write(chunk);
  splitter.end();
  return found;
}

const entries = fc.array(jsonOf(["type", "a"]), { minLength: 1, maxLength: 5 });
const lineEnd = fc.constantFrom("\n", "\r\n", "\r");

export const JSON_TARGETS: Targets = {
  "json: a reprint has the edit, and respells no other message": fc.property(
    fc.array(spelled.object, { minLength: 1, maxLength: 4 }),
    fc.nat(),
    fc.constantFrom<unknown>(undefined, "stub", [{ a: 1 }], { content: [] }),
    (messages, choice, value) => {
      const text = `{"messages": [${messages.join(" ,")}]}`;
      const expected = JSON.parse(text);
      const paths = pathsIn(expected.messages);
      const path = paths[choice % paths.length] ?? [];
      editInPlace(expected.messages, path, value);
      const printed = reprint(text, path, value) ?? text;
      assert.deepEqual(JSON.parse(printed), expected);
      for (const [index, message] of messages.entries())
        assert(index === path[0] || printed.includes(message), `message ${index} was respelled: ${printed}`);
    },
  ),

  "json: a body reads the same after another": fc.property(
    fc.array(spelled.object, { minLength: 1, maxLength: 4 }),
    fc.nat(),
    fc.constantFrom("", ",", "1", "}", "]", '"', "-", '],"messages":['),
    (messages, place, stray) => {
      const parser = new BodyParser();
      const first = `{"pad":"${"x".repeat(20_000)}","request":{"messages": [${messages.join(" ,")}]}}`;
      const at = first.length - (place % (first.length - 20_008));
      for (const text of [first, first.slice(0, at) + stray + first.slice(at + (stray ? 0 : 1))])
        assert.deepEqual(parser.parse(text).body, parseObject(text));
    },
  ),

  "json: a transcript splits into its values": fc.property(
    entries,
    fc.constantFrom("", "  ", "\t"),
    lineEnd,
    fc.constantFrom("", "\ufeff"),
    chunkSizes,
    (values, indent, end, mark, sizes) => {
      const text = mark + values.map((value) => `${JSON.stringify(value, null, indent)}\n`).join("");
      assert.deepEqual(split(inChunks(Buffer.from(text.replaceAll("\n", end)), sizes)), { values, broken: [] });
    },
  ),

  "json: a line that is cut costs no other": fc.property(entries, fc.nat(), fc.nat(), (values, row, length) => {
    const lines = values.map((value) => JSON.stringify(value));
    const at = row % lines.length;
    const whole = lines[at] ?? "";
    const text = lines.with(at, whole.slice(0, 1 + (length % (whole.length - 1)))).join("\n");
    assert.deepEqual(split([Buffer.from(text)]), { values: values.toSpliced(at, 1), broken: [at + 1] });
  }),

  "json: any bytes split alike in any chunks": fc.property(
    soupOf(["{", "}", "{}", '{"a":', "[", "]", "1", "\n", "\r"]),
    chunkSizes,
    (text, sizes) => assert.deepEqual(split(inChunks(Buffer.from(text), sizes)), split([Buffer.from(text)])),
  ),
};
