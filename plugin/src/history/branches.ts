/** A rewind, a switch of branch and a fork each give a chat a new session id, and no hook tells of them. */
import type { Message } from "@contextclaw/core";
import { branchSession } from "@contextclaw/engine";
import type { Store } from "@contextclaw/store";
import { resolveAgentIdFromSessionKey } from "openclaw/plugin-sdk/routing";
import type { HostConfig } from "../sdk.ts";

/** The name of a session's record in the store. It is part of the store's format. */
const CHAT = "openclaw-chat";

interface ChatRecord {
  sessionKey: string;
  /** The session's first turn. */
  since: number;
}

export interface Chat {
  sessionId: string;
  sessionKey: string;
  history: readonly Message[];
  /** The key of the chat that the user forked this one from. */
  forkedFrom(): Promise<string | undefined>;
}

/** The sessions that the chat has had, oldest first. */
export async function sessionsOf(store: Store, sessionKey: string) {
  const found: { sessionId: string; since: number }[] = [];
  for (const sessionId of await store.listSessions()) {
    const record = (await store.readRecord(sessionId, CHAT)) as ChatRecord | undefined;
    if (record?.sessionKey === sessionKey) found.push({ sessionId, since: record.since });
  }
  return found.sort((a, b) => a.since - b.since);
}

/** On a session's first turn: notes its chat, and carries over what was decided for the history that it starts with. */
export async function followBranch(store: Store, chat: Chat): Promise<void> {
  const { sessionId, sessionKey, history } = chat;
  if (await store.readRecord(sessionId, CHAT)) return;
  const at = history.findLast(({ role }) => role === "assistant")?.timestamp;
  if (at && (await store.readJournal(sessionId)).entries.every(({ kind }) => kind === "preference")) {
    const from = await sourceOf(store, chat, at);
    if (from) await branchSession(store, { from, to: sessionId, at });
  }
  await store.updateRecord(sessionId, CHAT, (): ChatRecord => ({ sessionKey, since: Date.now() }));
}

/** The session that got the reply at `at`. If that was before a fork, the fork's first session has the same entries. */
async function sourceOf(store: Store, chat: Chat, at: number): Promise<string | undefined> {
  let sessions = await sessionsOf(store, chat.sessionKey);
  const parentKey = sessions.length === 0 && (await chat.forkedFrom());
  if (parentKey) sessions = await sessionsOf(store, parentKey);
  return (sessions.findLast(({ since }) => since <= at) ?? sessions[0])?.sessionId;
}

/** The key of the chat that the user forked this one from. A sub-agent gets its share by a hand-off instead. */
export async function forkedFrom(config: HostConfig, sessionKey: string): Promise<string | undefined> {
  const { getSessionEntry, resolveStorePath } = await import("openclaw/plugin-sdk/session-store-runtime");
  const agentId = resolveAgentIdFromSessionKey(sessionKey);
  const storePath = resolveStorePath(config.session?.store, { agentId });
  const entry = getSessionEntry({ agentId, sessionKey, storePath });
  return entry?.spawnedBy ? undefined : entry?.forkSource?.sessionKey;
}
