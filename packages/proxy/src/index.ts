export { digest } from "./conversation/fingerprint.ts";
export { hostedTurn, keepSystemPrompt } from "./hosted-turn.ts";
export { parseUpstream } from "./http/upstream.ts";
export type { Reply } from "./meter-reply.ts";
export { GUARD_PATH, HEALTH_PATH, type Health, IN_TURN_HEALTH_PATH } from "./own-paths.ts";
export { RECALL_RECEIPT } from "./recall-receipt.ts";
export { type ModelCall, type Prepared, type RunningProxy, serve } from "./serve.ts";
export { type ProxyOptions, startProxy, type UpstreamAddress } from "./start-proxy.ts";
