import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { createEngine } from "@contextclaw/engine";
import { expect, test } from "vitest";
import {
  entry,
  fileText,
  jsonl,
  MINUTE,
  openClaw,
  reply,
  START,
  step,
  tempHome,
  usage,
  user,
} from "../testing/transcripts.ts";
import { readStatus } from "./current-session.ts";

const turn = (at: number) => [
  user("Go", at),
  ...step("read", { path: "a.ts" }, fileText(200), usage(0, 0, 900, 5), at + 1),
  reply(usage(0, 900, 3000, 5), at + 2),
];

test("the current conversation is the newest that is no sub-agent and no archive, unless one is named", async () => {
  const { write } = tempHome();
  write(".pi/agent/sessions/old.jsonl", openClaw(turn(START), "old", "/work/blog"));
  write(".openclaw/agents/main/sessions/new.jsonl", openClaw(turn(START), "new"));
  write(".openclaw/agents/main/sessions/gone.jsonl.reset.1", openClaw(turn(START), "gone"));
  write(".claude/projects/p/s/subagents/agent-1.jsonl", openClaw(turn(START), "sub"));
  const idOf = async (selection) => (await readStatus({ paths: [], ...selection }))?.id;
  const selections = [{}, { agent: "pi" }, { project: "BLOG" }, { session: "su" }, { agent: "nobody" }];
  expect(await Promise.all(selections.map(idOf))).toEqual(["new", "old", "old", "sub", undefined]);
});

test("the window is the last request and what came since, and a reset empties it", async () => {
  const path = tempHome().write("t.jsonl", openClaw(turn(START).slice(0, 3)));
  const { window, engine } = await readStatus({ paths: [path] });
  expect(window).toMatchObject({ tokens: 900, recorded: true });
  expect(window.added).toBeGreaterThan(2000);
  expect(engine).toBeUndefined();
  appendFileSync(path, jsonl([{ type: "reset" }]));
  expect((await readStatus({ paths: [path] })).window).toMatchObject({ tokens: 0, added: 0 });
});

test("a turn that went to the model without the engine shows, and the steps of an assembled turn do not", async () => {
  const { home, write } = tempHome();
  const path = write(".openclaw/agents/main/sessions/s1.jsonl", openClaw([...turn(START), ...turn(START + MINUTE)]));
  const engine = await createEngine({ storeDir: join(home, ".openclaw/contextclaw/store") });
  await engine.assemble({
    sessionId: "s1",
    messages: turn(START),
    now: START + MINUTE,
    cadence: "turn",
    tokenBudget: 50_000,
  });
  await engine.close();
  expect(await readStatus({ paths: [] })).toMatchObject({
    window: { limit: 50_000 },
    engine: { lastAssembledAt: START + MINUTE, bypassed: 0 },
  });
  appendFileSync(path, jsonl(turn(START + 2 * MINUTE).map((message) => entry(message))));
  expect((await readStatus({ paths: [] })).engine.bypassed).toBe(1);
});

test("an engine whose model has no recall tool is not charged for one", async () => {
  const { home, write } = tempHome();
  const paths = [write("t.jsonl", openClaw(turn(START)))];
  const storeDir = join(home, "store");
  const savedWith = async (canRecall: boolean, now: number) => {
    const engine = await createEngine({ storeDir });
    await engine.assemble({ sessionId: "s1", messages: turn(START), now, canRecall });
    await engine.close();
    return (await readStatus({ paths }, { storeDir })).savings.tokens;
  };
  expect(await savedWith(true, START + 3)).toBeLessThan(0);
  expect(await savedWith(false, START + 4)).toBe(0);
});

test("a broken store costs only the engine's figures", async () => {
  const { home, write } = tempHome();
  write("store/CURRENT", "nonsense");
  const warnings = [];
  const paths = [write("t.jsonl", openClaw(turn(START)))];
  const status = await readStatus(
    { paths },
    { storeDir: join(home, "store"), onWarning: (warning) => warnings.push(warning) },
  );
  expect(status).toMatchObject({ totals: { calls: 2 }, storeUnreadable: true });
  expect(warnings).toEqual([expect.stringContaining("left out")]);
});

test("a reply of two requests fills the window with the last, and makes no miss of the next", async () => {
  const advised = reply({ ...usage(0, 200_000), lastRequest: { promptTokens: 100_000, output: 0 } });
  const path = tempHome().write("t.jsonl", openClaw([user("Go"), advised]));
  const { window } = await readStatus({ paths: [path] });
  expect(window.tokens).toBe(100_000);
  expect(Object.values(window.byType).reduce((sum, size) => sum + size) - window.added).toBeCloseTo(100_000, -1);
  appendFileSync(path, jsonl([entry(user("On")), entry(reply(usage(0, 100_000, 40_000), START + 1))]));
  expect(await readStatus({ paths: [path] })).toMatchObject({ totals: { calls: 2 }, misses: 0 });
});
