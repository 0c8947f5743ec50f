/** Which files a call names, shows and changes, and what makes two calls the same call in the same place. */
import { everyCommand, pathFrom, type SimpleCommand } from "../shell/every-command.ts";
import { filesPrinted, filesWritten, printsWholeFiles, VIEWERS } from "../shell/programs.ts";
import { startOf } from "../text.ts";
import { MANNER_FIELD, POSSIBLE_RANGE_FIELD, serverOf } from "./conventions.ts";
import { type CallInfo, partsOf, readsWholeFile, textArgument } from "./describe-call.ts";
import { PATCH } from "./host-text.ts";

/** Every request asks again. */
function remembered<T>(find: (call: CallInfo) => T): (call: CallInfo) => T {
  const known = new WeakMap<CallInfo, { value: T }>();
  return (call) => {
    const found = known.get(call) ?? { value: find(call) };
    known.set(call, found);
    return found.value;
  };
}

/** Undefined for a command line that cannot be read. */
export const commandsOf = remembered(({ command }): SimpleCommand[] | undefined =>
  command ? everyCommand(command) : [],
);

const COMMAND_SAMPLE_CHARS = 600;
const FILE_WORD = /^[\p{L}\p{M}\p{N}_@~./-]*[\p{L}\p{M}\p{N}_-]\.[A-Za-z]\w{0,9}$/u;
const fileWordsIn = (text: string): string[] => text.split(/[\s'"|;&<>()=:]+/).filter((word) => FILE_WORD.test(word));

/** As a tool that reads several files at once lists them. */
function listedFiles({ kind, arguments: args }: CallInfo): string[] {
  const entries = kind === "read" ? Object.values(args).filter(Array.isArray).flat() : [];
  return entries.flatMap((entry) => [entry, entry?.path].filter((path) => typeof path === "string"));
}

function namedBy(call: CallInfo): string[] {
  const { kind, path, command, fields } = call;
  if (command) return fileWordsIn(startOf(command, COMMAND_SAMPLE_CHARS));
  if (path) return [path];
  const patch = kind === "edit" ? textArgument(call, fields.patch) : undefined;
  return patch ? [...patch.matchAll(PATCH.file)].map(([, file = ""]) => file) : listedFiles(call);
}

/** The files that a call names. */
export const filesOf = remembered((call) => partsOf(call).flatMap(namedBy));

export const isFileTool = ({ kind }: CallInfo): boolean => kind === "edit" || kind === "write";

/** The files that a call changes with a tool that is made for it. */
export const filesEdited = remembered((call) => partsOf(call).filter(isFileTool).flatMap(namedBy));

/** Those too that a command writes. */
export const filesChanged = remembered((call) => [
  ...filesEdited(call),
  ...partsOf(call).flatMap((part) => (commandsOf(part) ?? []).flatMap(filesWritten)),
]);

/** All else that says where a call acts: an MCP server, and arguments such as a host, a repository or a branch. */
const scopeOf = remembered(({ tool, arguments: args, fields }): string => {
  const known = Object.values(fields).flat();
  const further = Object.entries(args).filter(
    ([key, value]) => value && !known.includes(key) && !MANNER_FIELD.test(key) && !POSSIBLE_RANGE_FIELD.test(key),
  );
  return serverOf(tool) + (further.length > 0 ? sketchOf(further.sort(([a], [b]) => (a < b ? -1 : 1))) : "");
});

/** `JSON.stringify` overflows the stack on a value that is nested thousands deep, and such calls are all alike to us. */
function sketchOf(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return "unreadable";
  }
}

/** Equal for the same file in the same place. It is the path alone unless the call has a scope. */
export const placeOf = (call: CallInfo, path: string): string =>
  [scopeOf(call), pathFrom(call.folder ?? "", path)].filter(Boolean).join("\n");

/** Equal for the same command in the same place, or the same tool on the same thing. Of an unknown tool, only the very same call. */
export const attemptOf = remembered((call): string => {
  const { command, folder, tool, kind, path, label, script, arguments: args } = call;
  if (script && (call.parts || !script.isVerbatim)) return script.code;
  if (command) return `${folder}\n${command}${scopeOf(call)}`;
  return `${folder}\n${tool} ${kind === "other" ? sketchOf(args) : (path ?? label)}`;
});

export interface ShownFile {
  /** As the call names it. */
  path: string;
  place: string;
  isWhole: boolean;
}

const UNKNOWN_WORD = /[$*{]/;

function shownByCommand(call: CallInfo): ShownFile[] {
  const commands = commandsOf(call) ?? [];
  const shown = commands.flatMap((each) =>
    filesPrinted(each).map((path) => ({
      path,
      place: (each.machine && `${each.machine}\n`) + placeOf(call, pathFrom(each.folder, path)),
      isWhole: printsWholeFiles(each) && !UNKNOWN_WORD.test(path),
    })),
  );
  // In a loop, or after `find`, the files are named elsewhere on the line.
  const isIndirect =
    shown.some(({ path }) => /^(?:\$\{?\w+\}?|\{\})$/.test(path)) ||
    commands.some(({ argv }) => argv.some((word, at) => word === "-exec" && VIEWERS.has(argv[at + 1] ?? ""))) ||
    /\bxargs (?:-\S+ )*(?:cat|head|sed|nl)\b/.test(call.command ?? "");
  // PowerShell's paths and quotes are not those of the shell that we parse.
  if (call.command?.includes("Get-Content")) return perhaps(call, fileWordsIn(call.command.replaceAll("\\", "/")));
  return isIndirect ? [...shown, ...perhaps(call, namedBy(call))] : shown;
}

const namesViewer = (text: string): boolean => text.split(/[\s;&|]+/).some((word) => VIEWERS.has(word));

const perhaps = (call: CallInfo, paths: string[]): ShownFile[] =>
  paths.map((path) => ({ path, place: placeOf(call, path), isWhole: false }));

/** The files whose text a call's result holds, all of it or a part. */
export const filesShown = remembered((call): ShownFile[] =>
  partsOf(call).flatMap((part) => {
    const { kind, path, script } = part;
    if (kind === "read" && !path)
      return perhaps(part, script?.isExact === false ? script.texts.flatMap(fileWordsIn) : listedFiles(part));
    // A command that the script puts together as it runs is made of the script's texts.
    if (!part.command && part.shows === "tool-cmd-output" && script?.texts.some(namesViewer))
      return perhaps(part, script.texts.flatMap(fileWordsIn));
    const shown =
      path && kind === "read"
        ? [{ path, place: placeOf(part, path), isWhole: readsWholeFile(part) }]
        : shownByCommand(part);
    return script && !script.isVerbatim ? shown.map((file) => ({ ...file, isWhole: false })) : shown;
  }),
);
