import { messageOf } from "@contextclaw/core";
import { expandPath } from "@contextclaw/store";
import { Argument, type Command } from "commander";
import { AGENTS, type AgentName } from "../agents/agents.ts";
import { startFailure } from "../agents/start-failure.ts";
import { agreedPlan } from "../enable/agreed.ts";
import { obstaclesTo } from "../enable/obstacles.ts";
import { carryOutDisabling, carryOutEnabling, planDisabling, planEnabling } from "../enable/plan.ts";
import { planView, shownUpstream } from "../enable/plan-view.ts";
import { readRecord } from "../enable/record.ts";
import { NoProxy, wakeProxy } from "../enable/wake-proxy.ts";
import { type EngineFlags, givenSettings, withEngineOptions } from "../engine-options.ts";
import { printable } from "../failure.ts";
import { parsePort } from "../options.ts";
import { print, warn } from "../print/output.ts";

const HELP = `
Gives the agent the engine, the recall tool and the write guard for good, in its own user-level config. It keeps its
login and its base URL. The change is shown first, and \`contextclaw disable\` undoes it. The engine's options hold for
all enabled agents.

Exit codes: 0 enabled, 1 nothing was changed, 2 bad usage.`;

async function enable(name: AgentName, { yes, port, ...flags }: EngineFlags & { yes?: boolean; port?: number }) {
  const { title } = AGENTS[name];
  const given = givenSettings(flags);
  const settings = typeof given.storeDir === "string" ? { ...given, storeDir: expandPath(given.storeDir) } : given;
  const earlier = readRecord().agents[name];
  const proposed = await planEnabling(name, { port, settings }).catch((error) => {
    throw startFailure(name, AGENTS[name], error);
  });
  const { upstream } = proposed.record.agents[name] ?? {};
  const changes = planView(proposed);
  const isSame = changes.length === 0 && earlier && JSON.stringify(earlier.upstream) === JSON.stringify(upstream);
  const route = upstream ? [printable(`The proxy passes ${title}'s requests on to ${shownUpstream(upstream)}.`)] : [];
  const planAgain = () => planEnabling(name, { port: proposed.record.port, settings });
  const plan = isSame ? proposed : await agreedPlan(proposed, [...changes, ...route], yes, planAgain);
  if (!plan) return;
  carryOutEnabling(plan);
  if (upstream) {
    await wakeProxy().catch(async (cause) => {
      if (earlier) throw cause;
      await carryOutDisabling(planDisabling(name));
      throw new Error(`The change was taken back. ${cause instanceof NoProxy ? cause.reason : messageOf(cause)}`, {
        cause,
      });
    });
  }
  const obstacles = await obstaclesTo(name, plan.record).catch((error) => [{ message: messageOf(error), fix: "" }]);
  for (const { message, fix } of obstacles) warn(`${message} ${fix}`);
  const enabled = `\n${title} is enabled, from its next start on. To check it: contextclaw doctor`;
  print(isSame ? `${title} is already enabled.` : `${enabled}\nTo undo it: contextclaw disable ${name}`);
}

export function define(command: Command): void {
  withEngineOptions(command)
    .addArgument(new Argument("<agent>", "the agent to set up").choices(Object.keys(AGENTS)))
    .option(
      "--port <number>",
      "where the proxy listens; 0 picks a free port (default: 8486, or the next free)",
      parsePort,
    )
    .option("-y, --yes", "do not ask")
    .addHelpText("after", HELP)
    .action(enable);
}
