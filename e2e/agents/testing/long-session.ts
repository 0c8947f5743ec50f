/** A session for the agents that run the engine themselves. Their tools differ only in the name of a file's argument. */
import { chmodSync } from "node:fs";
import { join } from "node:path";
import type { Reply, SeenRequest } from "@contextclaw/wire/testing/scripted-model";
import { sourceOf, TEST_LOG } from "@contextclaw/wire/testing/workbench";
import { type User, write } from "./user.ts";

export const FILES = Array.from({ length: 24 }, (_, at) => `part${at}.ts`);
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

export const stubsIn = ({ results }: SeenRequest) => results.filter((each) => each.startsWith("[contextclaw_recall cc_"));
export const foldIn = ({ results }: SeenRequest) => results.find((each) => each.startsWith("[contextclaw: the fold "));
export const refusalsOf = (requests: SeenRequest[]) => requests.flatMap(({ rejected }) => rejected ?? []);
