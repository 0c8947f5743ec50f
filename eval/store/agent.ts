/** An agent process that sweeps on every turn, and reports each on stdout. Its one argument is an `AgentJob` as JSON. */
import { hash } from "node:crypto";
import { once } from "node:events";
import { writeSync } from "node:fs";
import { createEngine } from "@contextclaw/engine";
import { conversation, pointersOf } from "./conversation.ts";
import type { AgentJob, Turn } from "./start-agent.ts";

const {
  storeDir,
  sessionId,
  turns,
  purgeEvery = Infinity,
  folds = false,
}: AgentJob = JSON.parse(process.argv[2] ?? "");
const engine = await createEngine({ storeDir, preset: folds ? "balanced" : "classic", onWarning() {} });
// Without a cache, every turn is a sweep.
const request = folds ? { can: { fold: true }, cacheTtlMs: 0 } : {};
const history = conversation(sessionId, turns);
const say = (value: Turn | "ready") => writeSync(1, `${JSON.stringify(value)}\n`);

say("ready");
await once(process.stdin.resume(), "end");
for (let turn = 1; turn <= turns; turn++) {
  const messages = history.slice(0, turn * 4 + 1);
  const { messages: sent, report } = await engine.assemble({ ...request, sessionId, messages });
  say({
    turn,
    ids: pointersOf(sent),
    digest: hash("sha256", JSON.stringify(sent)),
    warnings: report.warnings,
    folded: report.fold?.steps,
  });
  if (turn % purgeEvery === 0) {
    // It shares its originals with the real session, and its purge makes LevelDB rewrite their tables.
    await engine.assemble({ sessionId: `${sessionId} scratch`, messages });
    await engine.purge({ sessionId: `${sessionId} scratch` });
  }
}
