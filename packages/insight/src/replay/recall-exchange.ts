import { blocksOf, isToolCall, type Message, pointersIn, RECALL_TOOL_NAME, type ToolCall } from "@contextclaw/core";
import type { Gauge } from "./gauge.ts";
import type { Need } from "./stretch.ts";

/**
 * The originals that the model must fetch before it can make its reply, because the view no longer shows what it
 * copied.
 */
export function missingSources(needs: readonly Need[], view: readonly Message[], gauge: Gauge): Message[] {
  if (needs.length === 0) return [];
  const shown = new Set(view.map(gauge));
  const missing: Message[] = [];
  for (const { fact, source } of needs) {
    if (shown.has(gauge(source)) || view.findLast((message) => gauge(message).text.includes(fact))) continue;
    missing.push(source);
    shown.add(gauge(source));
  }
  return missing;
}

function pointerTo(source: Message, view: readonly Message[], gauge: Gauge): string | undefined {
  const callId = (message: Message) => message.toolCallId ?? blocksOf(message).find(isToolCall)?.id;
  const stub = view.findLast(
    (message) =>
      message.role === source.role && (callId(message) ?? message.timestamp) === (callId(source) ?? source.timestamp),
  );
  return stub && pointersIn(gauge(stub).text)[0];
}

/** One more round trip that brings the sources back whole. Under a baseline, it stands for running the tools again. */
export function recallExchange(
  sources: readonly Message[],
  { view, gauge, serial, now }: { view: readonly Message[]; gauge: Gauge; serial: number; now: number },
): [call: Message, result: Message] {
  const id = sources.map((source) => pointerTo(source, view, gauge)).find(Boolean);
  const call: ToolCall = { type: "toolCall", id: `replayed_${serial}`, name: RECALL_TOOL_NAME, arguments: { id } };
  const text = sources.map((source) => gauge(source).text).join("\n");
  return [
    { role: "assistant", content: [call], timestamp: now },
    { role: "toolResult", toolCallId: call.id, toolName: call.name, content: [{ type: "text", text }], timestamp: now },
  ];
}
