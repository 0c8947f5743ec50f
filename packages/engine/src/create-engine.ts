import {
  type AdmitRequest,
  type Assembled,
  type AssembleRequest,
  type Briefed,
  type BriefRequest,
  ContextClawError,
  createRuleBook,
  type Engine,
  estimateTokens,
  excessOfHistory,
  findProfile,
  IMAGE_TOKENS,
  isText,
  type Message,
  messageOf,
} from "@contextclaw/core";
import { loadLevel } from "@contextclaw/store";
import { admit } from "./admit.ts";
import { assemble, isDryRun, passThrough } from "./assemble.ts";
import { brief } from "./brief.ts";
import { createContext, type InternalOptions } from "./context.ts";
import { guardWrite } from "./guard-write.ts";
import { admitRefusal, assertWithinLimits, guardRefusal } from "./past-limits.ts";
import { answer, say } from "./recall/answer.ts";
import { recall } from "./recall.ts";
import { isFailedEdit, rehydrateForFailedEdit } from "./rehydrate-edit.ts";
import { ItemSearch } from "./search.ts";
import { handBack } from "./share/hand-back.ts";
import { handOff } from "./share/hand-off.ts";
import { Registry } from "./share/registry.ts";
import { validate } from "./validate.ts";

/** Rejects on a wrong setting. The store is opened on first use, so a broken one does not fail this. */
export async function createEngine(options: InternalOptions = {}): Promise<Engine> {
  const { context, sessions, ownsStore } = createContext(options);
  const { store, settings } = context;
  // Spares the first request the wait. A failure shows again when the store is used.
  if (ownsStore && settings.store === "level") await loadLevel().catch(() => undefined);
  for (const [name, { like }] of Object.entries(settings.models ?? {})) {
    const { priced, guessedFrom } = findProfile({ model: like });
    if (like && !priced && !guessedFrom)
      context.warn(`The setting "models.${name}.like" names no known model: ${like}.`);
  }
  const assembler = { context, sessions, book: createRuleBook(settings) };
  const cold = new ItemSearch(store);
  const registry = new Registry(context, sessions);
  const sharing = { context, sessions, registry };
  let closed = false;

  const check: typeof validate = (kind, request) => {
    if (closed) throw new ContextClawError("ENGINE_CLOSED", "The engine is closed.");
    validate(kind, request);
  };
  const survive = (action: string, error: unknown): string => {
    const warning = `${action} failed, and changed nothing: ${messageOf(error)}`;
    context.warn(warning);
    return warning;
  };

  const engine: Engine = {
    async admit<M extends Message>(request: AdmitRequest<M>) {
      check("admit", request);
      try {
        const refusal = admitRefusal(request);
        if (refusal) {
          context.warn(refusal);
          return request.result;
        }
        if (!settings.rehydrate || request.canRecall === false || !isFailedEdit(request))
          return await admit(context, request);
        return await sessions.current(request.sessionId, (session) =>
          rehydrateForFailedEdit(context, session, request),
        );
      } catch (error) {
        survive("admit", error);
        return request.result;
      }
    },

    async assemble<M extends Message>(request: AssembleRequest<M>) {
      check("assemble", request);
      try {
        return await sessions.exclusive(request.sessionId, async (session) => {
          const excess = excessOfHistory(request.messages);
          const assembled = await assemble(assembler, session, request, excess);
          if (!isDryRun(request))
            registry.assembled(session, excess ? request.messages.slice(0, excess.fitting) : request.messages);
          return assembled as Assembled<M>;
        });
      } catch (error) {
        return passThrough(request, survive("assemble", error));
      }
    },

    async brief<M extends Message>(request: BriefRequest<M>) {
      check("brief", request);
      assertWithinLimits(request.messages);
      return (await brief(assembler, request)) as Briefed<M>;
    },

    async recall(request) {
      check("recall", request);
      return recall(store, request);
    },

    async search(request) {
      check("search", request);
      return cold.search(request.sessionId, request.query, request.limit);
    },

    async answerRecall(request) {
      check("session", request);
      const { sessionId } = request;
      try {
        const { ids, answer: reply } = await answer(engine, sessionId, request.arguments);
        const tokens = reply.content.reduce(
          (sum, block) => sum + (isText(block) ? estimateTokens(block.text) : IMAGE_TOKENS),
          0,
        );
        const entries = [{ kind: "recall" as const, at: context.clock(), ids, tokens }];
        await store.append(sessionId, { entries }).catch((error) => survive("Recording a recall", error));
        return reply;
      } catch (error) {
        return say(messageOf(error), true);
      }
    },

    async guardWrite(request) {
      check("guardWrite", request);
      return guardRefusal(request.call) ?? guardWrite(store, request.sessionId, request.call);
    },

    async prefer(request) {
      check("prefer", request);
      const { sessionId, compression, pin, unpin } = request;
      const entry = { kind: "preference" as const, at: context.clock(), compression, pin, unpin };
      await sessions.exclusive(sessionId, (session) => session.append([entry]));
    },

    async inspect(request) {
      check("session", request);
      return sessions.current(request.sessionId, async (session) => {
        await session.refreshStatus();
        const { compression = settings.compression, sweeps, recalls } = session.decided;
        return { status: session.status, compression, sweeps, recalls };
      });
    },

    async handOff(request) {
      check("handOff", request);
      assertWithinLimits(request.messages);
      return handOff(sharing, request);
    },

    async handBack(request) {
      check("handBack", request);
      assertWithinLimits(request.messages);
      return handBack(sharing, request);
    },

    async holdings(request) {
      check("session", request);
      return registry.ofFamily(request.sessionId);
    },

    async purge(request) {
      check("session", request);
      await registry.forget(request.sessionId);
      cold.forget(request.sessionId);
      await sessions.purge(request.sessionId);
    },

    async close() {
      if (closed) return;
      closed = true;
      await sessions.idle();
      await registry.idle();
      if (ownsStore) await store.close();
    },
  };
  return engine;
}
