import { isRecord } from "@contextclaw/core";
import { type Json, objectOf } from "@contextclaw/wire";
import type { Session } from "../../session.ts";
import { stringOf } from "../fields.ts";
import { ClaudeThread } from "./claude-thread.ts";
import type { Parser, ParserContext, TranscriptFormat } from "./format.ts";

/** Sub-agents stand inline as side chains, inside `progress` entries, or in files of their own. */
class ClaudeCodeParser implements Parser {
  readonly #context: ParserContext;
  readonly #main: ClaudeThread;
  readonly #agents = new Map<string, ClaudeThread>();
  #latestAgent: ClaudeThread | undefined;
  #id: string | undefined;
  #project: string | undefined;
  #title: string | undefined;

  constructor(context: ParserContext) {
    this.#context = context;
    this.#main = new ClaudeThread(context.onMessage);
  }

  add(entry: Json): void {
    // A resumed session starts with lines that bear its predecessor's id.
    this.#id = stringOf(entry.sessionId) ?? this.#id;
    this.#project ??= stringOf(entry.cwd);
    this.#title = stringOf(entry.customTitle ?? entry.aiTitle) ?? this.#title;
    const data = objectOf(entry.data);
    if (data.type === "agent_progress")
      this.#agent(stringOf(data.agentId ?? entry.parentToolUseID) ?? "agent").add(objectOf(data.message));
    (entry.isSidechain === true ? this.#sideChain(entry) : this.#main).add(entry);
  }

  take(cut: boolean): Session[] {
    const { source, fallbackId } = this.#context;
    const id = this.#id ?? fallbackId;
    const shared = { format: "claude-code", agent: "claude-code", project: this.#project, source } as const;
    return [
      { ...shared, id, title: this.#title, stretches: this.#main.take(cut) },
      ...[...this.#agents].map(([name, thread]) => ({
        ...shared,
        id: `${id}/${name}`,
        parentId: id,
        stretches: thread.take(cut),
      })),
    ];
  }

  #agent(name: string): ClaudeThread {
    const thread = this.#agents.get(name) ?? new ClaudeThread(this.#context.onMessage);
    this.#agents.set(name, thread);
    return thread;
  }

  /** Older side chains have no agent id, and are told apart by their roots. */
  #sideChain(entry: Json): ClaudeThread {
    if (typeof entry.agentId === "string") return this.#agent(entry.agentId);
    const known = entry.parentUuid
      ? ([...this.#agents.values()].findLast((thread) => thread.has(entry.parentUuid)) ?? this.#latestAgent)
      : undefined;
    this.#latestAgent = known ?? this.#agent(stringOf(entry.uuid) ?? "agent");
    return this.#latestAgent;
  }
}

export const claudeCodeFormat: TranscriptFormat = {
  recognises: (entry) =>
    ("sessionId" in entry && "parentUuid" in entry) ||
    ((entry.type === "user" || entry.type === "assistant") && isRecord(entry.message)),
  opensNext: (entry, previous) => entry.parentUuid === null && entry.sessionId !== previous.sessionId,
  parser: (context) => new ClaudeCodeParser(context),
};
