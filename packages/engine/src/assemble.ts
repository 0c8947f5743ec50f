/** One request: read the journal, plan, save what the plan decided, and only then apply its edits. */
import {
  type Assembled,
  type AssembleRequest,
  apply,
  blocksOf,
  estimateTokens,
  type HistoryExcess,
  isText,
  type Message,
  messageOf,
  type PlanRequest,
  placeMarkers,
  plan,
  type RuleBook,
  readOwnOutput,
  readRequest,
  resumesTurn,
  withoutIdleTurns,
} from "@contextclaw/core";
import type { EngineContext } from "./context.ts";
import { addOverflow, overflowOf, unreadWarnings } from "./past-limits.ts";
import type { LiveSession, Sessions } from "./sessions.ts";

export interface Assembler {
  context: EngineContext;
  sessions: Sessions;
  book: RuleBook;
}

/** A plan is made again when another process wrote to the session first. */
const ATTEMPTS = 4;

const DRY_RUN = Symbol("dry run");
type DryRun = { [DRY_RUN]?: "plan" | "replay" };

/**
 * A request that saves nothing, and that the next does not follow on from. "replay" applies the decisions so far. "plan"
 * makes new ones too, whose pointers are dead: its messages are for counting, never for a model.
 */
export const dryRun = (kind: "plan" | "replay", request: AssembleRequest): AssembleRequest & DryRun => ({
  ...request,
  [DRY_RUN]: kind,
});

export const isDryRun = (request: AssembleRequest & DryRun): boolean => DRY_RUN in request;

export async function assemble(
  assembler: Assembler,
  session: LiveSession,
  given: AssembleRequest & DryRun,
  excess: HistoryExcess | undefined,
): Promise<Assembled> {
  const { context, sessions } = assembler;
  const { settings, store } = context;
  const faults: string[] = [];
  await Promise.all([session.refresh(), session.refreshStatus()]).catch((error) => faults.push(messageOf(error)));
  const overflow = excess && overflowOf(given.messages, excess, session.decided);
  // A keep-alive or a clearing would be planned for a part of the request alone.
  const asked = overflow
    ? { ...given, messages: overflow.read, can: { ...given.can, keepWarm: false, clear: false } }
    : given;
  const { messages: active, firstEdit } = asked.can?.skipIdle
    ? withoutIdleTurns(asked.messages, overflow !== undefined || resumesTurn(asked))
    : { messages: asked.messages };
  const own = { ...readOwnOutput(active, session.decided), firstSkipped: firstEdit };
  const history = await sessions.readHistory(session.id, own.messages);
  const request = readRequest(asked, own, history, settings, given.now ?? context.clock());
  if (isDryRun(given)) {
    const storeIsUp = given[DRY_RUN] === "plan" && faults.length === 0 && !overflow;
    return carryOut(await plan(request, session, { book: assembler.book, storeIsUp }), request, given, overflow?.rest);
  }
  // This comes before the plan, which may store some of what was lost again. If it fails, the next request tries anew.
  const loss =
    faults.length === 0 ? await session.pointers.check(request, session.decided).catch(() => undefined) : undefined;
  const planned = overflow
    ? await replay(assembler, session, request)
    : await planAndSave(assembler, session, request, faults);

  const { status } = planned;
  const { report } = status;
  report.warnings.push(...unreadWarnings(history));
  if (overflow) addOverflow(report, overflow, given.tokenBudget);
  const saidBefore = session.status?.report.warnings ?? [];
  if (loss) faults.push(loss);
  for (const warning of [...faults, ...report.warnings.filter((each) => !saidBefore.includes(each))])
    context.warn(warning);
  report.warnings.unshift(...faults);
  session.status = status;
  // The request does not wait for this. A store that refuses it shows up at the next read.
  store.writeStatus(session.id, status).catch(() => undefined);
  return carryOut(planned, request, given, overflow?.rest);
}

/** `unread` is the end of a history that is past the limits. */
function carryOut(
  { edits, status: { report }, cache, clearing }: Awaited<ReturnType<typeof plan>>,
  request: PlanRequest,
  given: AssembleRequest,
  unread: readonly Message[] = [],
): Assembled {
  if (request.settings.observe)
    return { messages: [...given.messages], estimatedTokens: report.originalTokens, report };
  const messages = apply(request.history.messages, edits).concat(unread);
  const fold = edits.find((edit) => edit.kind === "fold")?.messages[0];
  const markers = request.can.setLifetime &&
    !request.profile.tariff.anyPrefix && { markers: placeMarkers(messages, fold) };
  return {
    messages,
    estimatedTokens: report.viewTokens,
    report,
    ...(cache && { cache: { ...cache, ...markers } }),
    ...(clearing && { clearing }),
  };
}

/** Adds to `faults` why the store could not be used. The plan then evicts nothing new. */
async function planAndSave(assembler: Assembler, session: LiveSession, request: PlanRequest, faults: string[]) {
  const { book } = assembler;
  for (let attempt = 1; faults.length === 0; attempt += 1) {
    const planned = await plan(request, session, { book, storeIsUp: true });
    for (const key of planned.unshrinkable) session.unshrinkable.add(key);
    try {
      if (
        planned.entries.length === 0 ||
        (await session.appendIfCurrent(planned.entries, planned.items, planned.keysInView))
      ) {
        session.unsavedDrops.clear();
        return planned;
      }
      if (attempt === ATTEMPTS) faults.push("Other processes keep writing to this session.");
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  return replay(assembler, session, request);
}

/** A plan of the decisions that were saved before, and no others. */
async function replay({ book }: Assembler, session: LiveSession, request: PlanRequest) {
  const planned = await plan(request, session, { book, storeIsUp: false });
  // Invalid thinking would fail the request, so it goes even though that cannot be recorded yet.
  for (const key of planned.entries.flatMap((entry) => (entry.kind === "sweep" ? entry.droppedThinking : []))) {
    session.unsavedDrops.add(key);
    session.decided.droppedThinking.add(key);
  }
  return planned;
}

/** What goes out when the engine itself fails: the history as it came. */
export function passThrough<M extends Message>(
  { messages, tokenBudget }: AssembleRequest<M>,
  warning: string,
): Assembled<M> {
  const tokens = messages
    .flatMap(blocksOf)
    .reduce((sum, block) => sum + (isText(block) ? estimateTokens(block.text) : 0), 0);
  return {
    messages: [...messages],
    estimatedTokens: tokens,
    report: {
      waiting: { reason: "engine-fault", detail: warning },
      originalTokens: tokens,
      viewTokens: tokens,
      byType: {},
      cold: {},
      due: { items: 0, tokens: 0 },
      rehydrated: [],
      overBudget: tokens > (tokenBudget ?? Infinity),
      observed: false,
      warnings: [warning],
    },
  };
}
