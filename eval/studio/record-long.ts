import { createEngine } from "@contextclaw/engine";
import { sourceFile } from "@contextclaw/studio/testing/sample-sessions";
import { ScriptedAgent } from "@contextclaw/studio/testing/scripted-agent";

const CALLS_PER_TURN = 25;
const CALLS_PER_COMPACTION = 1000;

const testLog = (run: number): string =>
  Array.from({ length: 5 + (run % 30) }, (_, n) => `ok ${n} - case ${run}.${n} keeps its total`).join("\n");

async function step(agent: ScriptedAgent): Promise<void> {
  const n = agent.calls;
  const path = `src/module${n}.js`;
  if (n % 4 === 0) await agent.tool("read", { path }, sourceFile(`rule${n}x`, 10 + (n % 70)));
  else if (n % 4 === 1) await agent.tool("exec", { command: `node check.js ${n}` }, testLog(n));
  else if (n % 4 === 2) await agent.tool("grep", { pattern: `rule${n}` }, testLog(n).replaceAll("ok ", `${path}:`));
  else await agent.tool("edit", { path, oldText: `total * ${n}`, newText: `total * ${n + 1}` }, `Edited ${path}.`);
}

/** A scripted session of `calls` model calls through the real engine. The agent can go on afterwards. */
export async function recordLong(file: string, storeDir: string, calls: number): Promise<ScriptedAgent> {
  const engine = await createEngine({ storeDir, clock: (): number => agent.now() });
  const agent = new ScriptedAgent({ file, id: "long", engine, cadence: "turn" });
  while (agent.calls < calls) {
    if (agent.calls > 0 && agent.calls % CALLS_PER_COMPACTION === 0) agent.compact(`Work up to call ${agent.calls}.`);
    await agent.user(`Go on from call ${agent.calls}`, agent.calls % 300 === 0 ? 20 : 1);
    for (let call = 1; call < CALLS_PER_TURN; call++) await step(agent);
    await agent.say("That part is done.");
  }
  await engine.close();
  return agent;
}
