/** What the plugin does before each of OpenCode's model calls, and what it remembers between the hooks of one. */
import type { ClearingPlan } from "@contextclaw/core";
import { shareAll } from "@contextclaw/engine";
import { type OpenCodeMessage, openCodeDialect } from "@contextclaw/wire";
import { LRUCache } from "lru-cache";
import { noteSession } from "../agent-run.ts";
import type { Resident } from "../in-agent/resident.ts";
import { forSummary, historyBudget } from "../in-agent/room.ts";
import { compactsAt, type Step, stepDescriber } from "./describe-step.ts";
import { followFork } from "./forks.ts";
import type { Client, StoredMessage } from "./opencode-types.ts";

interface Memory {
  /** The time that OpenCode gave the coming reply. The engine decides at that time, so that the ledger finds the two together. */
  startedAt?: number;
  /** The next messages are for the summariser. */
  isCompacting?: boolean;
  /** Of the latest step. */
  agent?: string;
  canRecall?: boolean;
  clearing?: ClearingPlan;
  /** Sub-agents that have worked since the latest step. */
  children: Set<string>;
}

export class Steps {
  readonly #resident: Resident;
  readonly #client: Client;
  readonly #describe: ReturnType<typeof stepDescriber>;
  readonly #memories = new LRUCache<string, Memory>({ max: 10_000, memoMethod: () => ({ children: new Set() }) });

  constructor(resident: Resident, client: Client) {
    this.#resident = resident;
    this.#client = client;
    this.#describe = stepDescriber(client);
  }

  memoryOf(sessionId: string): Memory {
    return this.#memories.memo(sessionId);
  }

  /** The messages to send in place of these. */
  async transform(messages: StoredMessage[]): Promise<OpenCodeMessage[]> {
    const sessionId = messages[0]?.info.sessionID;
    if (!sessionId) return messages;
    const memory = this.memoryOf(sessionId);
    const { isCompacting, startedAt: now = Date.now() } = memory;
    Object.assign(memory, { isCompacting: false, startedAt: undefined, clearing: undefined });
    const step = await this.#describe(sessionId, messages, isCompacting ? "compaction" : undefined);
    const { session, agent, model, provider, canRecall } = step;
    await this.#inherit(step, messages, now);
    if (isCompacting) return this.#forSummary(step, messages);

    const { messages: view, clearing } = await this.#resident.prepare({
      sessionId,
      now,
      messages,
      dialect: openCodeDialect(),
      model: model?.api.id,
      provider,
      // The system prompt is written after this hook. It changes with the agent, and names the day.
      prefix: `${agent} ${new Date(now).toDateString()}`,
      tokenBudget: model && historyBudget(compactsAt(model)),
      can: { clear: provider === "anthropic" && model?.api.npm === "@ai-sdk/anthropic" },
      canRecall,
      writeGuard: true,
      imageResults: true,
    });
    Object.assign(memory, { agent, canRecall, clearing });
    if (session.parentID) this.memoryOf(session.parentID).children.add(sessionId);
    return view;
  }

  /** What a fork has from its source, a sub-agent from its parent, and a parent from its sub-agents. */
  async #inherit({ session }: Step, messages: StoredMessage[], at: number): Promise<void> {
    const { attempt, store } = this.#resident;
    const { id: to, parentID } = session;
    const { children, agent: earlierAgent } = this.memoryOf(to);
    await attempt("The run's cost will lack a session", async () => noteSession({ id: to }));
    if (earlierAgent === undefined)
      await attempt("A fork did not get its pointers", () =>
        followFork(this.#resident, this.#client, session, messages),
      );
    if (parentID && messages.at(-1)?.info.role === "user")
      await attempt("A sub-agent did not get its parent's pointers", () =>
        shareAll(store, { from: parentID, to, relation: "parent", at }),
      );
    for (const from of children)
      await attempt("A sub-agent's pointers did not reach its parent", async () => {
        children.delete(from);
        await shareAll(store, { from, to, relation: "child", at });
      });
  }

  async #forSummary({ session: { id }, model, canRecall }: Step, messages: StoredMessage[]) {
    if (this.#resident.settings.observe || !canRecall) return messages;
    // After an overflow, OpenCode leaves the last turn out of the summary as well as out of the history.
    const { data: all } = await this.#client.session.messages({ path: { id }, throwOnError: true });
    const first = all.findIndex(({ info }) => info.id === messages[0]?.info.id);
    await this.#resident.keep(id, all.slice(Math.max(0, first)), openCodeDialect());
    return forSummary(messages, openCodeDialect(), model && (model.limit.input || model.limit.context));
  }
}
