import { expect, it } from "vitest";
import { anthropic } from "./anthropic.ts";
import { readModelRequest } from "./model-request.ts";
import { BodyParser } from "./parse-body.ts";

const message = (text: string) => `{"role": "user", "n": 1.0, "content": ${JSON.stringify(text.repeat(8000))}}`;
const [a, b, c] = ['a"]', "b\\}", "c{é"].map(message);
const bodyOf = (...messages: string[]) => `{"messages": [${messages.join(" , ")}], "request": {"contents": [${a}]}}`;

it("gives the messages that an earlier body had in the same place as the same objects", () => {
  const parser = new BodyParser();
  const first = parser.parse(bodyOf(a, b)).body;
  parser.parse(bodyOf(c));
  const { body } = parser.parse(bodyOf(a, c, b));
  expect(body).toEqual(JSON.parse(bodyOf(a, c, b)));
  expect(body.messages[0]).toBe(first.messages[0]);
  expect(body.request.contents[0]).toBe(first.request.contents[0]);
});

it.each([`{"messages": [${a} ${b}]}`, `{"messages": [1${a}]}`, `{"messages": [${a}}`, `${bodyOf(a)}x`, `[${a}]`])(
  "does not mend a body that is no JSON object (%#)",
  (text) => {
    const parser = new BodyParser();
    parser.parse(bodyOf(a, b));
    expect(parser.parse(text).body).toBeUndefined();
  },
);

it("takes the last of two lists with one name, as a provider does", () => {
  const parser = new BodyParser();
  parser.parse(bodyOf(a, b));
  expect(parser.parse(`{"messages": [${a}, ${b}], "messages": [${c}]}`).body).toEqual({ messages: [JSON.parse(c)] });
});

it.each([(text) => text, (text) => text.replaceAll("é", "[key withheld]")])(
  "prints an edit, and respells nothing else (%#)",
  (mask) => {
    const parser = new BodyParser();
    parser.parse(mask(bodyOf(c, b)));
    const request = readModelRequest(anthropic, bodyOf(c, b, a), mask, "", parser);
    const printed = request.print(request.withHistory(request.natives.toSpliced(1, 1)));
    expect(printed).toContain(`"messages":[${c},${a}]`);
  },
);
