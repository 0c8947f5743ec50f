import { expect, it } from "vitest";
import { withoutSecondCopy } from "./second-copy.ts";

const PAGE = { url: "https://example.org", text: 'The "fare" is 3 €.\nBicycles are free.' };
const printed = (details) =>
  JSON.stringify(
    { result: { content: [{ type: "text", text: JSON.stringify(PAGE, null, 2) }], ...(details && { details }) } },
    null,
    2,
  );

it("leaves out details that repeat the content, and keeps the envelope around both", () => {
  expect(withoutSecondCopy(`<<<A>>>\n${printed(PAGE)}\n<<<B>>>`)).toBe(`<<<A>>>\n${printed()}\n<<<B>>>`);
});

it("does so where the host has cut the second copy short", () => {
  expect(withoutSecondCopy(`${printed(PAGE).slice(0, -30)}\n[truncated]`)).toBe(printed());
});

it.each([
  ["say more", printed({ ...PAGE, status: 200 })],
  ["differ", printed({ ...PAGE, text: "Closed." })],
  ["are absent", printed()],
])("changes nothing where the details %s", (_, text) => {
  expect(withoutSecondCopy(text)).toBeUndefined();
});
