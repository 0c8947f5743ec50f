/** A session with the usage that Anthropic would have billed, by a cache that shares no code with the replay. */
import { estimateTokens, textOf } from "@contextclaw/core";
import { fileText, MINUTE, MODEL, START, sessionOf } from "./transcripts.ts";

const PRICES = { input: 3, cacheRead: 0.3, cacheWrite: 3.75, cacheWrite1h: 6, output: 15 };

/**
 * Each turn is `{ after, prompt, tool, lines, model }`, with `after` in minutes. `scale` is the provider's tokens
 * for each estimated one, and `hidden` what each reply adds to the history unseen.
 */
export function liveSession(turns, { fixed = 10_000, minutes = 5, scale = 1.3, hidden = 0, ...head } = {}) {
  const messages = [];
  let [now, size, bill] = [START, fixed, 0];
  let cached = { at: -Infinity, size: 0, model: MODEL };
  const add = (message) => {
    messages.push({ ...message, timestamp: now });
    size += Math.round(scale * estimateTokens(textOf(message))) + 4;
  };
  function answer(content, model) {
    const cacheRead = now - cached.at < minutes * MINUTE && cached.model === model ? cached.size : 0;
    const fresh = size - cacheRead;
    const bucket = { 0: "input", 5: "cacheWrite", 60: "cacheWrite1h" }[minutes];
    const usage = { input: 0, cacheRead, cacheWrite: minutes ? fresh : 0, output: 50, [bucket]: fresh };
    bill += (cacheRead * PRICES.cacheRead + fresh * PRICES[bucket] + 50 * PRICES.output) / 1e6;
    cached = { at: now, size, model };
    add({ role: "assistant", model, content, usage });
    size += hidden;
    now += 5000;
  }
  for (const [at, { after = 1, prompt = `Task ${at}`, tool = "read", lines = 60, model = MODEL }] of turns.entries()) {
    now += after * MINUTE;
    add({ role: "user", content: prompt });
    if (lines > 0) {
      answer([{ type: "toolCall", id: `c${at}`, name: tool, arguments: { path: `src/${at}` } }], model);
      const content = [{ type: "text", text: fileText(lines, `part${at}_`) }];
      add({ role: "toolResult", toolCallId: `c${at}`, toolName: tool, content });
    }
    answer([{ type: "text", text: "Done." }], model);
  }
  return { session: { ...sessionOf(messages), ...head }, bill };
}

export const turns = (count, each = {}) => Array.from({ length: count }, () => each);
