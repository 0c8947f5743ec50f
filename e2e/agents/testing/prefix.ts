import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readTranscripts } from "@contextclaw/insight";
import type { User } from "./user.ts";

export const TIDES_SERVER = fileURLToPath(import.meta.resolve("./tides-server.ts"));

/** About 160 tokens. */
export const RULES = "# Rules\nNever sail at night.\n".repeat(20);

/** The sessions in a folder of the user's home, each with its prefix by "KIND NAME". */
export async function sessionsIn({ home }: User, folder: string) {
  const sessions = await Array.fromAsync(readTranscripts([join(home, folder)]));
  return sessions.map((session) => ({
    ...session,
    parts: Object.fromEntries((session.prefix ?? []).map((part) => [`${part.kind} ${part.name}`, part])),
    tokens: (session.prefix ?? []).reduce((sum, { tokens }) => sum + tokens, 0),
  }));
}
