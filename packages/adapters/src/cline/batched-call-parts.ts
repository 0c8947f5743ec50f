import { isRecord } from "@contextclaw/core/text";
import type { Path } from "../write-back/apply-edits.ts";
import { callPart, type Part } from "../write-back/parts.ts";
import type { CallPiece } from "./cline-types.ts";

/** The argument that lists a tool's operations, and what an entry is if it is a bare string. */
const BATCHES = new Map([
  ["read_files", { list: "files", single: "path" }],
  ["run_commands", { list: "commands", single: "command" }],
  ["search_codebase", { list: "queries", single: "query" }],
  ["fetch_web_content", { list: "requests", single: "url" }],
]);

/**
 * Cline's tools read several files or run several commands in one call. The engine is shown one call for each, so
 * that every file and command has its own age, digest and pointer. Calls that share an id pair up with results in order.
 */
export function batchedCallParts({ toolCallId: id, toolName: name, input }: CallPiece, path: Path): Part[] | undefined {
  const batch = BATCHES.get(name);
  const entries = batch && isRecord(input) ? input[batch.list] : undefined;
  if (!batch || !Array.isArray(entries) || entries.length === 0) return undefined;
  return entries.map((entry, at) => {
    const paths = [[...path, "input", batch.list, at]];
    if (isRecord(entry)) return callPart({ id, name, arguments: entry }, paths);
    return callPart({ id, name, arguments: { [batch.single]: entry } }, paths, (changed) => changed[batch.single]);
  });
}
