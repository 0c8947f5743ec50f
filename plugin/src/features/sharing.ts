import { handOffIn } from "@contextclaw/engine";
import { isIncognitoSessionKey, isSubagentSessionKey, resolveAgentIdFromSessionKey } from "openclaw/plugin-sdk/routing";
import { openSession } from "../history/open-session.ts";
import { processState } from "../process-state.ts";
import type { Runtime } from "../runtime.ts";
import type { ContextEngine, PluginApi } from "../sdk.ts";

type Spawn = Parameters<NonNullable<ContextEngine["prepareSubagentSpawn"]>>[0];

/** The hand-backs under way, by the child's key, each with its parent's. */
const handBacks = processState("hand-backs", () => new Map<string, { parentKey?: string; done: Promise<unknown> }>());

export function register(api: PluginApi, runtime: Runtime): void {
  if (runtime.settings.observe) return;
  const childEnded = async (childKey: string) => {
    await runtime.attempt("give a sub-agent's items to its parent", () => handBack(api, runtime, childKey));
  };
  // A throw here would fail the spawn.
  runtime.subagentHooks.prepareSubagentSpawn = (spawn) =>
    runtime.attempt("share items with a sub-agent", () => handOff(api, runtime, spawn));
  runtime.subagentHooks.onSubagentEnded = ({ childSessionKey }) => childEnded(childSessionKey);
  // That hook comes after the parent has had the child's report, and after a child that is not kept was deleted.
  api.agent?.events.registerAgentEventSubscription({
    id: "contextclaw-hand-back",
    streams: ["lifecycle"],
    async handle({ sessionKey, data: { phase } }) {
      if ((phase === "end" || phase === "error") && sessionKey && isSubagentSessionKey(sessionKey))
        await childEnded(sessionKey);
    },
  });
  runtime.onTurn.push(async ({ sessionKey }) => {
    await Promise.allSettled([...handBacks.values()].map(({ parentKey, done }) => parentKey === sessionKey && done));
    return undefined;
  });
}

/**
 * Another agent has its own workspace and rights, so nothing crosses over, in either direction, unless the user says
 * so.
 */
function mayLink({ settings }: Runtime, { parentSessionKey: parent, childSessionKey: child }: Spawn): boolean {
  if (isIncognitoSessionKey(parent) !== isIncognitoSessionKey(child)) return false;
  return settings.shareWithIsolated || resolveAgentIdFromSessionKey(parent) === resolveAgentIdFromSessionKey(child);
}

async function handOff(api: PluginApi, runtime: Runtime, spawn: Spawn) {
  const { parentSessionKey, childSessionKey, contextMode: mode = "isolated" } = spawn;
  // The host gives the ids for a fork only.
  const [parent, child] = [openSession(api, parentSessionKey), openSession(api, childSessionKey)];
  if (!parent || !child || !mayLink(runtime, spawn)) return undefined;
  const engine = await runtime.engineFor({ sessionKey: parentSessionKey });
  // `assemble` has not seen what the parent read in this turn.
  const messages = await parent.readMessages();
  const childSessionId = spawn.childSessionId ?? child.sessionId;
  await engine.handOff({ parentSessionId: parent.sessionId, childSessionId, mode, messages, cwd: parent.cwd });
  const rollback = async () => {
    await runtime.attempt("take back what was shared", () => engine.purge({ sessionId: childSessionId }));
  };
  return { rollback };
}

async function handBack(api: PluginApi, runtime: Runtime, sessionKey: string): Promise<void> {
  const child = openSession(api, sessionKey);
  if (!child) return;
  const { sessionId, cwd, parentKey } = child;
  const give = async () => {
    const [messages, { entries }] = await Promise.all([
      child.readMessages(),
      runtime.storeFor({ sessionKey }).readJournal(sessionId),
    ]);
    if (!handOffIn(entries)) return;
    await (await runtime.engineFor({ sessionKey })).handBack({ childSessionId: sessionId, messages, cwd });
  };
  const running = { parentKey, done: Promise.allSettled([handBacks.get(sessionKey)?.done]).then(give) };
  handBacks.set(sessionKey, running);
  try {
    await running.done;
  } finally {
    if (handBacks.get(sessionKey) === running) handBacks.delete(sessionKey);
  }
}
