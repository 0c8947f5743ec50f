import { expect, test } from "vitest";
import {
  entry,
  header,
  jsonl,
  outline,
  readAll,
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

const spent = (type: string, input: number, at: number) => ({
  type,
  id: `${type}${at}`,
  timestamp: START + at,
  usage: usage(input),
  ...(type !== "usage" && { summary: "So far" }),
});
const said = (input: number, at: number) => ({ ...entry(reply(usage(input), START + at)), timestamp: START + at });
const inputsOf = (session) =>
  usagesOf(session).map(({ input, sideCalls = [] }) => [input, ...sideCalls.map((call) => call.input)]);

test("usage outside replies is billed with a reply next to it, or by itself where there is none", async () => {
  const tool = entry({ role: "toolResult", content: [], usage: usage(3) });
  const entries = [spent("usage", 1, 1), said(10, 2), tool, spent("branch_summary", 4, 3), said(20, 4)];
  expect(inputsOf(await read(...entries, spent("compaction", 5, 5)))).toEqual([
    [10, 1, 3],
    [20, 4, 5],
  ]);
  expect(inputsOf(await read(spent("usage", 1, 1), spent("compaction", 2, 2)))).toEqual([[1, 2]]);
});

test("a fork pays for its own summaries and cache warming, and not for those that it copied", async () => {
  const { home, write } = tempHome();
  const copied = [said(10, 1), spent("usage", 1, 2), spent("compaction", 2, 3)];
  const fork = (id: string) => ({ ...header(id), parentSession: "s1", timestamp: START + 10 });
  write("parent.jsonl", jsonl([header(), ...copied, said(20, 4)]));
  write("replies.jsonl", jsonl([fork("s2"), ...copied, spent("usage", 3, 11), said(30, 12)]));
  write("compacts.jsonl", jsonl([fork("s3"), ...copied, spent("compaction", 4, 13)]));
  const { sessions } = await readAll(home);
  expect(sessions.map((session) => inputsOf(session).flat())).toEqual([[10, 1, 20, 2], [30, 3], [4]]);
});

test.each([
  ["and then replies", [said(20, 30)], [20, 1]],
  ["and nothing else", [], [1]],
])(
  "a parent that warms its cache after a fork, %s, pays for that though the fork is read first",
  async (_, more, own) => {
    const { home, write } = tempHome();
    write(
      "fork.jsonl",
      jsonl([{ ...header("s2"), parentSession: "s1", timestamp: START + 10 }, said(10, 1), said(30, 12)]),
    );
    write("parent.jsonl", jsonl([header(), said(10, 1), spent("usage", 1, 20), ...more]));
    const { sessions } = await readAll(home);
    expect(sessions.map((session) => inputsOf(session).flat())).toEqual([[10, 30], own]);
  },
);

test("pi's system messages give the prefix, and a later one replaces only its own sections", async () => {
  const rules = '<project_instructions path="/shop/AGENTS.md">\nBe brief.\n</project_instructions>';
  const sections = { preamble: "You help.", project_context: rules, skills: "<available_skills></available_skills>" };
  const first = { role: "system", content: "", sections, toolsAdded: [{ name: "read" }] };
  const later = { role: "system", content: "", sections: { skills: null } };
  const [{ prefix, resumed }] = (await readText(jsonl([header(), entry(first, "a", null), entry(later, "b", "a")])))
    .sessions;
  expect(prefix.map(({ name }) => name)).toEqual(["system prompt", "/shop/AGENTS.md", "built-in tools"]);
  expect(resumed).toBeUndefined();
});

test("a file whose first entry has a parent goes on from messages that it lacks", async () => {
  expect((await readText(jsonl([header(), entry(user("On"), "b", "a")]))).sessions[0].resumed).toBe(true);
});
