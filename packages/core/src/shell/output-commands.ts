import { type Command, parse, type Redirection, type SyntaxNode, type Word } from "unbash";
import { unwrap } from "./unwrap.ts";

/** The parser takes quadratic time on nested substitutions. */
const MAX_LENGTH = 20_000;
const MAX_NESTING = 4;
/** A variable is expanded at each use. */
const MAX_VARIABLE = 300;
/** As a program, it makes the command unclear. */
const UNKNOWN = "$";

/** These print nothing unless they fail. */
const SILENT = new Set("cd pushd popd export unset local set source . true false : sleep wait exit test [".split(" "));
/** These print nothing once their stdout goes to a file. */
const COPIERS = new Set(["cat", "echo", "printf", "tee"]);

interface Scope {
  variables: Map<string, string>;
  nesting: number;
  /** The file descriptors that lead to the result. */
  open: ReadonlySet<number>;
  /** It is an earlier segment of a pipeline, whose errors alone do not make it part of the output. */
  piped: boolean;
}

/**
 * The argv of each command whose output reaches the result, in order, with wrappers peeled. A pipeline is its last
 * segment, `tee` aside, and any whose output is sent past the pipe. Undefined if that cannot be told without running it.
 */
export function outputCommands(command: string): string[][] | undefined {
  try {
    return ofScript(command, { variables: new Map(), nesting: 0, open: new Set([1, 2]), piped: false });
  } catch {
    return undefined;
  }
}

function unclear(): never {
  throw new Error("unclear command");
}

function ofScript(source: string, scope: Scope): string[][] {
  if (source.length > MAX_LENGTH || scope.nesting > MAX_NESTING) unclear();
  const script = parse(source);
  return script.errors?.length ? unclear() : ofNode(script, scope);
}

function ofNode(node: SyntaxNode, scope: Scope): string[][] {
  const all = (nodes: readonly (SyntaxNode | undefined)[]) => nodes.flatMap((n) => (n ? ofNode(n, scope) : []));
  switch (node.type) {
    case "Script":
    case "CompoundList":
    case "AndOr":
      return all(node.commands);
    case "Statement":
      return all([node.command]);
    case "Pipeline":
      return ofPipeline(node.commands, scope);
    case "For":
      scope.variables.set(node.name.value, UNKNOWN);
      return all([node.body]);
    case "Subshell":
    case "BraceGroup":
    case "ArithmeticFor":
    case "CaseItem":
      return all([node.body]);
    case "While":
      return all([node.clause, node.body]);
    case "If":
      return all([node.clause, node.then, ...node.elif, node.else]);
    case "Elif":
      return all([node.clause, node.then]);
    case "Case":
      return all(node.items);
    case "Redirected":
      return ofNode(node.command, redirected(scope, node.redirects));
    case "TestCommand":
    case "ArithmeticCommand":
      return [];
    case "Command":
      return ofCommand(node, scope);
    default:
      return unclear();
  }
}

const isTee = (node: SyntaxNode): boolean =>
  node.type === "Command" && node.name?.value === "tee" && node.redirects.length === 0;

function ofPipeline(segments: readonly SyntaxNode[], scope: Scope): string[][] {
  const last = segments.findLastIndex((segment, index) => index === 0 || !isTee(segment));
  const piped = { ...scope, piped: true, open: new Set([...scope.open].filter((stream) => stream !== 1)) };
  return segments.slice(0, last + 1).flatMap((segment, index) => ofNode(segment, index < last ? piped : scope));
}

/** Of two values, which one holds can depend on a branch or a subshell. */
function assign({ prefix }: Command, { variables }: Scope): void {
  for (const part of prefix) {
    if (part.type !== "Assignment") continue;
    const value = part.value.type === "Word" && part.value.value.length <= MAX_VARIABLE ? part.value.value : UNKNOWN;
    variables.set(part.name, (variables.get(part.name) ?? value) === value ? value : UNKNOWN);
  }
}

function ofCommand(node: Command, outer: Scope): string[][] {
  if (!node.name) {
    assign(node, outer);
    return [];
  }
  const scope = redirected(outer, node.redirects);
  if (scope.open.size === 0) return [];
  const args = node.args.map((arg) => (arg.type === "Word" ? arg.value : arg.text));
  const inner = unwrap([...programWords(node.name, scope), ...args]);
  if ("script" in inner) return ofScript(inner.script, { ...scope, nesting: scope.nesting + 1 });
  const [program = ""] = inner.argv;
  const errorsCount = scope.open.has(2) && !scope.piped && !COPIERS.has(program);
  if (!scope.open.has(1) && !errorsCount) return [];
  if (program === "" || /[$`]/.test(program)) unclear();
  return SILENT.has(program) ? [] : [inner.argv];
}

/** Follows `PY="python3 -u"; $PY ...`. */
function programWords(name: Word, { variables }: Scope): string[] {
  const variable = /^"?\$\{?(\w+)\}?"?$/.exec(name.text)?.[1];
  return variables.get(variable ?? "")?.split(" ") ?? [name.value];
}

function redirected(scope: Scope, redirects: readonly Redirection[]): Scope {
  const open = new Set(scope.open);
  for (const redirect of redirects) {
    if (redirect.type !== "Redirect" || redirect.operator.startsWith("<")) continue;
    const target = redirect.target?.value ?? "";
    const copied = redirect.operator === ">&" && /^\d$/.test(target);
    const reaches = copied ? open.has(Number(target)) : /^(?:\/dev\/(?:std|tty|fd)|>\()/.test(target);
    const descriptor = redirect.descriptor?.type === "FileDescriptor" ? redirect.descriptor.value : 1;
    for (const stream of redirect.operator.startsWith("&") ? [1, 2] : [descriptor]) {
      if (reaches) open.add(stream);
      else open.delete(stream);
    }
  }
  return { ...scope, open };
}
