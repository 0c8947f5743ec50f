/** A thread that takes files from a list which it shares with others, and reports the usage in each. */

import { parentPort, workerData } from "node:worker_threads";
import type { Session } from "../session.ts";
import { Databases } from "../sources/databases.ts";
import type { Source } from "../sources/source.ts";
import { usageIn } from "./usage-only.ts";

export interface UsageWork {
  files: Source[];
  /** Shared: the index of the first file that no thread has taken. */
  next: Int32Array;
}

export interface UsageReport {
  key: string;
  /** Absent if the reading failed. */
  sessions?: Session[];
  warnings: string[];
}

async function reportOn(file: Source): Promise<UsageReport> {
  const warnings: string[] = [];
  const sessions: Session[] = [];
  const reading = { databases: new Databases(), warn: (text: string) => void warnings.push(text), onBytes() {} };
  try {
    for await (const session of usageIn(file, reading)) sessions.push(session);
    return { key: file.key, sessions, warnings };
  } catch {
    return { key: file.key, warnings: [] };
  }
}

const { files, next }: UsageWork = workerData;
const take = () => files[Atomics.add(next, 0, 1)];
for (let file = take(); file; file = take()) parentPort?.postMessage(await reportOn(file));
