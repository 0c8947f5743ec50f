import { anthropic } from "./anthropic.ts";
import { chat } from "./chat.ts";
import type { Protocol } from "./protocol.ts";
import { responses } from "./responses.ts";

export const protocolFor = (method: string | undefined, path: string): Protocol | undefined =>
  method === "POST" ? [anthropic, chat, responses].find((protocol) => protocol.path.test(path)) : undefined;
