import { type Engine, HOUR, messageOf, type Settings } from "@contextclaw/core";
import type { Store } from "@contextclaw/store";
import {
  applyPatches,
  asksForSummary,
  BodyParser,
  callerOf,
  longLifetimeOf,
  type Native,
  readModelRequest,
  readWireHistory,
} from "@contextclaw/wire";
import { LRUCache } from "lru-cache";
import { type AssembledCall, assembleCall } from "../assemble-call.ts";
import type { ModelCall, Prepared } from "../serve.ts";
import { countCall, summaryCall } from "../side-calls.ts";
import type { WriteGuard } from "../write-guard.ts";
import { Bookkeeper, type BookkeeperOptions, linkOf, type Pending } from "./bookkeeper.ts";
import { digest, fingerprint } from "./fingerprint.ts";
import { openingMarks } from "./handovers.ts";
import { Inheritance } from "./inheritance.ts";
import { Lineage } from "./lineage.ts";
import { Substitutes } from "./substitutes.ts";

export interface ConversationsOptions extends BookkeeperOptions {
  engine: Engine;
  store: Store;
  guard: WriteGuard;
  settings: Pick<Settings, "models" | "cachePlan">;
}

type Shrunk = Partial<AssembledCall> & { restoredTokens?: number };

const NO_RECALL_TOOL =
  "the request offers no contextclaw_recall tool (add `contextclaw mcp` to the client, outside its tool search)";
const PARTIAL = "the provider holds the history (previous_response_id, conversation or thread)";

/** Runs the engine for clients that do not say which conversation a request belongs to. */
export class Conversations {
  readonly #options: ConversationsOptions;
  readonly #lineage = new Lineage();
  readonly #inheritance: Inheritance;
  readonly #substitutes: Substitutes;
  readonly #bookkeeper: Bookkeeper;
  readonly #parser = new BodyParser();
  /** Models for which the upstream lately refused markers or clearing, and took the same request without. */
  readonly #onlyPlain = new LRUCache<string, true>({ max: 1000, ttl: HOUR });
  readonly #said = new LRUCache<string, true>({ max: 1000, ttl: 600_000 });

  constructor(options: ConversationsOptions) {
    this.#options = options;
    const warn = (message: string) => this.#sayOnce(message);
    this.#inheritance = new Inheritance({ ...options, warn });
    this.#substitutes = new Substitutes(options.engine, options.store, warn);
    this.#bookkeeper = new Bookkeeper(this.#lineage, this.#inheritance, { ...options, warn });
    this.#bookkeeper.catchUp();
  }

  async prepare(call: ModelCall): Promise<Prepared> {
    const pending = this.#place(call);
    const { exchange, request } = pending;
    if (pending.purpose === "count") return pending.print.replies.length > 0 ? this.#shrink(pending) : {};
    this.#bookkeeper.begin(pending);
    let shrunk: Shrunk = {};
    try {
      shrunk = await this.#shrink(pending);
    } catch (error) {
      this.#options.warn(`${exchange.sessionId}: sent as it came: ${call.mask(messageOf(error))}`);
    }
    const { text, beta, plainText, report, keepWarm, clientTtlMs, restoredTokens, writesLong } = shrunk;
    Object.assign(pending, {
      report,
      clientTtlMs,
      restoredTokens,
      writesLong,
      changed: shrunk.changesHistory ?? text !== undefined,
      keepWarm: keepWarm && { ...keepWarm, beta },
    });
    if (report?.shouldCompact)
      this.#sayOnce(`${exchange.sessionId}: so much cannot be folded that /compact would lower the bill`);
    exchange.decidedAt = this.#options.clock();
    if (pending.report?.sweep || pending.report?.rehydrated.length) this.#lineage.noteSweep(exchange);
    const onOnlyPlain = () => {
      // A summary may go to a path of its own, with other fields.
      if (exchange.aside) return;
      this.#onlyPlain.set(request.model ?? "", true);
      pending.keepWarm = pending.clientTtlMs = pending.writesLong = undefined;
      this.#sayOnce(
        `The upstream refuses cache markers or clearing for ${request.model}, so they are left to the client`,
      );
    };
    return { text, beta, plainText, onOnlyPlain, onReply: (reply) => this.#bookkeeper.finish(pending, reply) };
  }

