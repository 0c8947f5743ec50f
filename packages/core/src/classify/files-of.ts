import { startOf } from "../text.ts";
import type { CallInfo } from "./describe-call.ts";

const COMMAND_SAMPLE_CHARS = 600;
const PATCH_TARGET = /^\*\*\* (?:Update|Add|Delete) File: (.{1,400})$/gm;
const FILE_WORD = /^[\w@~./-]*[\w-]\.[A-Za-z]\w{0,9}$/;

const known = new WeakMap<CallInfo, string[]>();

function find({ kind, path, command, arguments: args }: CallInfo): string[] {
  if (command)
    return startOf(command, COMMAND_SAMPLE_CHARS)
      .split(/[\s'"|;&<>()=:]+/)
      .filter((word) => FILE_WORD.test(word));
  if (path) return [path];
  const patch = args.input ?? args.patch;
  if (kind !== "edit" || typeof patch !== "string") return [];
  return [...patch.matchAll(PATCH_TARGET)].map(([, target = ""]) => target);
}

/** The files that a call names. */
export function filesOf(call: CallInfo): string[] {
  const files = known.get(call) ?? find(call);
  known.set(call, files);
  return files;
}

/** One call names a file from the root and the next from the project, so files are matched by their name. */
export const fileName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
