import { expect, it } from "vitest";
import { callPart, opaquePart, replaceablePart, textPart, thinkingPart } from "./parts.ts";
import { project } from "./project.ts";

function partOf(piece, at) {
  const path = ["pieces", at];
  if (piece.say) return textPart(piece.say, [...path, "say"]);
  if (piece.think) return thinkingPart(piece.think, "signed", path, (say) => ({ say }));
  if (piece.png)
    return replaceablePart({ type: "image", data: piece.png, mimeType: "image/png" }, path, (say) => ({ say }));
  if (!piece.json) return opaquePart("text");
  return callPart({ id: "1", name: "write", arguments: JSON.parse(piece.json) }, [[...path, "json"]], JSON.stringify);
}

const dialect = {
  read: (native) => (native.pieces ? [{ role: "assistant", parts: native.pieces.map(partOf) }] : []),
  inserted: (message) => [{ inserted: message.role }],
  rebuild: (edited) => (edited.pieces.length > 0 ? edited : undefined),
};
const text = (value) => ({ type: "text", text: value });

/** Passes one native message through an engine that rewrites its blocks. */
function rewrite(pieces, change) {
  const { messages, writeBack } = project([Object.freeze({ pieces: Object.freeze(pieces) })], dialect);
  return writeBack([{ ...messages[0], content: change(messages[0].content) }])[0]?.pieces;
}

it("returns the very same history when nothing changed", () => {
  const natives = [{ pieces: [{ say: "a" }] }, { unknown: true }];
  const { messages, writeBack } = project(natives, dialect);
  expect(writeBack(messages.map((message) => ({ ...message })))).toBe(natives);
});

it("writes changed text alone, and keeps the fields and pieces around it", () => {
  const pieces = [{ say: "same" }, Object.freeze({ say: "same", cache: 1 }), { other: 1 }];
  const written = rewrite(pieces, ([first, , third]) => [first, text("stub"), third]);
  expect(written).toEqual([{ say: "same" }, { say: "stub", cache: 1 }, { other: 1 }]);
  expect(written[2]).toBe(pieces[2]);
});

it("does not shift a change onto its neighbour when thinking is dropped before it", () => {
  const pieces = [{ think: "t" }, { png: "AA" }, { think: "u" }, { say: "long" }, { json: '{"a":"long"}' }];
  const written = rewrite(pieces, (blocks) => [text("image"), text("short"), { ...blocks[4], arguments: { a: "s" } }]);
  expect(written).toEqual([{ say: "image" }, { say: "short" }, { json: '{"a":"s"}' }]);
});

it("removes a text that was folded into another, and loses none that was added", () => {
  expect(rewrite([{ say: "a" }, { say: "b" }], () => [text("stub")])).toEqual([{ say: "stub" }]);
  expect(rewrite([{ say: "a" }], ([only]) => [text("<"), only, text(">")])).toEqual([{ say: "<\na\n>" }]);
});

it("leaves no empty message where thinking was all there was", () => {
  expect(rewrite([{ think: "t" }, { think: "u" }], () => [text("omitted")])).toEqual([{ say: "omitted" }]);
  const { writeBack } = project([{ pieces: [{ think: "t" }] }, { unknown: true }], dialect);
  expect(writeBack([])).toEqual([{ unknown: true }]);
});

it("puts inserted messages right after their anchor", () => {
  const natives = [{ pieces: [{ say: "a" }] }, { pieces: [{ say: "b" }] }];
  const { messages, writeBack } = project(natives, dialect);
  expect(writeBack([messages[0], { role: "assistant" }, { role: "toolResult" }, messages[1]])).toEqual([
    natives[0],
    { inserted: "assistant" },
    { inserted: "toolResult" },
    natives[1],
  ]);
});
