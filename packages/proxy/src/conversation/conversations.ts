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
import type { Store } from "@contextclaw/store";
import {
  applyPatches,
  asksForSummary,
  callerOf,
  longLifetimeOf,
  type ModelRequest,
  type Native,
  objectOf,
  type Purpose,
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
import { forCount, forSummary } from "../side-calls.ts";
import type { WriteGuard } from "../write-guard.ts";
import { digest, type Fingerprint, fingerprint, replyKeys } from "./fingerprint.ts";
import { handoversIn, openingMarks } from "./handovers.ts";
import { Inheritance } from "./inheritance.ts";
import { type Exchange, Lineage, type Placement } from "./lineage.ts";
import type { Records } from "./records.ts";
import { Substitutes } from "./substitutes.ts";

export interface ConversationsOptions {
  engine: Engine;
  store: Store;
  records: Records;
  guard: WriteGuard;
  settings: Pick<Settings, "models" | "cachePlan">;
  clock(): number;
  log(line: string): void;
  warn(message: string): void;
  /** A call has been written to this transcript. */
  onRecorded?(call: { transcript: string; onSubscription: boolean; offersRecall: boolean }): void;
  /** Sees each reply to a request that the upstream accepted, and whether the proxy had changed its history. */
  onReply?(reply: Reply, changed: boolean): void;
}

type Shrunk = Partial<AssembledCall> & { restoredTokens?: number };

/** A request that awaits its reply. */
interface Pending extends Placement {
  call: ModelCall;
  purpose: Purpose;
  request: ModelRequest;
  print: Fingerprint;
  history: WireHistory;
  wasPurged?: () => boolean;
  report?: Report;
  changed?: boolean;
  clientTtlMs?: number;
  restoredTokens?: number;
  keepWarm?: AssembledCall["keepWarm"] & { beta?: string };
}

const NO_RECALL_TOOL =
  "the request offers no contextclaw_recall tool (add `contextclaw mcp` to the client, outside its tool search)";
const PARTIAL = "the provider holds the history (previous_response_id, conversation or thread)";

const conversationOf = ({ body }: ModelRequest): string =>
  stringOf(objectOf(body.conversation).id ?? body.conversation);

/** What a request names in place of its history. */
const linkOf = (request: ModelRequest): string =>
  stringOf(request.body.previous_response_id ?? objectOf(request.body.thread).previous_message_id) ||
  conversationOf(request);

/** Runs the engine for clients that do not say which conversation a request belongs to. */
export class Conversations {
  readonly #options: ConversationsOptions;
  readonly #lineage = new Lineage();
  readonly #inheritance: Inheritance;
  readonly #substitutes: Substitutes;
  readonly #keepAlives: KeepAlives;
  /** Models for which the upstream lately refused markers or clearing, and took the same request without. */
  readonly #onlyPlain = new LRUCache<string, true>({ max: 1000, ttl: HOUR });
  readonly #said = new LRUCache<string, true>({ max: 1000, ttl: 600_000 });

  constructor(options: ConversationsOptions) {
    this.#options = options;
    this.#keepAlives = new KeepAlives(options.clock);
    this.#inheritance = new Inheritance({ ...options, warn: (message) => this.#sayOnce(message) });
    this.#catchUp();
    this.#substitutes = new Substitutes(options.engine, options.store, (message) => this.#sayOnce(message));
  }

  async prepare(call: ModelCall): Promise<Prepared> {
    const pending = this.#place(call);
    const { exchange, request } = pending;
    if (pending.purpose === "count") return pending.print.replies.length > 0 ? this.#shrink(pending) : {};
    pending.wasPurged = this.#tryRecords(() => this.#options.records.awaitReply(exchange));
    this.#keepAlives.stop(exchange.sessionId);
    let shrunk: Shrunk = {};
    try {
      shrunk = await this.#shrink(pending);
    } catch (error) {
      this.#options.warn(`${exchange.sessionId}: sent as it came: ${call.mask(messageOf(error))}`);
    }
    const { text, beta, plainText, report, keepWarm, clientTtlMs, restoredTokens } = shrunk;
    Object.assign(pending, {
      report,
      clientTtlMs,
      restoredTokens,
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

  async close(): Promise<void> {
    this.#keepAlives.stopAll();
    await this.#inheritance.idle();
  }

  latestSessions(most: number): string[] {
    return this.#lineage.latestSessions(most);
  }

  #catchUp(): void {
    this.#lineage.learn(this.#tryRecords(() => this.#options.records.readLineage()));
  }

  #place(call: ModelCall): Pending {
    const request = readModelRequest(call.protocol, call.text, call.mask, call.path);
    const history = readWireHistory(call.protocol, request.natives);
    const print = fingerprint(history.messages);
    const isSummary = call.purpose === "reply" && asksForSummary(call.headers, request.body, history.messages);
    const purpose = isSummary ? "summary" : call.purpose;
    const caller = callerOf(call.headers);
    // A request for a title or a verdict has the conversation's names and quotes it, but is none of its steps.
    const isAgents = request.recallTool !== undefined || purpose === "summary";
    const keyOf = (name: string | undefined) => (name && isAgents ? digest(name) : undefined);
    this.#catchUp();
    const placement = this.#lineage.place(print, {
      at: this.#options.clock(),
      purpose,
      link: request.partial ? digest(linkOf(request)) : undefined,
      thread: keyOf(caller.thread),
      parentThread: keyOf(caller.parentThread),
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
    return (purpose === "count" ? forCount : forSummary)(engine, toAssemble);
  }

  /** `reply` is undefined if the upstream refused the request or never answered. */
  #finish(pending: Pending, reply: Reply | undefined): void {
    const { exchange, request, call } = pending;
    const isKept = !this.#tryRecords(() => pending.wasPurged?.());
    const handovers =
      reply && (request.recallTool || exchange.aside) ? handoversIn(reply, exchange.aside === true) : [];
    if (handovers.length > 0) exchange.handovers = handovers;
    this.#lineage.rekey(exchange, reply ? keysOf(pending, reply) : []);
    if (reply) {
      const model = reply.model ?? request.model;
      const calls = blocksOf(reply).filter(isToolCall);
      const recalls = calls.filter(({ name }) => isRecallTool(name));
      Object.assign(exchange, { model, usage: reply.usage }, recalls.length > 0 && { recalls });
      const { clientTtlMs, restoredTokens } = pending;
      const dated = { ...reply, model, timestamp: exchange.at, clientTtlMs, restoredTokens };
      if (isKept) this.#tryRecords(() => this.#record(pending, dated));
      this.#options.log(call.mask(`${exchange.sessionId}: ${logLine(dated, pending.report)}`));
      this.#options.onReply?.(dated, pending.changed === true);
      if (isKept) this.#keepWarm(pending);
      if (isKept && exchange.startedBy && calls.length === 0)
        this.#inheritance.handBack(exchange, this.#lineage.sessionOf(exchange.startedBy));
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
    const known = records.hasTranscript(exchange.sessionId) && !pending.compacted ? recordedPartOf(pending) : undefined;
    const fresh = history.messages.slice(known?.length ?? 0).map(({ usage: _, ...message }) =>
      // A reply that the proxy did not just meter was paid for elsewhere.
      message.role === "assistant" ? { ...message, inherited: true } : { ...message, timestamp: exchange.at },
    );
    const recording = {
      exchange,
      after: known?.lastId ?? null,
      messages: [...fresh, reply],
      compacted: pending.compacted,
      mask: call.mask,
    };
    exchange.repliedTo = records.addMessages(recording);
    exchange.recorded = true;
    this.#options.onRecorded?.({
      transcript: records.transcriptOf(exchange.sessionId),
      onSubscription: call.onSubscription,
      offersRecall: pending.request.recallTool !== undefined || exchange.aside === true,
    });
  }

  #tryRecords<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.#sayOnce(`Usage is not recorded, and conversations will not survive a restart: ${messageOf(error)}`);
      return undefined;
    }
  }

  #sayOnce(line: string, level: "warn" | "log" = "warn"): void {
    if (this.#said.has(line)) return;
    this.#said.set(line, true);
    this.#options[level](line);
  }
}

/** The start of the history that the session's transcript has already. */
function recordedPartOf({ exchange, parent, repeats, newFrom, history }: Pending) {
  if (repeats?.repliedTo) return { length: history.messages.length, lastId: repeats.repliedTo };
  const follows = parent?.recorded && parent.sessionId === exchange.sessionId;
  return follows ? { length: newFrom, lastId: parent.id } : undefined;
}

function keysOf({ print, request, exchange }: Pending, reply: Reply): Exchange["keys"] {
  const isHeld = request.protocol.field === "input" || request.body.thread !== undefined;
  const named = (isHeld ? [reply.responseId, conversationOf(request)] : []).flatMap((link) =>
    link ? digest(link) : [],
  );
  const [whole, ...shorter] = print.ends.map((end) => replyKeys(end, reply, print.outline));
  const found = request.partial
    ? [whole?.callId]
    : [...Object.values(whole ?? {}), ...shorter.map(({ exact }) => exact)];
  return [...found, ...named, ...(exchange.handovers ?? []).flatMap(({ marks }) => marks)].filter(Boolean);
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
