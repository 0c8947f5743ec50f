import * as fs from "node:fs";
import { dirname, join } from "node:path";
import type { Finding } from "../store.ts";
import { DAMAGE_NOTE } from "./folder.ts";

const LOW_DISK_BYTES = 20 * 1024 * 1024;

/** Throws if the folder cannot be written. One that does not exist yet is judged by the folder that would hold it. */
export function inspectFolder(folder: string): Finding[] {
  let existing = folder;
  while (!fs.existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  fs.accessSync(existing, fs.constants.W_OK);

  const findings: Finding[] = [];
  const { bavail, bsize, blocks } = fs.statfsSync(existing);
  if (blocks > 0 && bavail * bsize < LOW_DISK_BYTES)
    findings.push({
      ok: false,
      cause: `The disk of the store at ${folder} is full or nearly so: ${bavail * bsize} bytes are free.`,
      fix: "Free some space, or move the store with `storeDir`.",
    });
  if (fs.existsSync(join(folder, DAMAGE_NOTE)))
    findings.push({
      ok: false,
      cause: `The write log of the store at ${folder} was corrupt, and the changes in its damaged part are lost.`,
      fix: "Run `contextclaw doctor --repair`.",
    });
  return findings;
}
