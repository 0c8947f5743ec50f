import { describeCall, RECALL_TOOL_NAME, type ToolCall, textsWritten, type WriteVerdict } from "@contextclaw/core";
import type { Store } from "@contextclaw/store";

const MARKER = /\[contextclaw(?:(?!\[contextclaw)[^\n]){0,400}?(cc_[0-9a-f]{12})/g;
const MAX_LOOKUPS = 200;

export async function guardWrite(
  store: Store,
  sessionId: string,
  call: Pick<ToolCall, "name" | "arguments">,
): Promise<WriteVerdict> {
  const markers = textsWritten(describeCall(call)).flatMap((text) =>
    Array.from(text.matchAll(MARKER), ([, id = ""]) => id),
  );
  for (const id of [...new Set(markers)].slice(0, MAX_LOOKUPS)) {
    // A marker that cannot be checked is taken to be live: a refusal can be mended, an overwritten file cannot.
    const lookup = await store.readItem(sessionId, id).catch(() => undefined);
    if (lookup?.state === "unknown") continue;
    const message = `Refused: this call holds the ContextClaw marker for ${id}, which only stands for omitted text. Get that text with ${RECALL_TOOL_NAME} (id "${id}") or by reading the file, then call again with the real content.`;
    return { allowed: false, message };
  }
  return { allowed: true };
}
