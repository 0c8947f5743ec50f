import type { ContentType } from "../content-type.ts";
import type { CompressionLevel } from "../journal.ts";
import type { ModelOverrides } from "../models/profile.ts";

export const DEFAULT_QUOTA_BYTES = 2 * 1024 ** 3;

export const PRESETS = ["balanced", "aggressive", "classic"] as const;
export type Preset = (typeof PRESETS)[number];

export const BOUND_TURNS = ["clear", "sweep", "wait"] as const;
export const CACHE_PLANS = ["auto", "keep-warm", "off"] as const;

export const DIGESTS = [
  "outline",
  "verdict",
  "hits",
  "shape",
  "ends",
  "head",
  "tail",
  "error",
  "words",
  "request",
  "gist",
  "findings",
  "source",
  "none",
] as const;
export type DigestKind = (typeof DIGESTS)[number];

/** An item has reached this age once either figure is reached. With neither, it never does. */
export interface Age {
  calls?: number;
  turns?: number;
}

/** Applies to the items that match all of `type`, `tool` and `path` (globs). Later rules win. */
export interface RuleOverride {
  type?: ContentType;
  tool?: string;
  path?: string;
  /** When the item is due to become a digest. */
  digestAfter?: Age;
  /** When the digest is due to become a pointer alone. */
  pointerAfter?: Age;
  digest?: DigestKind;
}

export interface Pins {
  tools: string[];
  paths: string[];
  ids: string[];
}

/** The settings that can be written as JSON, with their defaults filled in. */
export interface Settings {
  preset: Preset;
  observe: boolean;
  compression: CompressionLevel;
  rehydrate: boolean;
  /** Whether a page or a search comes back unasked when the user returns to its subject. */
  resurface: boolean;
  /** Whether old steps are folded, where the preset and the host allow it. */
  fold: boolean;
  /** In a long turn of a model that binds its thinking: have the provider clear old results, sweep anyway, or wait. */
  boundTurns: (typeof BOUND_TURNS)[number];
  /** "auto": plan the cache's markers and lifetimes. "keep-warm": send keep-alives too. "off": leave it to the client. */
  cachePlan: (typeof CACHE_PLANS)[number];
  rules: RuleOverride[];
  pins: Pins;
  /** Prices and cache rules, where the built-in ones are wrong or missing. */
  models?: ModelOverrides;
  /** "level", "memory" or a redis:// or rediss:// URL. */
  store: string;
  storeDir?: string;
  quotaBytes: number;
  maxAgeDays?: number;
  /** Whether a child agent that starts with no history gets its parent's index and items. */
  shareWithIsolated: boolean;
}
