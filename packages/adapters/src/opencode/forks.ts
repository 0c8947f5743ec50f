/** OpenCode's forks do not say where they came from. So each prompt is signed with its session, and a fork copies that. */
import { branchSession } from "@contextclaw/engine";
import { objectOf, openCodeDialect, stringOf } from "@contextclaw/wire";
import type { Resident } from "../in-agent/resident.ts";
import type { Client, SessionInfo, StoredMessage } from "./opencode-types.ts";

/** The metadata of a user's text is stored, and never sent to a model. */
export function signPrompt(parts: StoredMessage["parts"], sessionID: string): void {
  const text = parts.find(({ type }) => type === "text");
  if (text) text.metadata = { ...objectOf(text.metadata), contextclaw: { sessionID } };
}

const signerOf = ({ parts }: StoredMessage): string[] =>
  parts.flatMap(({ metadata }) => stringOf(objectOf(objectOf(metadata).contextclaw).sessionID) || []);

/** Gives a fork what was decided and stored for the messages that it starts with, which keep their times. */
export async function followFork(resident: Resident, client: Client, session: SessionInfo, shown: StoredMessage[]) {
  const { id: to } = session;
  const isCopy = ({ info }: StoredMessage) => info.time.created < session.time.created;
  if (!shown.some(isCopy) || (await resident.store.readJournal(to)).entries.length > 0) return;
  const { data: all } = await client.session.messages({ path: { id: to }, throwOnError: true });
  const copies = all.filter(isCopy);
  const from = copies.flatMap(signerOf).at(-1);
  const { created = 0, completed: at = created } = copies.at(-1)?.info.time ?? {};
  if (from) await branchSession(resident.store, { from, to, at });
  // A fork of a fork may have been compacted in between, under an id that signed nothing.
  const ids = new Set(shown.map(({ info }) => info.id));
  const compacted = copies.filter(({ info }) => !ids.has(info.id));
  if (compacted.length > 0 && !resident.settings.observe) await resident.keep(to, compacted, openCodeDialect());
}
