import {
  blocksOf,
  classifyCommand,
  describeCall,
  isToolCall,
  mayCompress,
  openEnvelope,
  textOf,
} from "@contextclaw/core";
import { openEnginePolicy, type PreparedStretch, replay, simulate, sumBills, TARIFFS } from "@contextclaw/insight";
import { printTable } from "../lib/markdown.ts";
import type { Group } from "./cases.ts";
import type { Sample } from "./samples.ts";

function groupOf(command: string, output: string): Group {
  if (!mayCompress(command, output)) return "untouched";
  const { kind, ceremony } = classifyCommand(command);
  if (kind === "test" || (kind === "task" && /test/.test(command))) return "test";
  if (kind === "search" || kind === "log") return kind;
  return ceremony?.steps && /\b(?:install|add|ci|pull)\b/.test(command) ? "install" : "other";
}

export function shellResults({ messages }: PreparedStretch): Sample[] {
  const commands = new Map<string | undefined, string | undefined>();
  return messages.flatMap((message) => {
    for (const call of blocksOf(message).filter(isToolCall)) commands.set(call.id, describeCall(call).command);
    const command = commands.get(message.toolCallId);
    if (!command || message.inherited) return [];
    const output = textOf(message);
    const exitCode = message.isError || openEnvelope(output).unsuccessful ? 1 : 0;
    return [{ name: command, group: groupOf(command, output), command, exitCode, output, evidence: [] }];
  });
}

const tariff = TARIFFS["cache-5m"];

/** `admit` and nothing else. */
async function withoutSweeps(stretches: readonly PreparedStretch[], compression: "safe" | "eco") {
  const bills = [];
  for (const stretch of stretches) {
    const engine = await openEnginePolicy({ compression }, tariff, "step");
    const policy: typeof engine = { ...engine, assemble: async ({ messages }) => [...messages] };
    bills.push(await simulate({ stretches: [stretch], tariff, cadence: "step", policy }).finally(engine.close));
  }
  return sumBills(bills);
}

export async function printBills(joined: readonly PreparedStretch[]): Promise<void> {
  // Each stretch is a conversation of its own here, so that all rows have the same compactions.
  const stretches = joined.map((stretch) => ({ ...stretch, cause: "start" as const }));
  const none = await replay(stretches, { tariff, contender: { baseline: "none" } });
  const rows = [];
  for (const compression of ["off", "safe", "eco"] as const) {
    const alone = compression === "off" ? none : await withoutSweeps(stretches, compression);
    const swept = await replay(stretches, { tariff, contender: { settings: { compression }, cadence: "turn" } });
    rows.push([
      `\`${compression}\``,
      ...[alone, swept].flatMap(({ cost, recalls }) => [(cost / none.cost).toFixed(3), recalls]),
    ]);
  }
  printTable(["Level", "bill, alone", "recalls", "bill, with `balanced` by turn", "recalls"], rows);
}
