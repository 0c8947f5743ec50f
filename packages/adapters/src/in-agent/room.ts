/** How much of a model's window a history may take: in a step, and in the request for its summary. */
import {
  blocksOf,
  CAUTIOUS_CHARS_PER_TOKEN,
  type Message,
  omittedFrom,
  RECALL_TOOL_NAME,
  textOf,
  USUAL_WINDOW,
} from "@contextclaw/core";
import { type Dialect, project } from "@contextclaw/wire";

/** For the system prompt and the tools, which an extension is not shown in full. */
const PREFIX_TOKENS = 15_000;
const SUMMARY_SHARE = 0.6;
/** pi and OpenCode both show their summariser this much of each tool result. */
const RESULT_CHARS = 2000;

/** `compactsAt` is the size of request at which the agent compacts, or 0 if that is not known. */
export const historyBudget = (compactsAt: number): number | undefined =>
  compactsAt > 0 ? Math.ceil(Math.max(compactsAt / 2, compactsAt - PREFIX_TOKENS)) : undefined;

const charsOf = (messages: Message[]): number =>
  messages.reduce((sum, message) => {
    const { length } = JSON.stringify(blocksOf(message), (key, value) => (/^data$|Signature$/.test(key) ? "" : value));
    return sum + (message.role === "toolResult" ? Math.min(length, RESULT_CHARS) : length);
  }, 0);

/**
 * What the agent's summariser should read: the history as it is, if that fits. Folds can have let it grow to several
 * windows, and then it is the user's words whole, and a record of all else in which long texts show their two ends.
 */
export function forSummary<N>(natives: N[], dialect: Dialect<N>, window: number | undefined): N[] {
  const room = (window || USUAL_WINDOW) * SUMMARY_SHARE * CAUTIOUS_CHARS_PER_TOKEN;
  const { messages, writeBack } = project(natives, dialect);
  if (charsOf(messages) <= room) return natives;
  const whole = messages.filter(({ role, summary }) => role === "user" || summary !== undefined);
  // The oldest go first, into the record.
  for (let chars = charsOf(whole); chars > room * 0.75; ) chars -= charsOf(whole.splice(0, 1));
  const [, record] = omittedFrom(whole, messages, (room - charsOf(whole)) / CAUTIOUS_CHARS_PER_TOKEN, RECALL_TOOL_NAME);
  // As a result it would be cut short. The summariser gets the whole conversation as one quoted text.
  const told = record ? [{ role: "assistant", content: [{ type: "text", text: textOf(record) }] }] : [];
  return writeBack([...whole, ...told]);
}
