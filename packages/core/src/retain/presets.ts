import type { ContentType } from "../content-type.ts";
import type { Age, DigestKind, Preset, RuleOverride } from "../settings/settings.ts";
import type { Holds } from "../tools/catalog.ts";

export interface Rule {
  digestAfter: Age;
  pointerAfter: Age;
  digest: DigestKind;
  /** `digestAfter.calls` is for an item of 1,000 tokens. A smaller one stays longer, and a larger one goes sooner. */
  bySize?: boolean;
}

/** A preset's own overrides can also go by what a result holds. */
export type Override = RuleOverride & { holds?: Holds };

export interface Policy {
  rules: Record<ContentType, Rule>;
  overrides: Override[];
  /** For the bulky arguments of old tool calls. */
  arguments?: { edit: Rule; other: Rule };
  /** For the context that OpenClaw adds to each turn. */
  context?: Rule;
  /** Whether use and supersession count besides age, and a sweep has to pay. */
  adaptive: boolean;
  folds: boolean;
}

const NEVER: Age = {};
const rule = (digestAfter: Age, digest: DigestKind, pointerAfter = NEVER): Rule => ({
  digestAfter,
  digest,
  pointerAfter,
});

/** A turn can hold hundreds of calls, so this many calls count as a turn too. */
const CALLS_PER_TURN = 10;
const turns = (count: number): Age => ({ turns: count, calls: count * CALLS_PER_TURN });

const classic: Policy = {
  rules: {
    "system-prompt": rule(NEVER, "none"),
    "user-message": rule({ turns: 5 }, "words"),
    "assistant-reply": rule(turns(3), "gist"),
    "tool-file-read": rule(turns(1), "ends", turns(10)),
    "tool-cmd-output": rule(turns(1), "tail", turns(10)),
    "tool-search-result": rule(turns(1), "hits", turns(10)),
    "image-media": rule({ calls: 1 }, "none"),
    "config-dump": rule(turns(1), "head", turns(10)),
    "error-trace": rule(turns(2), "error", turns(10)),
    "json-schema": rule(turns(1), "head", turns(10)),
    "tool-generic": rule(turns(2), "tail", turns(10)),
  },
  overrides: [{ holds: "look-up", digest: "source" }],
  adaptive: false,
  folds: false,
};

/** When a digest shrinks to a pointer. One this old rarely spares a recall, and hundreds of them add up. */
const LONG_GONE: Age = { calls: 30 };
/** A tool result is due once its turn is over, or after this many calls in a long turn. */
const result = (calls: number, digest: DigestKind): Rule => ({
  ...rule({ calls, turns: 1 }, digest, LONG_GONE),
  bySize: true,
});

const balanced: Policy = {
  rules: {
    "system-prompt": rule(NEVER, "none"),
    "user-message": rule(NEVER, "words"),
    "assistant-reply": rule({ turns: 2 }, "gist", { turns: 5 }),
    "tool-file-read": result(5, "outline"),
    "tool-cmd-output": result(2, "verdict"),
    "tool-search-result": result(5, "hits"),
    "image-media": rule({ calls: 4, turns: 2 }, "none"),
    "config-dump": result(5, "shape"),
    "error-trace": result(2, "error"),
    "json-schema": result(5, "shape"),
    "tool-generic": result(2, "shape"),
  },
  overrides: [
    // The model follows these without ever naming them again.
    { holds: "instructions", digestAfter: NEVER },
    { holds: "answers", digestAfter: NEVER },
    { holds: "report", digest: "findings", pointerAfter: NEVER },
    { holds: "look-up", digest: "source" },
  ],
  context: rule({ turns: 1 }, "none"),
  adaptive: true,
  folds: true,
};

const aggressive: Policy = {
  ...balanced,
  rules: { ...balanced.rules, "user-message": rule({ turns: 5 }, "request") },
  // What an edit put in is what the next edit most often quotes.
  arguments: { edit: rule({ calls: 20 }, "none"), other: rule({ calls: 4 }, "none") },
};

export const POLICIES: Record<Preset, Policy> = { balanced, aggressive, classic };
