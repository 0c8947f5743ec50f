import {
  blocksOf,
  type Engine,
  HOUR,
  isRecallTool,
  isToolCall,
  messageOf,
  type Report,
  type Settings,
} from "@contextclaw/core";
import { branchSession } from "@contextclaw/engine";
import type { Store } from "@contextclaw/store";
import {
  applyPatches,
  longLifetimeOf,
  type ModelRequest,
  type Native,
  objectOf,
  readModelRequest,
  readWireHistory,
  stringOf,
  type WireHistory,
} from "@contextclaw/wire";
import { LRUCache } from "lru-cache";
import { type AssembledCall, assembleCall } from "../assemble-call.ts";
import { KeepAlives } from "../keep-warm.ts";
import type { Reply } from "../meter-reply.ts";
import type { ModelCall, Prepared } from "../serve.ts";
import { digest, type Fingerprint, fingerprint, replyKeys } from "./fingerprint.ts";
import { type Exchange, Lineage, type Placement } from "./lineage.ts";
import type { Records } from "./records.ts";
import { Substitutes } from "./substitutes.ts";

export interface ConversationsOptions {
  engine: Engine;
  store: Store;
  records: Records;
  settings: Pick<Settings, "models" | "cachePlan">;
  clock(): number;
  log(line: string): void;
  warn(message: string): void;
  /** A call has been written to this transcript. */
  onRecorded?(call: { transcript: string; onSubscription: boolean }): void;
  /** Sees each reply to a request that the upstream accepted, and whether the proxy had changed its history. */
  onReply?(reply: Reply, changed: boolean): void;
}

/** A request that awaits its reply. */
interface Pending extends Placement {
  call: ModelCall;
  request: ModelRequest;
  print: Fingerprint;
  history: WireHistory;
  wasPurged?: () => boolean;
  report?: Report;
  changed?: boolean;
  clientTtlMs?: number;
  keepWarm?: AssembledCall["keepWarm"] & { beta?: string };
}

const NO_RECALL_TOOL =
  "the request offers no contextclaw_recall tool (add `contextclaw mcp` to the client, outside its tool search)";
const PARTIAL = "the provider holds the history (previous_response_id or conversation)";

const conversationOf = ({ body }: ModelRequest): string =>
  stringOf(objectOf(body.conversation).id ?? body.conversation);

/** Runs the engine for clients that do not say which conversation a request belongs to. */
export class Conversations {
  readonly #options: ConversationsOptions;
  readonly #lineage: Lineage;
  readonly #substitutes: Substitutes;
  readonly #keepAlives: KeepAlives;
  /** Models for which the upstream lately refused markers or clearing, and took the same request without. */
  readonly #onlyPlain = new LRUCache<string, true>({ max: 1000, ttl: HOUR });
  readonly #said = new LRUCache<string, true>({ max: 1000, ttl: 600_000 });

  constructor(options: ConversationsOptions) {
    this.#options = options;
    this.#keepAlives = new KeepAlives(options.clock);
    this.#lineage = new Lineage(this.#tryRecords(() => options.records.readLineage()));
    this.#substitutes = new Substitutes(options.engine, options.store, (message) => this.#sayOnce(message));
  }

  async prepare(call: ModelCall): Promise<Prepared> {
    const request = readModelRequest(call.protocol, call.text, call.mask);
    const history = readWireHistory(call.protocol, request.natives);
    const print = fingerprint(history.messages);
    const link = request.partial ? digest(stringOf(request.body.previous_response_id) || conversationOf(request)) : "";
    const placement = this.#lineage.place(print, this.#options.clock(), link);
    const pending: Pending = { ...placement, call, request, print, history };
    const { exchange } = pending;
    pending.wasPurged = this.#tryRecords(() => this.#options.records.awaitReply(exchange));
    this.#keepAlives.stop(exchange.sessionId);
    let shrunk: Partial<AssembledCall> = {};
    try {
      shrunk = await this.#shrink(pending);
    } catch (error) {
      this.#options.warn(`${exchange.sessionId}: sent as it came: ${call.mask(messageOf(error))}`);
    }
    const { text, beta, plainText, report, keepWarm, clientTtlMs } = shrunk;
    Object.assign(pending, {
      report,
      clientTtlMs,
      changed: shrunk.changesHistory ?? text !== undefined,
      keepWarm: keepWarm && { ...keepWarm, beta },
    });
    if (report?.shouldCompact)
      this.#sayOnce(`${exchange.sessionId}: so much cannot be folded that /compact would lower the bill`);
    exchange.decidedAt = this.#options.clock();
    if (pending.report?.sweep || pending.report?.rehydrated.length) this.#lineage.noteSweep(exchange);
    const onOnlyPlain = () => {
      this.#onlyPlain.set(request.model ?? "", true);
      pending.keepWarm = pending.clientTtlMs = undefined;
      this.#sayOnce(
        `The upstream refuses cache markers or clearing for ${request.model}, so they are left to the client`,
      );
    };
    return { text, beta, plainText, onOnlyPlain, onReply: (reply) => this.#finish(pending, reply) };
  }

  close(): void {
    this.#keepAlives.stopAll();
  }

