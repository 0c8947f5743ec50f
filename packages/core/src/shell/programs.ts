/** What is known of common programs by their names. */
import type { SimpleCommand } from "./every-command.ts";

/** They print files. Each has the options that take the next word as their value. */
const VIEWER_OPTIONS: Record<string, string[]> = {
  cat: [],
  bat: ["-r", "-l"],
  less: [],
  more: [],
  nl: ["-b", "-w", "-s", "-v"],
  head: ["-n", "-c"],
  tail: ["-n", "-c"],
  sed: ["-f"],
  "Get-Content": ["-TotalCount", "-Tail", "-Encoding"],
};
export const VIEWERS = new Set(Object.keys(VIEWER_OPTIONS));
export const SEARCHERS = new Set(["grep", "egrep", "rg", "ag", "ack", "find", "fd", "ls", "tree"]);
/** They print nothing that comes from a file or a run. */
export const SILENT = new Set(["cd", "echo", "printf", "pwd", "true"]);

const OTHER_READERS = new Set("[ test cut df du jq stat tr uptime wc".split(" "));
const WRITING_OPTION = /^-(?:delete|exec|ok|fprint|fls|-pre|-exec|-output)/;

const editsInPlace = ([program, ...words]: string[]): boolean =>
  (program === "sed" || program === "perl") && words.some((word) => /^-[a-zA-Z]{0,4}i|^--in-place/.test(word));

function operandsOf([program = "", ...words]: string[]): string[] {
  const valued = VIEWER_OPTIONS[program] ?? [];
  const operands = words.filter((word, at) => !/^[-+]/.test(word) && !valued.includes(words[at - 1] ?? ""));
  // The first is its script.
  return program === "sed" || program === "perl" ? operands.slice(1) : operands;
}

/** The files that it prints, as it names them. */
export function filesPrinted({ argv, readsFrom, writesTo }: SimpleCommand): string[] {
  const [program = "", subcommand] = argv;
  if (program === "git" && subcommand === "show") return argv.flatMap((word) => /^[^:]*:(.+)/.exec(word)?.[1] ?? []);
  return VIEWERS.has(program) && writesTo.length === 0 && !editsInPlace(argv)
    ? [...operandsOf(argv), ...readsFrom]
    : [];
}

export const printsWholeFiles = ({ argv, isPiped }: SimpleCommand): boolean =>
  !isPiped && (argv[0] === "cat" || argv[0] === "nl");

export const filesWritten = ({ argv, writesTo }: SimpleCommand): string[] =>
  argv[0] === "tee" || editsInPlace(argv) ? [...operandsOf(argv), ...writesTo] : writesTo;

/** Whether it certainly changes nothing. */
export function onlyReads({ argv, writesTo, substitutes }: SimpleCommand): boolean {
  const [program = "", subcommand] = argv;
  if (writesTo.length > 0 || substitutes || argv.some((word) => WRITING_OPTION.test(word))) return false;
  if (program === "sed") return argv[1] === "-n" && /^[\d,;$p ]+$/.test(argv[2] ?? "") && !editsInPlace(argv);
  if (program === "git") return /^(?:grep|log|show|diff|status|blame)$/.test(subcommand ?? "");
  return [VIEWERS, SEARCHERS, SILENT, OTHER_READERS].some((set) => set.has(program)) || argv.join() === "date";
}
