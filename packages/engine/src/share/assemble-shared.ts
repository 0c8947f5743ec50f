import { type Assembled, type AssembleRequest, messageOf } from "@contextclaw/core";
import { type Assembler, assemble } from "../assemble.ts";
import type { LiveSession } from "../sessions.ts";
import { OPENING_ANCHOR, openingIn, withOpening } from "./opening.ts";
import { placeIndex, waitingIn } from "./place-index.ts";
import type { Registry } from "./registry.ts";

/** `assemble`, with the indexes that other agents have shared. */
export async function assembleShared(
  assembler: Assembler,
  registry: Registry,
  session: LiveSession,
  request: AssembleRequest,
): Promise<Assembled> {
  const { context, sessions } = assembler;
  const active = request.canRecall !== false && !context.settings.observe;
  const openingOf = () => (active ? session.decided.inserts.get(OPENING_ANCHOR) : undefined);
  const line = openingIn(request.messages);
  let own = request;

  const assembled = await assemble(assembler, session, async (storeIsUp) => {
    if (line && openingOf()) own = { ...own, messages: own.messages.filter((message) => message !== line) };
    if (active && storeIsUp && waitingIn(session.entries).length > 0) {
      await placeIndex(session, own, sessions.scansOf(session.id), request.now ?? context.clock()).catch((error) =>
        context.warn(`The index of shared items waits for a later turn: ${messageOf(error)}`),
      );
    }
    const taken = openingOf()?.tokens;
    return taken && own.tokenBudget ? { ...own, tokenBudget: Math.max(0, own.tokenBudget - taken) } : own;
  });
  registry.assembled(session, own.messages);

  const opening = openingOf();
  if (!opening) return assembled;
  return {
    messages: withOpening(
      assembled.messages,
      session.decided,
      own === request ? undefined : line,
      request.recallToolName,
    ),
    estimatedTokens: assembled.estimatedTokens + opening.tokens,
    report: { ...assembled.report, viewTokens: assembled.report.viewTokens + opening.tokens },
  };
}
