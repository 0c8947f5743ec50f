import { expect, test } from "vitest";
import { entry, header, jsonl, readText, reply, usage, user } from "../testing/transcripts.ts";

const gemini = { sessionId: "s", projectHash: "h" };
const answer = reply(usage(1));

test.each([
  [['role "User"'], [header(), entry({ ...user("a"), role: "User" }), entry(answer)]],
  [['role "human"'], [{ messages: [{ role: "human", content: "a" }, answer] }]],
  [['type "said"'], [header(), { ...entry(answer), type: "said" }]],
  [['type "user "'], [gemini, { id: "1", type: "user ", content: "a" }]],
  [['type "model"'], [{ ...gemini, messages: [{ id: "1", type: "model", content: "", tokens: { input: 1 } }] }]],
  [[], [header(), { type: "label", label: "Start" }, entry(answer)]],
])("a message of an unknown kind is named: %j", async (kinds, entries) => {
  expect((await readText(jsonl(entries))).warnings).toEqual(kinds.map((kind) => expect.stringContaining(kind)));
});