  async close(): Promise<void> {
    this.#bookkeeper.close();
    await this.#inheritance.idle();
  }

  latestSessions(most: number): string[] {
    return this.#lineage.latestSessions(most);
  }

  #place(call: ModelCall): Pending {
    const request = readModelRequest(call.protocol, call.text, call.mask, call.path, this.#parser);
    const history = readWireHistory(call.protocol, request.natives);
    const print = fingerprint(history.messages);
    const isSummary = call.purpose === "reply" && asksForSummary(call.headers, request, history.messages);
    const purpose = isSummary ? "summary" : call.purpose;
    const caller = callerOf(call.headers);
    // A request for a title or a verdict has the conversation's names and quotes it, but is none of its steps.
    const isAgents = request.recallTool !== undefined || purpose === "summary";
    const keyOf = (name: string | undefined) => (name && isAgents ? digest(name) : undefined);
    this.#bookkeeper.catchUp();
    const placement = this.#lineage.place(print, {
      at: this.#options.clock(),
      purpose,
      link: request.partial ? digest(linkOf(request)) : undefined,
      thread: keyOf(caller.thread),
      parentThread: keyOf(caller.parentThread),
      isAgents,
      opening: () => (isAgents ? openingMarks(history.messages, request.natives) : new Set()),
    });
    // A resumed conversation's first request comes before its hook has called.
    placement.exchange.guarded = placement.parent?.guarded || this.#options.guard.isInstalled(caller) || undefined;
    return { ...placement, call, purpose, request, print, history };
  }

  async #shrink(pending: Pending): Promise<Shrunk> {
    const { request, exchange, parent, call, purpose } = pending;
    const { sessionId, at: now } = exchange;
    const { protocol, model, recallTool, partial } = request;
    if (purpose !== "count") await this.#inheritance.receive(pending);
    if (purpose === "reply" && partial) this.#sayOnce(`${sessionId}: not evicting: ${PARTIAL}`);
    // Requests for a title and the like have no tools, so this is no warning.
    else if (purpose === "reply" && !recallTool) this.#sayOnce(`${sessionId}: not evicting: ${NO_RECALL_TOOL}`, "log");
    const sources = pending.print.replies.map(({ index, keys }) => ({
      index,
      source: this.#lineage.sourceOf(keys, sessionId),
    }));
    // The request may name a reply by reference, and so hold a receipt without the call that asked for it.
    const held = [parent, ...sources.map(({ source }) => source)].flatMap((earlier) => earlier?.recalls ?? []);
    const { messages: read, calls } = pending.history;
    if (held.length > 0 && read.some((message) => message.role === "toolResult" && !calls.has(message))) {
      pending.history = readWireHistory(protocol, request.natives, held);
    }

    const canRecall = recallTool !== undefined;
    const visit = { sessionId, now, canRecall, isStep: purpose === "reply" };
    const patches = purpose === "count" && !parent ? [] : await this.#substitutes.patchesFor(pending.history, visit);
    const natives = applyPatches(request.natives, patches) as Native[];
    if (patches.length > 0) pending.history = readWireHistory(protocol, natives, held);
    if (partial) return { text: request.print(request.withHistory(natives)) };

    const { history } = pending;
    for (const { index, source } of sources) {
      if (source)
        Object.assign(history.messages[index] ?? {}, {
          timestamp: source.at,
          usage: source.usage,
          model: source.model,
        });
    }
    const { engine, settings } = this.#options;
    const mayAskMore = !this.#onlyPlain.has(model ?? "");
    const plansCache = mayAskMore && !call.onSubscription;
    const can = {
      clear: mayAskMore,
      setLifetime: plansCache,
      keepWarm: plansCache && settings.cachePlan === "keep-warm",
    };
    const asked = {
      sessionId,
      now,
      model,
      cacheTtlMs: longLifetimeOf(request.body),
      can,
      canRecall,
      recallToolName: recallTool,
      writeGuard: exchange.guarded === true,
    };
    const toAssemble = { request, history, asked, models: settings.models };
    if (purpose === "reply") return assembleCall(engine, toAssemble);
    return (purpose === "count" ? countCall : summaryCall)(engine, toAssemble);
  }

  #sayOnce(line: string, level: "warn" | "log" = "warn"): void {
    if (this.#said.has(line)) return;
    this.#said.set(line, true);
    this.#options[level](line);
  }
}
