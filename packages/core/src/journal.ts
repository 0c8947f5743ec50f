/** A session's journal: the record of all that was decided for it. It is part of the store format. */
import type { ContentType } from "./content-type.ts";
import type { ImageBlock, TextBlock } from "./messages.ts";

export type CompressionLevel = "off" | "safe" | "eco";

export type SweepReason = "cache-expired" | "prefix-changed" | "budget" | "price-step" | "pays" | "due" | "thinking";

export type DueReason = "aged" | "superseded" | "resolved" | "duplicate" | "seen" | "budget";

/** One item leaving the view. `text` is replayed byte for byte from then on. */
export interface Decision {
  /** The item's content and position. */
  key: string;
  id: string;
  type: ContentType;
  label: string;
  /** The file that it shows. */
  path?: string;
  state: "digest" | "pointer";
  reason: DueReason;
  text: string;
  /** Estimates: of the original, and of `text`. */
  originalTokens: number;
  tokens: number;
  /** How many model calls old the item was when it first left. */
  age?: number;
  /** The same for a later step, from digest to pointer. */
  stepAge?: number;
}

export interface Counts {
  messages: number;
  replies: number;
  turns: number;
}

/** By section of a fold's index: its lines, each with a key, oldest first. */
export type Facts = Record<
  "requests" | "promises" | "failing" | "reports" | "changed" | "read" | "ran" | "used" | "names",
  [key: string, line: string][]
>;

/** Old steps leaving the view, for one call and its result. It takes in the fold before it, so a view has at most one. */
export interface Fold {
  /** The pointer of its record. */
  id: string;
  parent?: string;
  /** The signatures of the replies on both sides of its place, and what comes before that place. */
  anchor: string;
  place: Counts;
  /** The signature of the history's first reply. */
  head: string;
  /** Signatures of the steps that it adds to its parent's, and of all steps before its place that stay. */
  steps: number[];
  kept: number[];
  /** How many steps it stands for in all. */
  count: number;
  /** How many of them were recalls, and what they all weighed when whole. */
  recalls: number;
  originalTokens: number;
  /** The originals that it adds to its parent's. */
  ids: string[];
  tokens: number;
  /** `text` is replayed byte for byte, and `keys` are those of the decisions that left with it. Gone once it is compacted. */
  index?: { text: string; facts?: Facts; keys: string[] };
}

/** The provider is asked to clear the tool results before a message, until the turn ends. */
export interface Clearing {
  turns: number;
  before: number;
  /** Tools whose results it spares. */
  excluded: string[];
  /** The items that it adds to those cleared before, and the originals that were saved for it. */
  keys: string[];
  ids: string[];
}

export interface SweepEntry {
  kind: "sweep";
  at: number;
  reason: SweepReason;
  decisions: Decision[];
  /** Keys of the thinking blocks that the sweep made invalid. */
  droppedThinking: string[];
  /** Estimated tokens of the messages before and after. */
  tokensBefore: number;
  tokensAfter: number;
  /** The signature of the end of the history that it was made on. */
  tail?: string;
  fold?: Fold;
  clearing?: Clearing;
  /** The fold that the history came with. Keys and anchors count from there. */
  over?: string;
  /** Of the decisions that later folds took in, only what the accounts need is left. */
  compacted?: [key: string, tokens: number][];
  /** Decided under `observe`: recorded, and never sent. */
  observed?: boolean;
}

/** A result that was shrunk on arrival. `id` is set where something beyond ceremony was removed, and stored. */
export interface AdmitEntry {
  kind: "admit";
  at: number;
  command: string;
  id?: string;
  /** Estimates: of what the command returned, and of what was admitted. */
  originalTokens: number;
  tokens: number;
  observed?: boolean;
}

/** The model used the recall tool. */
export interface RecallEntry {
  kind: "recall";
  at: number;
  ids: string[];
  tokens: number;
}

/** An excerpt that came back unasked: as a call and result after the message `anchor`, or else inside a failed edit. */
export interface RehydrateEntry {
  kind: "rehydrate";
  at: number;
  id: string;
  anchor?: string;
  /** As in a sweep. */
  over?: string;
  text: string;
  tokens: number;
  observed?: boolean;
}

/** A choice for this conversation alone. A `compression` of null goes back to the engine's setting. */
export interface PreferenceEntry {
  kind: "preference";
  at: number;
  compression?: CompressionLevel | null;
  pin?: string;
  unpin?: string;
}

/** The store let these originals go to stay in bounds. The engine saves them again if the history still has them. */
export interface CollectEntry {
  kind: "collect";
  at: number;
  ids: string[];
}

/** A tool result that the proxy sends in place of the one that the client keeps. The engine does not read these. */
export interface SubstituteEntry {
  kind: "substitute";
  at: number;
  key: string;
  content: (TextBlock | ImageBlock)[];
  isError?: boolean;
}

/** The engine saved collected originals again. */
export interface RestoreEntry {
  kind: "restore";
  at: number;
  ids: string[];
}

/** The model repeated these steps after a compaction or a rewind. The decisions made for them then no longer hold. */
export interface ReleaseEntry {
  kind: "release";
  at: number;
  keys: string[];
  observed?: boolean;
}

/** A link to a parent or a child, with the items that it let this session recall. Both journals get one at a hand-off. */
export interface ShareEntry {
  kind: "share";
  at: number;
  from: string;
  relation: "parent" | "child";
  ids: string[];
  /**
   * What the model is told of them, and the pointer of the whole list. A `rehydrate` entry later says where it is
   * inserted.
   */
  index?: { id: string; text: string };
  /** Of a fork: the results that came with the parent's history. */
  inherited?: string[];
}

/** A turn saw only a brief. `ids` are the originals that no earlier brief had saved. */
export interface BriefEntry {
  kind: "brief";
  at: number;
  ids: string[];
  /** Estimates: of the whole history, and of the brief. */
  originalTokens: number;
  tokens: number;
}

export type JournalEntry =
  | BriefEntry
  | ShareEntry
  | SweepEntry
  | AdmitEntry
  | RecallEntry
  | RehydrateEntry
  | PreferenceEntry
  | CollectEntry
  | RestoreEntry
  | ReleaseEntry
  | SubstituteEntry;

/** The originals that an entry's texts point to, or that were saved for it. */
export function pointersOf(entry: JournalEntry): string[] {
  if ("observed" in entry && entry.observed) return [];
  if (entry.kind === "sweep")
    return [...entry.decisions.map(({ id }) => id), ...(entry.fold?.ids ?? []), ...(entry.clearing?.ids ?? [])];
  if (entry.kind === "share" || entry.kind === "brief") return entry.ids;
  return "id" in entry && entry.id ? [entry.id] : [];
}

/** How many items and steps a sweep took out of view. `earlier` is the fold that its own took in. */
export const sizeOfSweep = ({ decisions, compacted, fold, clearing }: SweepEntry, earlier: Fold | undefined): number =>
  decisions.length +
  (compacted?.length ?? 0) +
  (clearing?.keys.length ?? 0) +
  (fold ? fold.count - (earlier?.count ?? 0) : 0);
