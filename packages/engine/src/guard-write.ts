import {
  describeCall,
  namesReplacedText,
  RECALL_TOOL_NAME,
  stubPointer,
  type ToolCall,
  visitLeaves,
  type WriteVerdict,
} from "@contextclaw/core";
import type { Store } from "@contextclaw/store";

const MARKER = /\[contextclaw(?:(?!\[contextclaw)[^\n]){0,400}?(cc_[0-9a-f]{12})/g;
const WRITES_FROM_SHELL =
  /<<|(?<![\d&])>(?!&|\s*\/dev\/null)|\btee\b|\b(?:sed|perl)\s+(?:-\w{0,4}\s+){0,3}(?:-\w{0,4}i|--in-place)|\bwrite\w{0,12}\(/;
const WRITES_FROM_CODE = /\b(write|edit|apply_patch|exec)\(/;
const MAX_LOOKUPS = 50;

/** The pointers of the markers that a call would write. Taking a marker out of a file is allowed. */
function markersWritten(call: Pick<ToolCall, "name" | "arguments">): Set<string> {
  const { kind, path: file, command, arguments: args } = describeCall(call);
  const writes =
    kind === "write" ||
    kind === "edit" ||
    // A tool that is not known, and takes a file and text, is taken to write.
    (kind === "other" && file !== undefined) ||
    (command !== undefined && WRITES_FROM_SHELL.test(command)) ||
    (typeof args.code === "string" && WRITES_FROM_CODE.test(args.code));
  const ids = new Set<string>();
  visitLeaves(call.arguments, (leaf, path) => {
    if (typeof leaf !== "string" || !leaf.includes("[contextclaw") || namesReplacedText(path)) return;
    // An argument that is a stub was copied from an evicted one, whatever the tool.
    if (!writes && (kind === "recall" || kind === "search" || !stubPointer(leaf))) return;
    const added = /^(\*\*\* |@@ )/m.test(leaf) && kind === "edit" ? leaf.replace(/^[- ].*/gm, "") : leaf;
    for (const [, id = ""] of added.matchAll(MARKER)) ids.add(id);
  });
  return ids;
}

export async function guardWrite(
  store: Store,
  sessionId: string,
  call: Pick<ToolCall, "name" | "arguments">,
): Promise<WriteVerdict> {
  for (const id of [...markersWritten(call)].slice(0, MAX_LOOKUPS)) {
    // A marker that cannot be checked is taken to be live: a refusal can be mended, an overwritten file cannot.
    const lookup = await store.readItem(sessionId, id).catch(() => undefined);
    if (lookup?.state === "unknown") continue;
    const message = `Refused: this call holds the ContextClaw marker for ${id}, which only stands for omitted text. Get that text with ${RECALL_TOOL_NAME} (id "${id}") or by reading the file, then call again with the real content.`;
    return { allowed: false, message };
  }
  return { allowed: true };
}
