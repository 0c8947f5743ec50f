/** The texts that a call may put somewhere: into a file, a page, a database or a running program. In doubt, it may. */

import { stubPointer } from "../pointer.ts";
import { onlyReads } from "../shell/programs.ts";
import { PLAN_TOOL, TALKING_TOOL } from "./conventions.ts";
import { type CallInfo, isReplacedText, partsOf } from "./describe-call.ts";
import { soundsLikeLooking } from "./effects.ts";
import { commandsOf } from "./files.ts";
import { PATCH } from "./host-text.ts";

/** Without recursion, so that no depth hides a text or overflows the stack. */
function textsOf(args: object): [key: string, text: string][] {
  const [texts, seen] = [[] as [string, string][], new Set<object>([args])];
  for (const holder of seen)
    for (const [key, value] of Object.entries(holder)) {
      if (typeof value === "string") texts.push([key, value]);
      else if (typeof value === "object" && value !== null && !ArrayBuffer.isView(value)) seen.add(value);
    }
  return texts;
}

function writtenBy(call: CallInfo): string[] {
  const { kind, tool, command, script, fields, holds } = call;
  const added = (text: string) =>
    kind === "edit" && PATCH.header.test(text) ? text.replace(PATCH.existingLine, "") : text;
  if (kind === "recall" || ((kind === "read" || kind === "search") && soundsLikeLooking(tool))) return [];
  if (command && commandsOf(call)?.every(onlyReads)) return [];
  // Taking a text out of a file is no write of it.
  const given = textsOf(call.arguments).flatMap(([key, text]) => {
    if (isReplacedText(call, key)) return [];
    return key === "diff" || fields.patch.includes(key) ? added(text) : text;
  });
  const texts = script?.isExact === false ? [...given, ...script.texts.map(added)] : given;
  // The agent may speak of a marker to a person or another agent. A text that is a stub was copied from an evicted one.
  const talks = holds === "report" || holds === "answers" || TALKING_TOOL.test(tool) || PLAN_TOOL.test(tool);
  return talks && call.path === undefined ? texts.filter(stubPointer) : texts;
}

export const textsWritten = (call: CallInfo): string[] => partsOf(call).flatMap(writtenBy);
