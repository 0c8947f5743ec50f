import { RECALL_TOOL } from "@contextclaw/core";
import { openStore, type Store } from "@contextclaw/store";
import { objectOf } from "@contextclaw/wire";
import { noteSession } from "../agent-run.ts";
import type { Prepared } from "../bridge.ts";
import { AGENT_ADDITION, openResident, type Resident } from "../in-agent/resident.ts";
import { forSummary, historyBudget } from "../in-agent/room.ts";
import { cacheOptions, carryOut, usesSubscription } from "./cache.ts";
import { piDialect } from "./dialect.ts";
import { followFork } from "./follow-fork.ts";
import type { PiApi, PiContext, PiEvents, PiMessage } from "./pi-types.ts";

/** By default, pi compacts when less than this is left of the window. */
const RESERVE_TOKENS = 16_384;
const ROLL_CALL = "contextclaw:roll-call";

/** What pi keeps off the disk (`--no-session`), so do we. */
let memory: Store | undefined;

/** False if another copy has been loaded, such as an installed one beside that of `contextclaw run`. */
function isFirst(pi: PiApi): boolean {
  const copies: true[] = [];
  pi.events.emit(ROLL_CALL, copies);
  if (copies.length > 0) return false;
  pi.on(
    "session_shutdown",
    pi.events.on(ROLL_CALL, (others) => (others as true[]).push(true)),
  );
  return true;
}

async function open(context: PiContext): Promise<Resident> {
  const { hasUI, ui, sessionManager } = context;
  const tell = (message: string) => (hasUI ? ui.notify(message, "warning") : console.error(message));
  if (!sessionManager.getSessionFile()) memory ??= openStore({ store: "memory" });
  const resident = await openResident(tell, sessionManager.getSessionFile() ? undefined : memory);
  await resident.attempt("A fork did not get its pointers", () => followFork(resident.store, sessionManager));
  return resident;
}

/** The extension. pi calls it anew for each session that it opens. */
export default function contextClaw(pi: PiApi): void {
  if (!isFirst(pi)) return;
  let opened: Promise<Resident> | undefined;
  let planned: Omit<Prepared<PiMessage>, "messages"> | undefined;
  let sentSubscription = false;
  const residentOf = (context: PiContext) => (opened ??= open(context));
  const canRecall = () => pi.getActiveTools().includes(RECALL_TOOL.name);

  function on<E extends keyof PiEvents>(
    name: E,
    handle: (event: PiEvents[E], resident: Resident, sessionId: string, context: PiContext) => Promise<unknown>,
  ): void {
    pi.on(name, async (event, context) => {
      const resident = await residentOf(context);
      const sessionId = context.sessionManager.getSessionId();
      return resident.attempt("ContextClaw stood aside", () => handle(event, resident, sessionId, context));
    });
  }

  pi.registerTool({
    ...RECALL_TOOL,
    label: "Recall",
    async execute(_id, input, _signal, _onUpdate, context) {
      const answer = await (await residentOf(context)).recall(context.sessionManager.getSessionId(), input);
      return { ...answer, details: {} };
    },
  });
  pi.on("session_start", (_event, context) => residentOf(context));
  pi.on("session_shutdown", async () => (await opened)?.close());

  on("before_agent_start", async ({ systemPromptOptions }, { settings }) => {
    if (canRecall() && !settings.observe) systemPromptOptions.sections.contextclaw = AGENT_ADDITION;
  });

  // After a change in the plain `context` event, pi would move its later system messages to the start of the history.
  on("context_with_system", async ({ messages }, resident, sessionId, context) => {
    const { model, sessionManager, modelRegistry } = context;
    const warmed = sessionManager.getBranch().findLast(({ kind }) => kind === "cache_warm");
    const onSubscription = sentSubscription || (model !== undefined && modelRegistry.isUsingOAuth(model));
    planned = undefined;
    const { messages: view, ...plan } = await resident.prepare({
      sessionId,
      messages,
      dialect: piDialect(messages, warmed && Date.parse(warmed.timestamp)),
      model: model?.id,
      provider: model?.provider,
      prefix: JSON.stringify([context.getSystemPrompt(), pi.getActiveTools()]),
      tokenBudget: historyBudget((model?.contextWindow ?? 0) - RESERVE_TOKENS),
      ...(model && cacheOptions(model, onSubscription, resident.settings.models)),
      canRecall: canRecall(),
      writeGuard: true,
      imageResults: true,
    });
    planned = plan;
    await resident.attempt("The run's cost will lack a session", async () => {
      noteSession({ id: sessionId, file: sessionManager.getSessionFile(), onSubscription });
    });
    return { messages: view };
  });

  on("before_provider_request", async (event) => {
    const payload = objectOf(event.payload);
    sentSubscription = usesSubscription(payload);
    if (sentSubscription) planned = undefined;
    // A request without tools asks for a summary.
    return planned && payload.tools ? carryOut(payload, planned) : undefined;
  });
  // pi does not know of the longer lifetime, and would pay to refresh a cache that needs none.
  pi.on("cache_warming_decision", () => (planned?.cache?.ttlMs ? { action: "stop" } : undefined));

  on("tool_call", async ({ toolName: name, input }, resident, sessionId) => {
    const reason = await resident.refusal(sessionId, { name, arguments: input });
    return reason ? { block: true, reason } : undefined;
  });

  on("tool_result", async (event, resident, sessionId) => {
    const { toolCallId, toolName, input, content, isError, structuredContent } = event;
    // A script computes with what its own calls return.
    if (event.parentToolCallId) return undefined;
    const result: PiMessage = { role: "toolResult", toolCallId, toolName, content, isError };
    const calls = [{ id: toolCallId, name: toolName, arguments: input }];
    const admitted = await resident.admit({ sessionId, calls, result, dialect: piDialect(), canRecall: canRecall() });
    return admitted === result ? undefined : { content: admitted.content, structuredContent };
  });

  on("session_before_compact", async ({ preparation }, resident, sessionId, { model }) => {
    if (resident.settings.observe || !canRecall()) return;
    const { messagesToSummarize: earlier, turnPrefixMessages: turn } = preparation;
    await resident.keep(sessionId, [...earlier, ...turn], piDialect());
    preparation.messagesToSummarize = forSummary(earlier, piDialect(), model?.contextWindow);
    preparation.turnPrefixMessages = forSummary(turn, piDialect(), model?.contextWindow);
  });
}
