import { type Engine, messageOf, plural, type Report, type SessionState } from "@contextclaw/core";
import { parseAgentSessionKey } from "openclaw/plugin-sdk/routing";
import { sessionFacts } from "../process-state.ts";
import type { Runtime } from "../runtime.ts";
import type { HostConfig, PluginApi } from "../sdk.ts";

const USAGE =
  "Usage: `/contextclaw` shows what the assistant costs; `/contextclaw status` the state of this conversation; `/contextclaw eco on|off|status`";

export function register(api: PluginApi, runtime: Runtime): void {
  api.registerCommand({
    name: "contextclaw",
    description: "Show what the assistant costs and what ContextClaw saved, or switch eco compression",
    acceptsArgs: true,
    async handler({ sessionId, sessionKey, config, args = "" }) {
      if (!sessionId) return { text: "ContextClaw: this conversation has not started yet. Send a message first." };
      const words = args.trim().toLowerCase().split(/\s+/).join(" ");
      const text = await answer(runtime, config, { sessionId, sessionKey }, words).catch(
        (error) => `ContextClaw: ${messageOf(error)}\nTo find the fix, run \`openclaw contextclaw doctor\`.`,
      );
      return { text };
    },
  });
}

async function answer(
  runtime: Runtime,
  config: HostConfig,
  session: { sessionId: string; sessionKey?: string },
  words: string,
) {
  const { sessionId } = session;
  const engine = await runtime.engineFor(session);
  switch (words) {
    case "":
    case "status": {
      const state = await engine.inspect({ sessionId });
      const notices = [...(sessionFacts.get(sessionId)?.notices ?? []), ...(state.status?.report.warnings ?? [])];
      const lines = words
        ? stateLines(state, runtime.storeFor(session).location)
        : await moneyLines(runtime, config, session);
      const title = `ContextClaw${state.status ? ` (${state.status.preset})` : ""}`;
      // A list, since chat channels do not keep the columns of a table.
      return [title, ...lines, ...notices.map((notice) => `Note: ${notice}`)].join("\n- ");
    }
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

const count = (tokens: number): string => Math.round(tokens).toLocaleString("en-US");

async function moneyLines(runtime: Runtime, config: HostConfig, { sessionKey }: { sessionKey?: string }) {
  const { describeSpending } = await import("../money/spending.ts");
  const lines = await describeSpending(runtime, config, parseAgentSessionKey(sessionKey)?.agentId);
  return [...lines, "`/contextclaw status` shows what was done in this conversation."];
}

function stateLines({ status, compression, sweeps, recalls }: SessionState, location: string): string[] {
  return [
    ...(status ? reportLines(status.report) : ["No turn has gone through the engine yet"]),
    `${plural(sweeps, "sweep")}, ${plural(recalls, "recall")}`,
    `Shell compression: ${compression}`,
    `Store: ${location}`,
  ];
}

function reportLines(report: Report): string[] {
  const { viewTokens, originalTokens, cold, fold, due, waiting, overBudget, shouldCompact, observed } = report;
  const stored = Object.entries(cold).map(([type, { items, tokens }]) => `${items} ${type} (${count(tokens)} tokens)`);
  return [
    observed && "Observing: these figures show what would happen, and nothing is changed",
    `History at the start of the last turn: about ${count(viewTokens)} tokens sent, of ${count(originalTokens)}`,
    `Behind pointers: ${stored.join(", ") || "nothing"}`,
    fold && `Folded: ${plural(fold.steps, "step")}`,
    due.items > 0 && `Due: ${plural(due.items, "item")} (${count(due.tokens)} tokens)`,
    waiting && waiting.reason !== "nothing-due" && `No sweep: ${waiting.detail}`,
    overBudget && "The window is nearly full: OpenClaw may have to compact",
    shouldCompact && "So much cannot be folded that /compact would lower the bill",
  ].filter((line) => typeof line === "string");
}
