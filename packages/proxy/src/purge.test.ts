import { readFileSync } from "node:fs";
import { createEngine } from "@contextclaw/engine";
import { tidyStore } from "@contextclaw/store";
import { DAY, filesIn, isOnDisk, noise } from "@contextclaw/store/testing/samples";
import { expect, it, onTestFinished, vi } from "vitest";
import { read, recall, startRig } from "./testing/rig.ts";

const [QUERY, OUTPUT] = [noise("query", 48), noise("output")];

/** A running proxy that has served one conversation with a search and an evicted result. */
async function served() {
  const rig = await startRig({ script: [read("a.ts"), recall({ query: QUERY }), "Read.", "Yes.", "Yes."] });
  vi.stubEnv("CONTEXTCLAW_HOME", rig.home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const agent = rig.agent({ run: (name) => (name === "read" ? OUTPUT : undefined) });
  for (const text of ["Read it.", "And?", "And?"]) await agent.say(text);
  const sessionId = rig.transcripts()[0][0].id;
  const traces = () => [QUERY, OUTPUT, sessionId].map((text) => isOnDisk(rig.home, text));
  expect(traces()).toEqual([true, true, true]);
  return { rig, sessionId, traces };
}

it("leaves nothing of a session that an engine purges, and spares the conversation beside it", async () => {
  const { rig, sessionId, traces } = await served();
  const other = rig.agent();
  rig.model.play("One.", "Two.");
  await other.say("Hello.");
  const engine = await createEngine({ storeDir: rig.storeDir });
  await engine.purge({ sessionId });
  await engine.close();
  expect(traces()).toEqual([false, false, false]);

  await rig.restart();
  await other.say("Still there?");
  expect(rig.transcripts().map((lines) => lines.length)).toEqual([5]);
  expect(traces()).toEqual([false, false, false]);
});

it("deletes the transcript at the age limit, and the lineage at twice that", async () => {
  const { rig, sessionId, traces } = await served();
  await rig.restart();
  const tidyAfter = (days) =>
    tidyStore({ storeDir: rig.storeDir, maxAgeDays: 7, clock: () => Date.now() + days * DAY });
  await tidyAfter(6);
  expect(rig.transcripts()).toHaveLength(1);
  await tidyAfter(8);
  expect(rig.transcripts()).toEqual([]);
  expect(filesIn(rig.recordsDir).map((file) => readFileSync(file, "utf8").includes(sessionId))).toEqual([true]);
  await tidyAfter(15);
  expect(traces()).toEqual([false, false, false]);
});
