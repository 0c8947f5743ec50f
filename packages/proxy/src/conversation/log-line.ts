import type { Report } from "@contextclaw/core";
import type { Reply } from "../meter-reply.ts";

const count = (value: number): string => value.toLocaleString("en-US");

function describeUsage({ usage, api }: Reply): string {
  if (!usage) {
    const hint = api === "openai-completions" ? " (a stream has it only with stream_options.include_usage)" : "";
    return `no usage in the reply${hint}`;
  }
  const { input, cacheRead, cacheWrite, output } = usage;
  return `${count(input + cacheRead + cacheWrite)} tokens in (${count(cacheRead)} from cache), ${count(output)} out`;
}

/** One call, for the log. It holds no text of the conversation. */
export function logLine(reply: Reply, report: Report | undefined): string {
  const line = `${reply.model ?? "unnamed model"}, ${describeUsage(reply)}`;
  if (!report?.sweep) return line;
  const { items, tokensSaved, reason } = report.sweep;
  const verb = report.observed ? "would have evicted" : "evicted";
  return `${line}; ${verb} ${items} ${items === 1 ? "item" : "items"}, about ${count(tokensSaved)} tokens (${reason})`;
}
