import { expect, test } from "vitest";
import { apply } from "./apply.ts";
import { text } from "./testing/conversation.ts";

const thinking = { type: "thinking", thinking: "Hm." };
const call = { type: "toolCall", id: "1", name: "write", arguments: { path: "a", parts: ["one", "two"] } };
const history = () => [
  { role: "user", content: "Go." },
  { role: "assistant", content: [thinking, text("Writing."), call] },
  { role: "toolResult", content: [{ type: "image", data: "AAAA", mimeType: "image/png", cache_control: "kept" }] },
  { role: "assistant", content: [thinking] },
];

test("positions are those of the history as it came, whatever the order of the edits", () => {
  const added = { role: "custom", content: "New." };
  const edits = [
    { kind: "insert", before: 1, messages: [added] },
    { kind: "drop", message: 1, block: 0 },
    { kind: "replace", message: 1, block: 2, path: ["parts", 1], text: "2" },
    { kind: "replace", message: 2, block: 0, text: "A stub." },
    { kind: "replace", message: 0, block: 0, text: "G" },
  ];
  const messages = history();
  const result = apply(messages, edits);
  expect(result.slice(0, 4)).toEqual([
    { role: "user", content: "G" },
    added,
    { role: "assistant", content: [text("Writing."), { ...call, arguments: { path: "a", parts: ["one", "2"] } }] },
    { role: "toolResult", content: [{ ...text("A stub."), cache_control: "kept" }] },
  ]);
  expect(apply(messages, edits.toReversed())).toEqual(result);
  expect(result[4]).toBe(messages[3]);
  expect(messages).toEqual(history());
});

test("a reply that loses its only block is not left empty", () => {
  const [, , , reply] = apply(history(), [{ kind: "drop", message: 3, block: 0 }]);
  expect(reply.content).toEqual([text("[earlier reasoning omitted]")]);
});
