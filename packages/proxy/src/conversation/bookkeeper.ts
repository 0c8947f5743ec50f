import {
  blocksOf,
  isRecallTool,
  isToolCall,
  messageOf,
  pointersIn,
  type Report,
  type ToolCall,
  withinLimits,
} from "@contextclaw/core";
import {
  type ModelRequest,
  objectOf,
  objectsOf,
  type Purpose,
  prefixPartsOf,
  stringOf,
  type WireHistory,
} from "@contextclaw/wire";
import { LRUCache } from "lru-cache";
import type { AssembledCall } from "../assemble-call.ts";
import { KeepAlives } from "../keep-warm.ts";
import type { Reply } from "../meter-reply.ts";
import type { ModelCall } from "../serve.ts";
import { digest, type Fingerprint, replyKeys } from "./fingerprint.ts";
import { handoversIn, openingMarks } from "./handovers.ts";
import type { Inheritance } from "./inheritance.ts";
import type { Exchange, Lineage, Placement } from "./lineage.ts";
import { logLine } from "./log-line.ts";
import type { Recording, Records } from "./records.ts";

export interface BookkeeperOptions {
  records: Records;
  clock(): number;
  log(line: string): void;
  warn(message: string): void;
  /** A call has been written to this transcript. */
  onRecorded?(call: { transcript: string; onSubscription: boolean; offersRecall: boolean }): void;
  /** Sees each reply to a request that the upstream accepted, and whether the proxy had changed its history. */
  onReply?(reply: Reply, changed: boolean): void;
}

/** A request that awaits its reply. */
export interface Pending extends Placement {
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
  writesLong?: boolean;
  keepWarm?: AssembledCall["keepWarm"] & { beta?: string };
}

const conversationOf = ({ body }: ModelRequest): string =>
  stringOf(objectOf(body.conversation).id ?? body.conversation);

/** What a request names in place of its history. */
export const linkOf = (request: ModelRequest): string =>
  stringOf(request.body.previous_response_id ?? objectOf(request.body.thread).previous_message_id) ||
  conversationOf(request);

/** Keeps the lineage, the transcripts and the log up to date with each reply, and starts its keep-alives. */
export class Bookkeeper {
  readonly #options: BookkeeperOptions;
  readonly #lineage: Lineage;
  readonly #inheritance: Inheritance;
  readonly #keepAlives: KeepAlives;
  /** For each session, how many tools it had when its prefix was last recorded. */
  readonly #toolCounts = new LRUCache<string, number>({ max: 1000 });

  constructor(lineage: Lineage, inheritance: Inheritance, options: BookkeeperOptions) {
    this.#options = options;
    this.#lineage = lineage;
    this.#inheritance = inheritance;
    this.#keepAlives = new KeepAlives(options.clock);
  }

  catchUp(): void {
    this.#lineage.learn(this.#tryRecords(() => this.#options.records.readLineage()));
  }

  begin(pending: Pending): void {
    pending.wasPurged = this.#tryRecords(() => this.#options.records.awaitReply(pending.exchange));
    this.#keepAlives.stop(pending.exchange.sessionId);
  }

  close(): void {
    this.#keepAlives.stopAll();
  }

  /** `reply` is undefined if the upstream refused the request or never answered. */
  finish(pending: Pending, reply: Reply | undefined): void {
    const { exchange, request, call } = pending;
    const isKept = !this.#tryRecords(() => pending.wasPurged?.());
    const handovers =
      reply && mayHandOver(pending)
        ? handoversIn(reply, exchange.aside === true, () => openingMarks(pending.history.messages, []))
        : [];
    if (handovers.length > 0) exchange.handovers = handovers;
    this.#lineage.rekey(exchange, reply ? keysOf(pending, reply) : []);
    if (reply) {
      const model = reply.model ?? request.model;
      if (pending.writesLong && reply.usage?.cacheWrite) reply.usage.cacheWrite1h ??= reply.usage.cacheWrite;
      const calls = blocksOf(reply).filter(isToolCall);
      const recalls = calls.filter(({ name }) => isRecallTool(name));
      Object.assign(exchange, { model, usage: reply.usage }, recalls.length > 0 && { recalls });
      const { clientTtlMs, restoredTokens } = pending;
      const dated = { ...reply, model, timestamp: exchange.at, clientTtlMs, restoredTokens };
      if (isKept) this.#tryRecords(() => this.#record(pending, dated));
      this.#options.log(call.mask(`${exchange.sessionId}: ${logLine(dated, pending.report)}`));
      this.#options.onReply?.(dated, pending.changed === true);
      if (isKept) this.#keepWarm(pending);
      if (isKept && exchange.startedBy && (calls.length === 0 || pending.report?.sweep || namesPointer(calls)))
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
      prefix: this.#prefixOf(pending, known === undefined),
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

  /** Sizing a prefix takes a millisecond, so it is done only where a history starts or the tools have changed. */
  #prefixOf({ exchange, request, call }: Pending, isNewHistory: boolean): Recording["prefix"] {
    const tools = objectsOf(request.body.tools).length;
    const isKnown = !isNewHistory && (request.partial || this.#toolCounts.get(exchange.sessionId) === tools);
    if (isKnown || exchange.aside) return undefined;
    this.#toolCounts.set(exchange.sessionId, tools);
    return { parts: prefixPartsOf(request), subscription: call.onSubscription, client: call.client };
  }

  #tryRecords<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.#options.warn(`Usage is not recorded, and conversations will not survive a restart: ${messageOf(error)}`);
      return undefined;
    }
  }
}

/** A client that names its conversations needs no such guess, but for a fork that it makes of a summary. */
const mayHandOver = ({ exchange, request, parent }: Pending): boolean =>
  exchange.aside === true ||
  (exchange.thread === undefined && (request.recallTool !== undefined || parent !== undefined));

/** Some sub-agents give their report as a call. */
const namesPointer = (calls: ToolCall[]): boolean =>
  calls.some((call) => !isRecallTool(call.name) && pointersIn(JSON.stringify(withinLimits(call.arguments))).length > 0);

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
  const [whole, ...shorter] = print.ends.map((end) => replyKeys(end, reply, print));
  const found = request.partial
    ? [whole?.callId]
    : [...Object.values(whole ?? {}), ...shorter.map(({ exact }) => exact)];
  return [...found, ...named, ...(exchange.handovers ?? []).flatMap(({ marks }) => marks)].filter(Boolean);
}
