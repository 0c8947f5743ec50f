/** Compresses the commands' output inside what a Code Mode script returns. All around it keeps its bytes. */
import type { StoredItem } from "../pointer.ts";
import { type CallInfo, partsOf } from "../tools/describe-call.ts";
import { runsIn } from "../tools/envelope.ts";
import { contentOf } from "../tools/unwrap-result.ts";
import { type ShrinkRequest, shrink } from "./shrink.ts";

/** An output that a script printed as JSON is escaped twice. */
const MOST_ESCAPES = 3;

/**
 * The commands of a script as one line, whose rules then hold for the output of each. Undefined if it runs none, or one
 * that it puts together as it runs.
 */
export function commandsOfScript(call: CallInfo): string | undefined {
  const runs = partsOf(call).filter(({ kind, shows }) => kind === "shell" || shows === "tool-cmd-output");
  return runs.length > 0 && runs.every(({ command }) => command)
    ? runs.map(({ command }) => command).join("\n")
    : undefined;
}

/** A bare text is taken for a command's output only where the script can have made nothing else of it. */
function outputsIn(call: CallInfo, text: string): { output: string; succeeded: boolean }[] {
  const content = contentOf(text);
  const runs = runsIn(content).map(({ output, exitCode }) => ({ output, succeeded: exitCode === 0 }));
  const isAllOutput = call.kind === "shell" && call.script?.isVerbatim === true;
  const bare = (isAllOutput ? [content].flat() : []).filter((each) => typeof each === "string");
  // Only OpenClaw writes a failure's exit code into the output itself.
  return [...runs, ...bare.map((output) => ({ output, succeeded: text.startsWith("{") }))];
}

function replaceEscaped(text: string, before: string, after: string): string {
  let [from, to] = [before, after];
  for (let escapes = 0; escapes <= MOST_ESCAPES; escapes += 1) {
    // Without its quotes, it could match inside a file that the script returns too.
    if (escapes === 0 ? text.endsWith(from) : text.includes(from)) return text.replace(from, () => to);
    [from, to] = [from, to].map((each) =>
      escapes === 0 ? JSON.stringify(each) : JSON.stringify(each).slice(1, -1),
    ) as [string, string];
  }
  return text;
}

/** `request.output` is the script's whole result. */
export async function shrinkScript(
  call: CallInfo,
  request: ShrinkRequest,
): Promise<{ text: string; items: StoredItem[] }> {
  const shrunk = { text: request.output, items: [] as StoredItem[] };
  for (const run of outputsIn(call, request.output)) {
    const shorter = await shrink({ ...request, ...run });
    const text = shorter ? replaceEscaped(shrunk.text, run.output, shorter.text) : shrunk.text;
    if (shorter?.item && text !== shrunk.text) shrunk.items.push(shorter.item);
    shrunk.text = text;
  }
  return shrunk;
}
