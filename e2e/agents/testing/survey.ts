import { join } from "node:path";
import type { Reply, SeenRequest } from "@contextclaw/wire/testing/scripted-model";
import { sourceOf } from "@contextclaw/wire/testing/workbench";
import { type User, write } from "./user.ts";

/** Enough reading for the default preset to fold. Returns the script of the turn that does it. */
export function survey({ project }: User, read: (name: string) => Reply, files = 18): (Reply | string)[] {
  const names = Array.from({ length: files }, (_, at) => `f${at}.ts`);
  for (const name of names) write(join(project, name), sourceOf(name));
  return [...names.map((name) => ({ thinking: "On.", text: `A finding before ${name}.`, ...read(name) })), "Surveyed."];
}

export const stubIn = ({ results }: SeenRequest): string | undefined =>
  results.map((result) => /\[contextclaw_recall cc_.*/.exec(result)?.[0]).find(Boolean);

export const hasFold = ({ results }: SeenRequest): boolean =>
  results.some((text) => text.includes("[contextclaw: the fold "));
