/** Makes changes to the user's config, and takes them back. */
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { MadeEdit } from "@contextclaw/cli";
import { messageOf } from "@contextclaw/core";
import { writeFileSync } from "atomically";
import * as v from "valibot";
import { ALLOW_ALL_MODELS, type Edit, MODELS_PATH } from "./changes.ts";
import { ConfigFiles } from "./config-files.ts";

export interface ConfigPlace {
  configPath: string;
  stateDir: string;
}

const RECORD = v.object({
  edits: v.array(
    v.object({ path: v.array(v.string()), value: v.unknown(), before: v.optional(v.string()), created: v.number() }),
  ),
});

const recordPath = ({ stateDir }: ConfigPlace): string => join(stateDir, "contextclaw", "optimize-undo.json");

function readRecord(path: string): MadeEdit[] {
  try {
    return existsSync(path) ? v.parse(RECORD, JSON.parse(readFileSync(path, "utf8"))).edits : [];
  } catch (cause) {
    throw new Error(`${path}, the record of earlier changes, cannot be read: ${messageOf(cause)}`, { cause });
  }
}

/**
 * Returns the files that were changed. `faultOf` says what the host finds wrong with the config on disk: if anything,
 * the edits are taken back.
 */
export async function applyEdits(place: ConfigPlace, edits: Edit[], faultOf: () => Promise<string | undefined>) {
  const earlier = readRecord(recordPath(place));
  const record = (all: MadeEdit[]) => writeFileSync(recordPath(place), `${JSON.stringify({ edits: all }, null, 2)}\n`);
  const files = new ConfigFiles(place.configPath);
  const made = edits.map((edit) => files.make(edit));
  const changed = files.save(() => record([...earlier, ...made]));
  const fault = await faultOf();
  if (!fault) return changed;
  for (const edit of made.toReversed()) files.reverse(edit);
  files.save();
  record(earlier);
  throw new Error(`OpenClaw refused the changed config, so it was put back: ${fault}`);
}

/** Takes back all that was ever applied, but for the values that the user has changed since. */
export function undoEdits(place: ConfigPlace): { undone: Edit[]; kept: Edit[] } {
  const files = new ConfigFiles(place.configPath);
  const all = readRecord(recordPath(place)).reverse();
  const reversed = all.filter((edit) => files.reverse(edit));
  // The user has listed models since, and without this they would become the only ones allowed.
  const needed =
    files.hasMembers(MODELS_PATH) && reversed.find(({ path }) => isDeepStrictEqual(path, ALLOW_ALL_MODELS.path));
  if (needed) files.make(needed);
  const undone = reversed.filter((edit) => edit !== needed);
  files.save();
  rmSync(recordPath(place), { force: true });
  return { undone, kept: all.filter((edit) => !undone.includes(edit)) };
}
