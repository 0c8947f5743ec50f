import { setTimeout as sleep } from "node:timers/promises";
import { checkStore } from "@contextclaw/store";
import { type Agent, startAgent, verify } from "./start-agent.ts";

const AT_ONCE = 2;
const MOST_TURNS = 8;
/** A few turns long, so that the kill can fall on any part of one. */
const LONGEST_DELAY_MS = 100;

/** Kills agents that share one store, half of which fold, at random moments, and after each round recalls all that they had been given. */
export async function soak(storeDir: string, kills: number) {
  const agents: Agent[] = [];
  let lostInRounds = 0;
  while (agents.length < kills) {
    const names = Array.from({ length: Math.min(AT_ONCE, kills - agents.length) }, (_, n) => `s${agents.length + n}`);
    const round = await Promise.all(
      names.map((sessionId, n) => startAgent({ storeDir, sessionId, turns: 400, purgeEvery: 4, folds: n % 2 === 1 })),
    );
    await Promise.all(round.map(killAtRandom));
    agents.push(...round);
    lostInRounds += (await verify(storeDir, round)).lost;
  }
  const { pointers, lost } = await verify(storeDir, agents);
  const ends = await Promise.all(agents.map(({ ended }) => ended));
  const problems = (await checkStore({ storeDir })).filter(({ ok }) => !ok).map(({ cause }) => cause);
  return {
    killed: ends.filter((end) => end === "SIGKILL").length,
    pointers,
    lost: Math.max(lost, lostInRounds),
    problems,
  };
}

async function killAtRandom(agent: Agent): Promise<void> {
  agent.go();
  while (agent.job.folds && !agent.turns.at(-1)?.folded) await agent.nextLine();
  const turns = agent.turns.length + Math.random() * MOST_TURNS;
  while (agent.turns.length < turns || !agent.turns.at(-1)?.ids.length) await agent.nextLine();
  await sleep(Math.random() * LONGEST_DELAY_MS);
  agent.kill("SIGKILL");
  await agent.ended;
}
