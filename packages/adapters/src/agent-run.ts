/** How `contextclaw run` and the extension inside its agent talk: through two files in the run's private folder. */
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "@contextclaw/core";
import { readSettingsIn } from "@contextclaw/insight";
import { contextClawHome, expandPath } from "@contextclaw/store";

const FOLDER = "CONTEXTCLAW_RUN";
const [SETTINGS, SESSIONS] = ["settings.json", "sessions.jsonl"];

export interface UsedSession {
  id: string;
  /** Where the agent keeps a file for each session. */
  file?: string;
  onSubscription?: boolean;
}

/** For the launcher. `env` is for the agent, and `sessions` lists those that the run has used. */
export function beginRun(folder: string, settings: Settings) {
  // The agent may work in another folder.
  const storeDir = settings.storeDir && expandPath(settings.storeDir);
  writeFileSync(join(folder, SETTINGS), JSON.stringify({ ...settings, storeDir }));
  writeFileSync(join(folder, SESSIONS), "");
  const lines = () => new Set(readFileSync(join(folder, SESSIONS), "utf8").split("\n").filter(Boolean));
  return { env: { [FOLDER]: folder }, sessions: () => [...lines()].map((line): UsedSession => JSON.parse(line)) };
}

/** A process that the agent started can outlive the run, and its folder. */
function runFolder(): string | undefined {
  const folder = process.env[FOLDER];
  return folder && existsSync(folder) ? folder : undefined;
}

export const userSettingsFile = (): string => join(contextClawHome(), SETTINGS);

/** The run's settings, or else the user's. */
export const readSettings = (warn: (message: string) => void): Settings =>
  readSettingsIn(runFolder() ?? contextClawHome(), warn);

export function noteSession(session: UsedSession): void {
  const folder = runFolder();
  if (folder) appendFileSync(join(folder, SESSIONS), `${JSON.stringify(session)}\n`);
}
