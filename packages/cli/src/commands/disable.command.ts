import { Argument, type Command } from "commander";
import { AGENTS, type AgentName } from "../agents/agents.ts";
import { carryOutDisabling, planDisabling } from "../enable/plan.ts";
import { planView } from "../enable/plan-view.ts";
import { readRecord } from "../enable/record.ts";
import { print } from "../print/output.ts";

const HELP = `
Undoes \`contextclaw enable\`. What you or the agent have changed in its config since then stays, and so does the store.

Exit codes: 0 the agent is not enabled, 1 nothing was changed, 2 bad usage.`;

async function disable(name: AgentName): Promise<void> {
  const { title } = AGENTS[name];
  if (!readRecord().agents[name]) return print(`${title} is not enabled.`);
  const plan = planDisabling(name);
  const changes = planView(plan);
  await carryOutDisabling(plan);
  print(...changes, `${title} is as it was. Restart the sessions that are open.`);
}

export function define(command: Command): void {
  command
    .addArgument(new Argument("<agent>", "the agent to take it out of").choices(Object.keys(AGENTS)))
    .option("-y, --yes", "accepted as by enable; disable never asks")
    .addHelpText("after", HELP)
    .action(disable);
}
