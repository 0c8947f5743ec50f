/** Every program that a command line runs, with the folder that it runs in and the files that it is redirected to. */
import posix from "node:path/posix";
import { type Command, parse, type Redirection, type SyntaxNode } from "unbash";
import { unwrap } from "./unwrap.ts";

export interface SimpleCommand {
  /** With wrappers such as `sudo` peeled. */
  argv: string[];
  /** Where the line's own `cd` has led. Empty if there was none. */
  folder: string;
  /** The words that send it to another machine or a container. Empty if it runs here. */
  machine: string;
  /** The files that it takes its input from, and those that its output goes to. */
  readsFrom: string[];
  writesTo: string[];
  /** Its output goes to the next program, and not into the result. */
  isPiped: boolean;
  /** It runs a further command to make one of its words. */
  substitutes: boolean;
}

/** The parser takes quadratic time on nested substitutions. */
const MAX_LENGTH = 20_000;
const MAX_NESTING = 4;
const BRANCHES = ["command", "clause", "then", "elif", "else", "body", "items", "commands"] as const;

/** `path` as seen from `folder`. Either may be relative. */
export function pathFrom(folder: string, path: string): string {
  const [base, rest] = [folder.replaceAll("\\", "/"), path.replaceAll("\\", "/")];
  return /^(?:[/~$]|[A-Za-z]:\/)/.test(rest) ? posix.normalize(rest) : posix.join(base, rest);
}

function targets(redirects: readonly Redirection[], operator: RegExp): string[] {
  return redirects.flatMap((redirect) => {
    const target = redirect.type === "Redirect" && operator.test(redirect.operator) ? redirect.target?.value : "";
    return target && !/^(?:\d|-|\/dev\/.*)$/.test(target) ? target : [];
  });
}

interface Surroundings {
  /** Shared by all that runs in one shell. */
  shell: { folder: string; machine: string };
  redirects: readonly Redirection[];
  isPiped: boolean;
  nesting: number;
}

function ofScript(source: string, around: Surroundings): SimpleCommand[] {
  const script = source.length <= MAX_LENGTH && around.nesting <= MAX_NESTING ? parse(source) : undefined;
  if (!script || script.errors?.length) throw new Error("unclear command");
  return ofNode(script, around);
}

function ofNode(node: SyntaxNode, outer: Surroundings): SimpleCommand[] {
  if (node.type === "Command") return ofCommand(node, outer);
  if (node.type === "Pipeline")
    return node.commands.flatMap((each, at, { length }) =>
      ofNode(each, { ...outer, isPiped: outer.isPiped || at < length - 1 }),
    );
  const around = { ...outer };
  if (node.type === "Subshell") around.shell = { ...outer.shell };
  if (node.type === "Redirected") around.redirects = [...outer.redirects, ...node.redirects];
  const branches = node as Partial<Record<(typeof BRANCHES)[number], SyntaxNode | SyntaxNode[]>>;
  return BRANCHES.flatMap((key) => branches[key] ?? []).flatMap((branch) => ofNode(branch, around));
}

function ofCommand(node: Command, around: Surroundings): SimpleCommand[] {
  const { shell, isPiped, nesting } = around;
  const redirects = [...around.redirects, ...node.redirects];
  const words = [node.name?.value ?? "", ...node.args.map((arg) => (arg.type === "Word" ? arg.value : arg.text))];
  const inner = unwrap(words);
  const peeled = words.slice(0, "script" in inner ? -1 : -inner.argv.length);
  const machine = peeled.some((word) => /^(?:ssh|docker|podman|kubectl)$/.test(word))
    ? peeled.join(" ")
    : shell.machine;
  if ("script" in inner)
    return ofScript(inner.script, { shell: { ...shell, machine }, redirects, isPiped, nesting: nesting + 1 });
  const { argv } = inner;
  const { folder } = shell;
  if (/^(?:cd|pushd|popd)$/.test(argv[0] ?? "")) shell.folder = pathFrom(folder, argv[1] ?? "~");
  const unquoted = [...node.prefix, ...node.args].map((word) =>
    "text" in word ? word.text.replace(/^'[^']*'$/, "") : "",
  );
  const substitutes = unquoted.some((word) => /[$<>]\(|`/.test(word));
  return [
    {
      argv,
      folder,
      machine,
      readsFrom: targets(redirects, /^<$/),
      writesTo: targets(redirects, />/),
      isPiped,
      substitutes,
    },
  ];
}

/** Undefined if the line cannot be read. */
export function everyCommand(command: string): SimpleCommand[] | undefined {
  try {
    return ofScript(command, { shell: { folder: "", machine: "" }, redirects: [], isPiped: false, nesting: 0 });
  } catch {
    return undefined;
  }
}
