import { expect, test } from "vitest";
import {
  entry,
  header,
  jsonl,
  outline,
  readText,
  reply,
  START,
  tempHome,
  usage,
  usagesOf,
  user,
} from "../../testing/transcripts.ts";
import { readTranscripts } from "../read-sessions.ts";

let calls = 0;
const answer = () => reply(usage(10, 0, 0, 1), START + ++calls);
const read = async (...entries) => (await readText(jsonl([header(), ...entries]))).sessions[0];
const twoTurns = () => [
  entry(user("a"), "1", null),
  entry(answer(), "2", "1"),
  entry(user("b"), "3", "2"),
  entry(answer(), "4", "3"),
];

test("a branch keeps the calls that it leaves behind, and inherits what came before", async () => {
  const session = await read(
    ...twoTurns(),
    { type: "custom", id: "x", parentId: "2" },
    entry(user("c"), "5", "x"),
    entry(answer(), "6", "5"),
  );
  expect(outline(session)).toEqual(["start UAUA", "branch uaUA"]);
  expect(usagesOf(session)).toHaveLength(3);
});

test("a leaf entry moves the conversation to its target", async () => {
  const session = await read(
    ...twoTurns(),
    { type: "leaf", id: "l", parentId: "4", targetId: "2" },
    entry(user("c"), "5", "l"),
  );
  expect(outline(session)).toEqual(["start UAUA", "branch uaU"]);
});

test("an aborted call is no call, and its retry is no branch", async () => {
  const session = await read(
    entry(user("a"), "1", null),
    entry(reply(usage()), "2", "1"),
    entry(answer(), "3", "1"),
    entry(reply(usage()), "4", "3"),
  );
  expect(outline(session)).toEqual(["start UAA"]);
  expect(usagesOf(session)).toHaveLength(1);
});

test.each([{ firstKeptEntryId: "3" }, { firstKeptEntryIndex: 3 }])(
  "a compaction keeps the messages from %o on",
  async (kept) => {
    const session = await read(
      ...twoTurns(),
      { type: "compaction", id: "c", summary: "So far", ...kept },
      entry(user("c"), "5", "c"),
    );
    expect(outline(session)).toEqual(["start UAUA", "compaction CuaU"]);
  },
);

test.each([
  [START - 1, ["start UAUA", "compaction CuaU"]],
  [START + 1, ["compaction CuaU"]],
])("what a compaction ended is left out only if it came before `neededSince`: %i", async (neededSince, stretches) => {
  const compaction = { type: "compaction", id: "c", summary: "So far", firstKeptEntryId: "3", timestamp: START };
  const path = tempHome().write("t.jsonl", jsonl([header(), ...twoTurns(), compaction, entry(user("c"), "5", "c")]));
  const [session] = await Array.fromAsync(readTranscripts([path], { neededSince }));
  expect(outline(session)).toEqual(stretches);
});

test("a reset empties the history, and the session keeps its id", async () => {
  const session = await read(...twoTurns(), { type: "reset", id: "r", parentId: "4" });
  expect([session.id, ...outline(session)]).toEqual(["s1", "start UAUA", "reset "]);
});

test("a dangling parent continues the history, and what is never sent stays out of it", async () => {
  const hidden = { role: "custom", content: "x", excludeFromContext: true };
  const ran = { role: "bashExecution", command: "ls", output: "a.ts" };
  const session = await read(...twoTurns(), entry(hidden, "5", "4"), entry(ran, "6", "gone"));
  expect(outline(session)).toEqual(["start UAUAB"]);
  expect(session.stretches[0].messages[4].content).toBe("ls\na.ts");
});
