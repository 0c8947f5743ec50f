import {
  type CallInfo,
  codeOf,
  describeCall,
  isReplacedText,
  PATCH,
  RECALL_TOOL_NAME,
  stubPointer,
  type ToolCall,
  toolNames,
  visitLeaves,
  type WriteVerdict,
} from "@contextclaw/core";
import type { Store } from "@contextclaw/store";

const MARKER = /\[contextclaw(?:(?!\[contextclaw)[^\n]){0,400}?(cc_[0-9a-f]{12})/g;
const WRITES_FROM_SHELL =
  /<<|(?<![\d&])>(?!&|\s*\/dev\/null)|\btee\b|\b(?:sed|perl)\s+(?:-\w{0,4}\s+){0,3}(?:-\w{0,4}i|--in-place)|\bwrite\w{0,12}\(/;
/** Code Mode is OpenClaw's, so its scripts call OpenClaw's tools. */
const WRITING_TOOLS = toolNames(({ kind }) => kind === "write" || kind === "edit" || kind === "shell", "openclaw");
const WRITES_FROM_CODE = new RegExp(`\\b(${WRITING_TOOLS.join("|")})\\(`);
const MAX_LOOKUPS = 50;

function mayWrite(call: CallInfo): boolean {
  const { kind, path, command = "" } = call;
  // An unknown tool that takes a file may well write to it.
  if (kind === "write" || kind === "edit" || (kind === "other" && path !== undefined)) return true;
  return WRITES_FROM_SHELL.test(command) || WRITES_FROM_CODE.test(codeOf(call) ?? "");
}

/** The pointers of the markers that a call would write. Taking a marker out of a file is allowed. */
function markersWritten(call: Pick<ToolCall, "name" | "arguments">): Set<string> {
  const info = describeCall(call);
  const { kind } = info;
  const writes = mayWrite(info);
  const ids = new Set<string>();
  visitLeaves(call.arguments, (leaf, path) => {
    if (typeof leaf !== "string" || !leaf.includes("[contextclaw") || isReplacedText(info, path.at(-1))) return;
    // An argument that is a stub was copied from an evicted one, whatever the tool.
    if (!writes && (kind === "recall" || kind === "search" || !stubPointer(leaf))) return;
    const added = kind === "edit" && PATCH.header.test(leaf) ? leaf.replace(PATCH.existingLine, "") : leaf;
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
