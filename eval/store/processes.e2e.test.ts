import { createEngine } from "@contextclaw/engine";
import { checkStore } from "@contextclaw/store";
import { tempDir } from "@contextclaw/store/testing/samples";
import { expect, it, onTestFinished } from "vitest";
import { conversation, pointersOf } from "./conversation.ts";
import { startAgent, verify } from "./start-agent.ts";

async function agentFor(job, launcher?) {
  const agent = await startAgent(job, launcher);
  onTestFinished(() => void agent.kill("SIGKILL"));
  return agent;
}

it("serves eight processes on one new store, none of which has to close it to exit", async () => {
  const storeDir = tempDir();
  const agents = await Promise.all(
    [0, 1, 2, 3, 4, 5, 6, 7].map((n) => agentFor({ storeDir, sessionId: `s${n}`, turns: 15 })),
  );
  for (const agent of agents) agent.go();
  expect(await Promise.all(agents.map(({ ended }) => ended))).toEqual(Array(8).fill(0));
  expect(agents.flatMap(({ turns }) => turns.flatMap(({ warnings }) => warnings))).toEqual([]);
  const { pointers, lost } = await verify(storeDir, agents);
  expect([pointers >= 8 * 13, lost]).toEqual([true, 0]);
  expect(await checkStore({ storeDir })).toMatchObject([{ ok: true }]);
});

it("gets its turn beside a process that never rests", async () => {
  const storeDir = tempDir();
  const busy = await agentFor({ storeDir, sessionId: "s", turns: 2000 });
  busy.go();
  while (busy.turns.length < 5) await busy.nextLine();
  const engine = await createEngine({ storeDir, preset: "classic" });
  onTestFinished(() => engine.close());
  const { messages, report } = await engine.assemble({ sessionId: "other", messages: conversation("other", 5) });
  expect([report.warnings, pointersOf(messages).length > 0]).toEqual([[], true]);
  expect(busy.turns.length).toBeLessThan(2000);
});

it("sends every request on a disk that fills up, and loses no pointer", async () => {
  const storeDir = tempDir();
  // A limit on file size fails writes half-way as a full disk does, and needs no privileges.
  const agent = await agentFor({ storeDir, sessionId: "s", turns: 40 }, ["sh", "-c", 'ulimit -f 100; exec "$@"', "sh"]);
  agent.go();
  expect([await agent.ended, agent.turns.length]).toEqual([0, 40]);
  expect(agent.turns.flatMap(({ warnings }) => warnings).join()).toContain("the disk is full");
  const { pointers, lost } = await verify(storeDir, [agent]);
  expect([pointers > 0, lost]).toEqual([true, 0]);
});