  async #shrink(pending: Pending): Promise<Partial<AssembledCall>> {
    const { request, exchange, parent, call } = pending;
    const { sessionId, at: now } = exchange;
    const { protocol, model, recallTool, partial } = request;
    if (parent && parent.sessionId !== sessionId) {
      const branch = { from: parent.sessionId, to: sessionId, at: parent.decidedAt };
      await branchSession(this.#options.store, branch).catch((error) => this.#sayOnce(messageOf(error)));
    }
    if (partial || !recallTool) this.#sayOnce(`${sessionId}: not evicting: ${partial ? PARTIAL : NO_RECALL_TOOL}`);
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
    const patches = await this.#substitutes.patchesFor(pending.history, { sessionId, now, canRecall });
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
    };
    return assembleCall(engine, { request, history, asked, models: settings.models });
  }

  /** `reply` is undefined if the upstream refused the request or never answered. */
  #finish(pending: Pending, reply: Reply | undefined): void {
    const { exchange, request, call } = pending;
    const isKept = !this.#tryRecords(() => pending.wasPurged?.());
    this.#lineage.rekey(exchange, reply ? keysOf(pending, reply) : []);
    if (reply) {
      const model = reply.model ?? request.model;
      const calls = blocksOf(reply).filter(isToolCall);
      const recalls = calls.filter(({ name }) => isRecallTool(name));
      Object.assign(exchange, { model, usage: reply.usage }, recalls.length > 0 && { recalls });
      const dated = { ...reply, model, timestamp: exchange.at, clientTtlMs: pending.clientTtlMs };
      if (isKept) this.#tryRecords(() => this.#record(pending, dated));
      this.#options.log(call.mask(`${exchange.sessionId}: ${logLine(dated, pending.report)}`));
      this.#options.onReply?.(dated, pending.changed === true);
      if (isKept) this.#keepWarm(pending);
    }
    if (isKept) this.#tryRecords(() => this.#options.records.addExchange(exchange, call.mask));
  }

  #keepWarm({ keepWarm, exchange, call, request }: Pending): void {
    if (!keepWarm || !this.#lineage.isLatest(exchange)) return;
    const { records, log, onReply } = this.#options;
    this.#keepAlives.start(exchange.sessionId, {
      ...keepWarm,
      sentAt: exchange.at,
      async send(text) {
        const wasPurged = exchange.recorded && !records.hasTranscript(exchange.sessionId);
        return wasPurged ? undefined : call.sendAgain({ text, beta: keepWarm.beta });
      },
      onReply: (reply, timestamp) => {
        const dated = { ...reply, model: reply.model ?? request.model, timestamp };
        this.#tryRecords(() => records.addKeepAlive(exchange, dated));
        log(call.mask(`${exchange.sessionId}: keep-alive, ${logLine(dated, undefined)}`));
        onReply?.(dated, true);
      },
    });
  }

  #record(pending: Pending, reply: Reply): void {
    const { exchange, history, call } = pending;
    const { records } = this.#options;
    const known = records.hasTranscript(exchange.sessionId) ? recordedPartOf(pending) : undefined;
    const fresh = history.messages.slice(known?.length ?? 0).map(({ usage: _, ...message }) =>
      // A reply that the proxy did not just meter was paid for elsewhere.
      message.role === "assistant" ? { ...message, inherited: true } : { ...message, timestamp: exchange.at },
    );
    const recording = { exchange, after: known?.lastId ?? null, messages: [...fresh, reply], mask: call.mask };
    exchange.repliedTo = records.addMessages(recording);
    exchange.recorded = true;
    const { onSubscription } = call;
    this.#options.onRecorded?.({ transcript: records.transcriptOf(exchange.sessionId), onSubscription });
  }

  #tryRecords<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.#sayOnce(`Usage is not recorded, and conversations will not survive a restart: ${messageOf(error)}`);
      return undefined;
    }
  }

  #sayOnce(line: string): void {
    if (this.#said.has(line)) return;
    this.#said.set(line, true);
    this.#options.warn(line);
  }
}

/** The start of the history that the session's transcript has already. */
function recordedPartOf({ exchange, parent, repeats, newFrom, history }: Pending) {
  if (repeats?.repliedTo) return { length: history.messages.length, lastId: repeats.repliedTo };
  const follows = parent?.recorded && parent.sessionId === exchange.sessionId;
  return follows ? { length: newFrom, lastId: parent.id } : undefined;
}

function keysOf({ print, request }: Pending, reply: Reply): Exchange["keys"] {
  const links = request.protocol.field === "input" ? [reply.responseId, conversationOf(request)] : [];
  const named = links.flatMap((link) => (link ? digest(link) : []));
  if (request.partial) return named;
  const [whole, ...shorter] = print.ends.map((end) => replyKeys(end, reply));
  return [...Object.values(whole ?? {}), ...shorter.map((keys) => keys.exact), ...named].filter(Boolean);
}

const count = (value: number): string => value.toLocaleString("en-US");

function describeUsage({ usage, api }: Reply): string {
  if (!usage) {
    const hint = api === "openai-completions" ? " (a stream has it only with stream_options.include_usage)" : "";
    return `no usage in the reply${hint}`;
  }
  const { input, cacheRead, cacheWrite, output } = usage;
  return `${count(input + cacheRead + cacheWrite)} tokens in (${count(cacheRead)} from cache), ${count(output)} out`;
}

/** One call, for the log. It holds no text of the conversation. */
function logLine(reply: Reply, report: Report | undefined): string {
  const line = `${reply.model ?? "unnamed model"}, ${describeUsage(reply)}`;
  if (!report?.sweep) return line;
  const { items, tokensSaved, reason } = report.sweep;
  const verb = report.observed ? "would have evicted" : "evicted";
  return `${line}; ${verb} ${items} ${items === 1 ? "item" : "items"}, about ${count(tokensSaved)} tokens (${reason})`;
}
