import {
  type AssembleRequest,
  type CachePlan,
  type ClearingPlan,
  ContextClawError,
  type Engine,
  isContextClawError,
  isImage,
  messageOf,
  type ToolAnswer,
  type ToolCall,
} from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { type Dialect, type Mapped, opaquePart, type Part, project } from "@contextclaw/wire";
import type { AdapterOptions } from "./options.ts";

export interface ModelCall<N>
  extends Pick<AssembleRequest, "sessionId" | "prefix" | "cacheTtlMs" | "can" | "provider" | "tokenBudget" | "now"> {
  messages: N[];
  dialect: Dialect<N>;
  model: string | undefined;
  canRecall: boolean;
  writeGuard: boolean;
  /** Whether the provider takes an image in a tool result, which is how a recalled one comes back. */
  imageResults: boolean;
}

export interface Arrival<N> {
  sessionId: string;
  /** The calls that `result` answers, one for each message that the dialect reads from it. */
  calls: Omit<ToolCall, "type">[];
  result: N;
  dialect: Pick<Dialect<N>, "read" | "rebuild">;
  canRecall: boolean;
}

export interface Prepared<N> {
  messages: N[];
  /** The request must go out as it would without ContextClaw. */
  observed: boolean;
  /** Its markers count in `messages`. */
  cache?: CachePlan;
  clearing?: ClearingPlan;
}

/** The engine in a framework's own messages. After a fault, each method lets the agent go on as if it were absent. */
export interface Bridge {
  prepare<N>(call: ModelCall<N>): Promise<Prepared<N>>;
  /** Sends a request with the cache plan and the clearing, or else, from the first time that those are refused, without. */
  send<R, T>(requests: { plain: R; planned: R }, call: (request: R) => T | PromiseLike<T>): Promise<T>;
  admit<N>(arrival: Arrival<N>): Promise<N>;
  /** Why the call must not run, if it must not. */
  refusal(sessionId: string, call: Pick<ToolCall, "name" | "arguments">): Promise<string | undefined>;
  recall(sessionId: string, input: unknown): Promise<ToolAnswer>;
}

const REFUSED_FIELD = /cache_control|prompt_cache|context.management/;

let shared: Promise<Engine> | undefined;

function defaultEngine(): Promise<Engine> {
  shared ??= createEngine();
  return shared;
}

export function createBridge(
  options: AdapterOptions,
  warn = (message: string) => process.emitWarning(message),
): Bridge {
  const { engine: given, tokenBudget, tariff, onReport, ...unknown } = options;
  const [stray] = Object.keys(unknown);
  if (stray) {
    const hint = "Settings go to the engine: { engine: await createEngine({ ... }) }.";
    throw new ContextClawError("INVALID_SETTING", `Unknown option "${stray}". ${hint}`);
  }
  const engine = async () => given ?? defaultEngine();

  let onlyPlain = false;

  async function orElse<T>(fallback: T, attempt: () => Promise<T>): Promise<T> {
    try {
      return await attempt();
    } catch (error) {
      // A mistake in the caller's options would never go away, so it is not hidden.
      if (isContextClawError(error) && error.code.startsWith("INVALID_")) throw error;
      warn(`ContextClaw stood aside: ${messageOf(error)}`);
      return fallback;
    }
  }

  return {
    prepare: <N>({ messages, dialect, imageResults, ...call }: ModelCall<N>) =>
      orElse<Prepared<N>>({ messages, observed: false }, async () => {
        const view = project(messages, imageResults ? dialect : keepingImages(dialect));
        const assembled = await (await engine()).assemble({
          tokenBudget,
          ...call,
          messages: view.messages,
          can: { ...dialect.can, ...(!onlyPlain && call.can) },
          tariff,
        });
        await orElse(undefined, async () => onReport?.(assembled.report, call.sessionId));
        const { cache, clearing, report } = assembled;
        const { natives, placeOf } = view.write(assembled.messages);
        const planned = cache && { ...cache, markers: cache.markers?.map(placeOf) };
        return { messages: natives, observed: report.observed, cache: planned, clearing };
      }),

    async send({ plain, planned }, call) {
      try {
        return await call(planned);
      } catch (error) {
        // A gateway may not know these fields, and later middleware may add markers that do not go with ours.
        if (planned === plain || !REFUSED_FIELD.test(messageOf(error))) throw error;
        const reply = await call(plain);
        onlyPlain = true;
        warn(`ContextClaw leaves caching to the agent, because a request was refused: ${messageOf(error)}`);
        return reply;
      }
    },

    admit: ({ sessionId, calls, result, dialect, canRecall }) =>
      orElse(result, async () => {
        const view = project([result], {
          ...dialect,
          can: { drop: false, insert: false, fold: false },
          inserted: () => [],
        });
        const admitted = [...view.messages];
        for (const [at, message] of view.messages.entries()) {
          const call = calls[at];
          if (!call) break;
          const request = { sessionId, call: { type: "toolCall" as const, ...call }, result: message, canRecall };
          admitted[at] = await (await engine()).admit(request);
        }
        return view.writeBack(admitted)[0] ?? result;
      }),

    refusal: (sessionId, call) =>
      orElse(undefined, async () => {
        const verdict = await (await engine()).guardWrite({ sessionId, call });
        return verdict.allowed ? undefined : verdict.message;
      }),

    recall: async (sessionId, input) => (await engine()).answerRecall({ sessionId, arguments: input }),
  };
}

function keepingImages<N>(dialect: Dialect<N>): Dialect<N> {
  const hide = (part: Part) => (isImage(part.block) ? opaquePart("image") : part);
  // One that a tool returned can come back the way it came.
  const keep = (message: Mapped) =>
    message.role === "toolResult" ? message : { ...message, parts: message.parts.map(hide) };
  return { ...dialect, read: (...given) => dialect.read(...given).map(keep) };
}
