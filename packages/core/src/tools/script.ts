/** Which tools a Code Mode script calls, told without running it. */
import { type AnyNode, type CallExpression, parse } from "acorn";
import { full } from "acorn-walk";
import { isRecord } from "../text.ts";
import { SCRIPT } from "./host-text.ts";

export interface ScriptCall {
  name: string;
  /** Without those that the script works out as it runs. */
  args: Record<string, unknown>;
  /** `args` are all of its arguments. */
  isExact: boolean;
}

export interface Script {
  /** In the order of the source. */
  calls: ScriptCall[];
  /** It makes each call once and passes the results on, with no loop, condition or computation. */
  isVerbatim: boolean;
  /** Every literal text in it, where an argument that is worked out may come from. */
  texts: string[];
}

const MAX_SCRIPT_CHARS = 500_000;
/** Constants can be built from each other, and so double in size with each line. */
const MAX_STEPS = 20_000;

const PASSES_ON = /^(?:text|json|console\.log|JSON\.stringify|Promise\.all(?:Settled)?)$/;
const COMPUTES = /^(?:If|For\w*|While|DoWhile|Switch|Try)Statement$|Function|^(?:Conditional|Assignment)Expression$/;

/** `a.b["c"]` as "a.b.c". */
function dottedName(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type !== "MemberExpression") return undefined;
  const [owner, key] = [dottedName(node.object), keyOf(node.property, node.computed)];
  return owner && key && `${owner}.${key}`;
}

function keyOf(key: AnyNode, computed: boolean): string | undefined {
  if (key.type === "Literal") return String(key.value);
  return key.type === "Identifier" && !computed ? key.name : undefined;
}

/** What each name was declared as. Null for one that is declared twice, assigned to, or given no value of its own. */
function declarationsIn(nodes: AnyNode[]): Map<string, AnyNode | null> {
  const declared = new Map<string, AnyNode | null>();
  const declare = (name: string, value?: AnyNode | null) => declared.set(name, (!declared.has(name) && value) || null);
  for (const node of nodes) {
    if (node.type === "VariableDeclarator" && node.id.type === "Identifier") declare(node.id.name, node.init);
    if (node.type === "FunctionDeclaration" && node.id) declare(node.id.name, node);
    if (node.type === "AssignmentExpression") declare(dottedName(node.left)?.split(".")[0] ?? "");
    if ("params" in node) for (const param of node.params) declare(dottedName(param) ?? "");
  }
  return declared;
}

/** The value of a literal, or of a constant that holds one. `isExact` turns false on meeting anything else. */
class Literals {
  isExact = true;
  #steps = 0;
  readonly #declared: Map<string, AnyNode | null>;

  constructor(declared: Map<string, AnyNode | null>) {
    this.#declared = declared;
  }

  valueOf(node: AnyNode | null | undefined): unknown {
    const value = node && this.#steps++ < MAX_STEPS ? this.#read(node) : undefined;
    this.isExact &&= value !== undefined;
    return value;
  }

  #read(node: AnyNode): unknown {
    switch (node.type) {
      case "Literal":
        return node.regex || node.bigint ? undefined : node.value;
      case "Identifier":
        return this.valueOf(this.#declared.get(node.name));
      case "ArrayExpression":
        return node.elements.map((element) => this.valueOf(element) ?? null);
      case "TemplateLiteral":
        return joined(
          node.quasis.flatMap(({ value, tail }, at) => [value.cooked, tail ? "" : this.valueOf(node.expressions[at])]),
        );
      case "BinaryExpression":
        return node.operator === "+" ? joined([this.valueOf(node.left), this.valueOf(node.right)]) : undefined;
      case "ObjectExpression":
        return Object.fromEntries(
          node.properties.flatMap((property) => {
            const key = property.type === "Property" ? keyOf(property.key, property.computed) : undefined;
            const value = this.valueOf(key !== undefined && property.type === "Property" ? property.value : undefined);
            return value === undefined ? [] : [[key, value]];
          }),
        );
      default:
        return undefined;
    }
  }
}

function joined(pieces: unknown[]): string | undefined {
  const text = pieces.every((piece) => typeof piece === "string") ? pieces.join("") : undefined;
  return text !== undefined && text.length <= MAX_SCRIPT_CHARS ? text : undefined;
}

/** Undefined for a call of the language's own, of the host's helpers or of a function of the script's. */
function toolCalled({ callee }: CallExpression, declared: Map<string, AnyNode | null>): string | undefined {
  const name = dottedName(callee);
  // `tools[name]`, which may be any of them.
  if (!name) return callee.type === "MemberExpression" && dottedName(callee.object) === "tools" ? "tools" : undefined;
  const [owner = "", ...members] = name.split(".");
  if (owner === "tools" && members.length === 1) return members[0];
  if (owner === "MCP") return ["mcp", ...members].join("__");
  if (members.length > 0) return SCRIPT.namespaces.includes(owner) && !declared.has(owner) ? name : undefined;
  const isOwn = /Function/.test(declared.get(name)?.type ?? "") || /^(?:[A-Z]|resolve$|reject$)/.test(name);
  return isOwn || SCRIPT.helper.test(name) ? undefined : name;
}

function readNodes(nodes: AnyNode[]): Script {
  const declared = declarationsIn(nodes);
  const literals = new Literals(declared);
  const script: Script = { calls: [], isVerbatim: true, texts: [] };
  for (const node of nodes) {
    if (node.type === "Literal" && typeof node.value === "string") script.texts.push(node.value);
    if (node.type === "TemplateElement") script.texts.push(node.value.cooked ?? "");
    if (COMPUTES.test(node.type)) script.isVerbatim = false;
    if (node.type !== "CallExpression") continue;
    const name = toolCalled(node, declared);
    if (name === undefined) {
      script.isVerbatim &&= PASSES_ON.test(dottedName(node.callee) ?? "");
      continue;
    }
    literals.isExact = true;
    const value = node.arguments.length > 0 ? literals.valueOf(node.arguments[0]) : {};
    // A tool that takes free text, such as `apply_patch`, has it as `input` when it is called directly.
    const args = isRecord(value) ? value : value === undefined ? {} : { input: value };
    script.calls.push({ name, args, isExact: literals.isExact });
  }
  return script;
}

/** Undefined for a text that is no JavaScript, or too long or too deeply nested to read. */
export function readScript(code: string): Script | undefined {
  if (code.length > MAX_SCRIPT_CHARS) return undefined;
  try {
    const nodes: AnyNode[] = [];
    const options = {
      ecmaVersion: "latest",
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
    } as const;
    full(parse(code, options), (node) => nodes.push(node));
    return readNodes(nodes);
  } catch {
    return undefined;
  }
}
