import { type Engine, messageOf } from "@contextclaw/core";
import { describeSession } from "../describe-session.ts";
import type { Runtime } from "../runtime.ts";
import type { PluginApi } from "../sdk.ts";
import { sessionFacts } from "../session-facts.ts";

const USAGE = "Usage: `/contextclaw` shows the state of this conversation; `/contextclaw eco on|off|status`";

export function register(api: PluginApi, runtime: Runtime): void {
  api.registerCommand({
    name: "contextclaw",
    description: "Show what ContextClaw did in this conversation, or switch eco compression",
    acceptsArgs: true,
    async handler({ sessionId, sessionKey, args = "" }) {
      if (!sessionId) return { text: "ContextClaw: this conversation has not started yet. Send a message first." };
      const words = args.trim().toLowerCase().split(/\s+/).join(" ");
      const text = await answer(runtime, { sessionId, sessionKey }, words).catch(
        (error) => `ContextClaw: ${messageOf(error)}\nTo find the fix, run \`openclaw contextclaw doctor\`.`,
      );
      return { text };
    },
  });
}

async function answer(runtime: Runtime, session: { sessionId: string; sessionKey?: string }, words: string) {
  const { sessionId } = session;
  const engine = await runtime.engineFor(session);
  switch (words) {
    case "":
    case "status":
      return describeSession(await engine.inspect({ sessionId }), {
        location: runtime.storeFor(session).location,
        notices: sessionFacts.get(sessionId)?.notices ?? [],
      });
    case "eco on":
      await engine.prefer({ sessionId, compression: "eco" });
      return ecoStatus(engine, sessionId);
    case "eco off":
      await engine.prefer({ sessionId, compression: runtime.settings.compression === "eco" ? "safe" : null });
      return ecoStatus(engine, sessionId);
    case "eco":
    case "eco status":
      return ecoStatus(engine, sessionId);
    default:
      return USAGE;
  }
}

async function ecoStatus(engine: Engine, sessionId: string): Promise<string> {
  const { compression } = await engine.inspect({ sessionId });
  return compression === "eco"
    ? "Eco is on in this conversation: test runs, logs and long output are cut down, and the model can recall the rest."
    : `Eco is off in this conversation. Shell compression: ${compression}.`;
}
