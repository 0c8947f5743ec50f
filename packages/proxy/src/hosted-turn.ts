import type { AssembleRequest, Engine, Message, ModelOverrides } from "@contextclaw/core";
import { readModelRequest, readWireHistory } from "@contextclaw/wire";
import { assembleCall } from "./assemble-call.ts";
import { replyKeys } from "./conversation/fingerprint.ts";
import type { ModelCall, Prepared } from "./serve.ts";

export interface HostedTurnOptions {
  engine(): Promise<Engine>;
  /** What the host told the engine at the start of the turn. */
  request: Pick<AssembleRequest, "sessionId" | "model" | "provider" | "tariff" | "tokenBudget" | "writeGuard">;
  models?: ModelOverrides;
  /** Whether the host wrote this user message. Taken for the user's, it would make every step the start of a turn. */
  isHostNote(message: Message): boolean;
}

const markOf = (reply: Message): string => replyKeys("", reply).exact;

/**
 * Sweeps between the steps of one turn, for a host that runs the engine only at its start. It uses the host's own
 * session, so the host's recall tool redeems the pointers and its next turn replays the decisions. Admitting results
 * and recording usage stay the host's work.
 */
export function hostedTurn(options: HostedTurnOptions): (call: ModelCall) => Promise<Prepared> {
  const replies = new Map<string, Pick<Message, "timestamp" | "usage" | "model">>();
  let refusesClearing = false;
  return async ({ protocol, text, mask }) => {
    const request = readModelRequest(protocol, text, mask);
    if (request.partial || !request.recallTool) return { text };
    const history = readWireHistory(protocol, request.natives);
    for (const message of history.messages) {
      if (message.role === "user" && options.isHostNote(message)) message.role = "custom";
      if (message.role === "assistant") Object.assign(message, replies.get(markOf(message)));
    }
    const now = Date.now();
    const asked = { ...options.request, now, can: { clear: !refusesClearing }, recallToolName: request.recallTool };
    const assembled = await assembleCall(await options.engine(), { request, history, asked, models: options.models });
    return {
      ...assembled,
      text: assembled.text ?? text,
      onOnlyPlain() {
        refusesClearing = true;
      },
      onReply: (reply) =>
        reply && replies.set(markOf(reply), { timestamp: now, usage: reply.usage, model: options.request.model }),
    };
  };
}
