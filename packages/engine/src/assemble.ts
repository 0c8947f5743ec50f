import {
  type Assembled,
  type AssembleRequest,
  type Draft,
  ends,
  findProfile,
  messageOf,
  type Occasion,
  planRequest,
  type RuleBook,
  rehydrateForPrompt,
  render,
  repeatedKeys,
  reportOn,
  startsTurn,
  tailOf,
  textOf,
  viewOf,
  withInserts,
  withLifetime,
  withoutInserts,
} from "@contextclaw/core";
import type { EngineContext } from "./context.ts";
import type { LiveSession, Sessions } from "./sessions.ts";

export interface Assembler {
  context: EngineContext;
  sessions: Sessions;
  book: RuleBook;
}

/** A draft is made again when another process wrote to the session first. */
const ATTEMPTS = 4;
/** A prompt is searched once for each file in view. What a user asks comes before or after a huge paste. */
const PROMPT_CHARS = 20_000;

async function occasionOf(
  { context, sessions }: Assembler,
  session: LiveSession,
  request: AssembleRequest,
): Promise<Occasion> {
  const messages = withoutInserts(request.messages, session.decided);
  const history = await sessions.readHistory(session.id, messages);
  const { scans } = history;
  const cadence = request.cadence ?? "step";
  const replyModel = messages.findLast(
    (message) => message?.role === "assistant" && typeof message.model === "string",
  )?.model;
  const model = request.model ?? replyModel;
  const starts = startsTurn(history, cadence);
  const asked = messages.findLast((message) => message?.role !== "custom");
  const pending = starts && asked?.role !== "user";
  const prompt = request.prompt ?? (asked?.role === "user" ? textOf(asked) : undefined);
  const profile = findProfile({ model }, context.settings.models);
  const tariff = request.tariff ?? profile.tariff;
  return {
    history,
    cadence,
    model,
    modelBinds: profile.staleThinking === "refused",
    now: request.now ?? context.clock(),
    prompt: prompt && ends(prompt, PROMPT_CHARS),
    tariff: request.cacheTtlMs === undefined ? tariff : withLifetime(tariff, request.cacheTtlMs),
    tokenBudget: request.tokenBudget,
    canRecall: request.canRecall ?? true,
    writeGuard: request.writeGuard ?? false,
    turns: history.turns + Number(pending),
    startsTurn: starts,
    head: scans[history.replies[0] ?? -1]?.signature ?? "",
    tail: tailOf(history),
    observing: context.settings.observe,
  };
}

async function releaseRepeats(session: LiveSession, { history, now, observing }: Occasion): Promise<void> {
  const keys = repeatedKeys(history, session.decided, session.status);
  if (keys.length === 0) return;
  await session.append([{ kind: "release", at: now, keys, ...(observing && { observed: true }) }]);
  await session.refresh();
}

/** Drafts and records. No decision is shown before the store has it, and its original. */
async function settle(
  { context, book }: Assembler,
  session: LiveSession,
  occasion: Occasion,
  warnings: string[],
): Promise<Draft> {
  for (let attempt = 1; warnings.length === 0; attempt += 1) {
    const draft = await planRequest(occasion, session, book, true);
    try {
      if (context.settings.rehydrate) rehydrateForPrompt(draft, occasion, session);
      if (draft.entries.length === 0 || (await session.appendIfCurrent(draft.entries, draft.items))) {
        session.unsavedDrops.clear();
        return draft;
      }
      if (attempt === ATTEMPTS) warnings.push("Other processes keep writing to this session.");
    } catch (error) {
      warnings.push(messageOf(error));
    }
  }
  const draft = await planRequest(occasion, session, book, false);
  // Invalid thinking would fail the request, so it goes even though that cannot be recorded yet.
  for (const key of draft.sweep?.droppedThinking ?? []) {
    session.unsavedDrops.add(key);
    session.decided.droppedThinking.add(key);
  }
  return draft;
}

/** `prepare` runs once the journal has been read, and gives the request to work on. */
export async function assemble(
  assembler: Assembler,
  session: LiveSession,
  prepare: (storeIsUp: boolean) => Promise<AssembleRequest>,
): Promise<Assembled> {
  const { context } = assembler;
  const warnings: string[] = [];
  await Promise.all([session.refresh(), session.refreshStatus()]).catch((error) => warnings.push(messageOf(error)));
  const request = await prepare(warnings.length === 0);
  const occasion = await occasionOf(assembler, session, request);
  const { history, observing, tokenBudget } = occasion;
  if (warnings.length === 0) await releaseRepeats(session, occasion).catch((error) => warnings.push(messageOf(error)));
  const draft = await settle(assembler, session, occasion, warnings);
  const { sweep, withheld } = draft;

  const view = sweep ? viewOf(history, session.decided, withheld) : draft.view;
  const shown = withInserts(
    render(history, view),
    history,
    withheld === "all" ? undefined : session.decided,
    request.recallToolName,
  );
  const { estimatedTokens, report } = reportOn(draft, view, {
    insertedTokens: shown.tokens,
    observing,
    tokenBudget,
    warnings,
  });
  for (const warning of warnings) context.warn(warning);

  const { now: at, model, cadence, turns, head, tail } = occasion;
  session.status = {
    at,
    model,
    models: context.settings.models,
    preset: context.settings.preset,
    cadence,
    tokenBudget,
    turns,
    head: head || undefined,
    tail,
    withheld,
    report,
  };
  // The request does not wait for this. A store that refuses it shows up at the next read.
  context.store.writeStatus(session.id, session.status).catch(() => undefined);
  return { messages: observing ? [...request.messages] : shown.messages, estimatedTokens, report };
}
