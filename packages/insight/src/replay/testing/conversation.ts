import { prepareStretch } from "../stretch.ts";
import { TARIFFS } from "../tariffs.ts";

export const tariff = TARIFFS["cache-5m"];

/** One token per "#", so that a test can work out a bill by hand. */
const countHashes = (text) => text.split("#").length - 1;
export const tokens = (count) => "#".repeat(count);

export const user = (text, timestamp = 1) => ({ role: "user", content: text, timestamp });
export const say = (text, extra = {}) => ({ role: "assistant", content: [{ type: "text", text }], ...extra });

let serial = 0;
export function exchange(name, args, text, timestamp = 1) {
  const id = `call_${++serial}`;
  return [
    { role: "assistant", content: [{ type: "toolCall", id, name, arguments: args }] },
    { role: "toolResult", toolCallId: id, toolName: name, content: [{ type: "text", text }], timestamp },
  ];
}

export const stretchOf = (messages, cause = "start") => prepareStretch({ messages, cause }, countHashes);
