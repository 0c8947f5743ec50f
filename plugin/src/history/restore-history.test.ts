import { expect, it } from "vitest";
import { joinHistory } from "./restore-history.ts";

const turn = (n: number) => [
  { role: "user", content: `ask ${n}`, timestamp: n * 10 },
  { role: "assistant", content: `call ${n}`, timestamp: n * 10 + 1 },
  { role: "toolResult", content: `result ${n}`, timestamp: n * 10 + 2 },
  { role: "assistant", content: `reply ${n}`, timestamp: n * 10 + 3 },
];
const turns = (...numbers: number[]) => numbers.flatMap(turn);
const prepared = (messages) => messages.map((message) => ({ ...message, byHost: true }));
const texts = (messages) => messages.map(({ content }) => content);

it("restores every message once, wherever the host has cut", () => {
  const whole = turns(1, 2, 3);
  for (let cut = 0; cut < whole.length; cut++) {
    expect(texts(joinHistory({ whole, tail: prepared(whole.slice(cut)) }))).toEqual(texts(whole));
  }
});

it("returns the tail itself if nothing is missing, or if it is of another conversation", () => {
  const tail = prepared(turns(1, 2));
  expect(joinHistory({ whole: turns(1, 2), tail })).toBe(tail);
  expect(joinHistory({ whole: turns(7, 8), tail })).toBe(tail);
});

it("sends again what the host had prepared, and leaves out what it had left out", () => {
  const previous = prepared(turns(1, 3, 4));
  const joined = joinHistory({ whole: turns(1, 2, 3, 4, 5), tail: prepared(turns(4, 5)), previous });
  expect(joined).toEqual(prepared(turns(1, 3, 4, 5)));
});

it("takes from the transcript a turn that was too large ever to be in the tail", () => {
  const joined = joinHistory({ whole: turns(1, 2, 3), tail: turns(3), previous: prepared(turns(1)) });
  expect(texts(joined)).toEqual(texts(turns(1, 2, 3)));
});

it("brings back neither an abandoned branch nor what a compaction replaced", () => {
  const previous = turns(1, 2, 3, 4);
  expect(joinHistory({ whole: turns(1, 2, 8, 9), tail: turns(9), previous })).toEqual(turns(1, 2, 8, 9));
  const summary = { role: "compactionSummary", summary: "So far.", timestamp: 45 };
  const whole = [summary, ...turns(3, 4, 5)];
  expect(joinHistory({ whole, tail: [summary, ...turns(4, 5)], previous })).toEqual(whole);
});
