/** A session for the agents that run the engine themselves. Their tools differ only in the name of a file's argument. */
import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import type { Reply, Script, SeenRequest } from "@contextclaw/wire/testing/scripted-model";
import { sourceOf, TEST_LOG } from "@contextclaw/wire/testing/workbench";
import { type User, write } from "./user.ts";

const FILES = Array.from({ length: 24 }, (_, at) => `part${at}.ts`);
export const RULE = "Survey the parts. Never touch the billing module.";

export const call = (name: string, args: Record<string, unknown>): Reply => ({
  thinking: `Next, ${name}.`,
  calls: [{ name, arguments: args }],
});

export const recall = (args: { id: string } | { query: string }) => call("contextclaw_recall", args);

/** Writes the project, and returns a turn that runs its tests and reads every file. */
export function survey({ project }: User, pathField: string): Reply[] {
  for (const name of FILES) write(join(project, name), sourceOf(name));
  write(join(project, "log.txt"), TEST_LOG);
  write(join(project, "vitest"), "#!/bin/sh\ncat log.txt\n");
  chmodSync(join(project, "vitest"), 0o755);
  write(join(project, "note.txt"), "The spare key lies under the zeppelin.");
  return [
    call("bash", { command: "./vitest run", description: "Run the tests" }),
    ...FILES.map((name) => call("read", { [pathField]: name })),
    { thinking: "That is all.", text: "Surveyed." },
  ];
}

/** One turn of over 100,000 tokens. Then its usage makes the agent compact, and it searches for an early file. */
export function overlongTurn(user: User, pathField: string): Script {
  const steps = [
    ...survey(user, pathField).slice(0, -1),
    ...FILES.map((name) => call("read", { [pathField]: name, offset: 50 })),
    // A compaction keeps these and spoils their thinking. The agents have Anthropic drop it, which the scripted model cannot.
    ...FILES.slice(0, 2).map((name) => ({ calls: [{ name: "read", arguments: { [pathField]: name, offset: 99 } }] })),
    { calls: [{ name: "read", arguments: { [pathField]: "note.txt" } }], usage: { output: 60_000 } },
    recall({ query: "part2.ts" }),
  ];
  return ({ tools }) => (tools.length > 0 ? (steps.shift() ?? "Done.") : "The summary.");
}

export const stubsIn = ({ results }: SeenRequest) =>
  results.filter((each) => each.startsWith("[contextclaw_recall cc_"));
export const foldIn = ({ results }: SeenRequest) => results.find((each) => each.startsWith("[contextclaw: the fold "));
export const refusalsOf = (requests: SeenRequest[]) => requests.flatMap(({ rejected }) => rejected ?? []);
export const promptTokensOf = ({ usage }: SeenRequest) => usage.input + usage.cacheRead + usage.cacheWrite;

/** For `run`: the default preset, with a compression that leaves a pointer. */
export function ecoFlags({ home }: User): string[] {
  const file = join(home, "eco.json");
  if (!existsSync(file)) write(file, { compression: "eco" });
  return ["--config", file];
}
