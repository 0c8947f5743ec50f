import picomatch from "picomatch";
import type { Classification } from "../classify.ts";
import type { Item } from "../history/item.ts";
import type { Age, Settings } from "../settings/settings.ts";
import { FREE_TEXT_FIELD } from "../tools/conventions.ts";
import { partsOf } from "../tools/describe-call.ts";
import { filesShown } from "../tools/files.ts";
import { type Override, POLICIES, type Policy, type Rule } from "./presets.ts";

export interface RuleBook {
  policy: Policy;
  /** Undefined for an item that must stay as it is. */
  ruleFor(item: Item): Rule | undefined;
  isPinned(item: Item): boolean;
  /** How long an item stays whole, where a rule singles it out from its type or comes from the user. */
  ageSetFor(item: Item): Age | undefined;
}

const URL_ALONE = /^[a-z][a-z\d+.-]{0,20}:\S+$/;

/**
 * Whether an argument is free text, so that a stub in its place still fits the tool's schema. We never see the schema,
 * and a stub is no valid URL, path, pattern, id or choice from a list. None of those has several lines.
 */
function isFreeText(path: readonly (string | number)[], text: string): boolean {
  const key = path.findLast((step) => typeof step === "string") ?? "";
  return text.includes("\n") || (FREE_TEXT_FIELD.test(key) && !URL_ALONE.test(text));
}

const toolMatcher = (glob: string) => picomatch(glob, { nocase: true, dot: true });

/** A relative glob matches at any depth, since calls name files from many places. */
function pathMatcher(glob: string): (path: string) => boolean {
  const bare = (path: string) =>
    path
      .normalize()
      .replaceAll("\\", "/")
      .replace(/^(\.{0,2}\/)+/, "");
  const matches = picomatch(glob.startsWith("/") ? bare(glob) || "**" : `**/${bare(glob)}`, { dot: true });
  return (path) => matches(bare(path));
}

function matcherOf({ type, tool, path, holds }: Override): (item: Item) => boolean {
  if (holds) return ({ what }) => what.holds === holds;
  const toolMatches = tool === undefined ? undefined : toolMatcher(tool);
  const pathMatches = path === undefined ? undefined : pathMatcher(path);
  return ({ what, call }) => {
    // A rule that names no type is about tools, and leaves what people and the model wrote alone.
    if (type === undefined ? !call : type !== what.type) return false;
    if (toolMatches && !(call && [call, ...partsOf(call)].some((part) => toolMatches(part.tool)))) return false;
    if (!pathMatches || !call) return !pathMatches;
    const files = [what.path, ...[...partsOf(call), ...filesShown(call)].map((each) => each.path)];
    return files.some((file) => file !== undefined && pathMatches(file));
  };
}

export function createRuleBook({ preset, rules, pins }: Settings): RuleBook {
  const policy = POLICIES[preset];
  const overrides = [...policy.overrides, ...rules].map((override) => ({ override, matches: matcherOf(override) }));
  const pinned = [...pins.tools.map((tool) => matcherOf({ tool })), ...pins.paths.map((path) => matcherOf({ path }))];
  const known = new WeakMap<Item["slot"], { what: Classification; rule: Rule | undefined }>();

  const isPinned = (item: Item) => pins.ids.includes(item.slot.id) || pinned.some((matches) => matches(item));
  const ages = new WeakMap<Item, Age | undefined>();

  function resolve(item: Item): Rule | undefined {
    const { slot, what, role } = item;
    if (what.isContext && slot.kind === "text") {
      const rule = isPinned(item) ? undefined : policy.context;
      return rule && what.holds === "report" ? { ...rule, digest: "findings" } : rule;
    }
    if (slot.signed || slot.kind === "fixed" || slot.kind === "thinking" || what.type === "system-prompt")
      return undefined;
    if (role !== "user" && role !== "assistant" && role !== "toolResult") return undefined;
    if (isPinned(item)) return undefined;
    if (slot.path && !isFreeText(slot.path, slot.text)) return undefined;
    if (slot.kind === "argument") return policy.arguments?.[item.call?.kind === "edit" ? "edit" : "other"];
    return overrides
      .filter(({ matches }) => matches(item))
      .reduce<Rule>(
        (rule, { override }) => ({
          digestAfter: override.digestAfter ?? rule.digestAfter,
          pointerAfter: override.pointerAfter ?? rule.pointerAfter,
          digest: override.digest ?? rule.digest,
          bySize: rule.bySize && !override.digestAfter,
        }),
        policy.rules[what.type],
      );
  }

  return {
    policy,
    isPinned,
    ageSetFor(item) {
      // A rule about a tool is about its results.
      if (item.role === "assistant" && item.slot.kind !== "text") return undefined;
      if (!ages.has(item))
        ages.set(
          item,
          overrides.findLast(({ override, matches }) => override.digestAfter && matches(item))?.override.digestAfter,
        );
      return ages.get(item);
    },
    ruleFor(item) {
      const seen = known.get(item.slot);
      if (seen?.what === item.what) return seen.rule;
      const rule = resolve(item);
      known.set(item.slot, { what: item.what, rule });
      return rule;
    },
  };
}
