import {
  type AssembleRequest,
  type Engine,
  hasExpired,
  type Message,
  type ModelOverrides,
  type ModelProfile,
} from "@contextclaw/core";
import { abilitiesOf, readModelRequest, readWireHistory, withCachePlan } from "@contextclaw/wire";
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
  let refusesMore = false;
  return async ({ protocol, purpose, path, text, mask, onSubscription }) => {
    if (purpose !== "reply") return { text };
    const request = readModelRequest(protocol, text, mask, path);
    if (request.partial || !request.recallTool) return { text };
    const history = readWireHistory(protocol, request.natives);
    for (const message of history.messages) {
      if (message.role === "user" && options.isHostNote(message)) message.role = "custom";
      if (message.role === "assistant") Object.assign(message, replies.get(markOf(message)));
    }
    const now = Date.now();
    const can = { clear: !refusesMore, setLifetime: !refusesMore && !onSubscription };
    const asked = { ...options.request, now, can, recallToolName: request.recallTool };
    const assembled = await assembleCall(await options.engine(), { request, history, asked, models: options.models });
    return {
      ...assembled,
      text: assembled.text ?? text,
      onOnlyPlain() {
        refusesMore = true;
      },
      onReply: (reply) =>
        reply && replies.set(markOf(reply), { timestamp: now, usage: reply.usage, model: options.request.model }),
    };
  };
}

/** For a kind of turn that comes every `periodMs`, each time with other messages: the long lifetime, if only that lasts. */
export function keepSystemPrompt(call: ModelCall, profile: ModelProfile, periodMs: number): Prepared {
  const { protocol, path, text, mask, onSubscription } = call;
  const { longCache } = profile.tariff;
  const request = readModelRequest(protocol, text, mask, path);
  const helps = longCache && hasExpired(profile.tariff, periodMs) && !hasExpired(longCache, periodMs);
  if (!helps || onSubscription || !abilitiesOf(protocol, request.body, profile).setLifetime) return { text };
  const body = withCachePlan(protocol, request.body, profile, { systemTtlMs: longCache.ttlMs, markers: [] });
  return { text: request.print(body) ?? text, plainText: () => text };
}
