import type { Change, Recording } from "../replay/recording.ts";
import type { HostSettings } from "./hosts.ts";

type AdviceKind =
  | "old-results"
  | "engine-loses"
  | "longer-cache"
  | "shorter-cache"
  | "no-cache"
  | "long-breaks"
  | "long-context"
  | "large-results"
  | "heartbeats"
  | "scheduled-jobs"
  | "unused-server"
  | "memory-file"
  | "system-prompt";

export interface Wording {
  kind: AdviceKind;
  /** The cause. */
  finding: string;
  /** The command or the setting. */
  action: string;
  /** Absent where the model would see all that it saw. */
  givesUp?: string;
}

/** A change that a user can make, and how to replay it. */
export interface Lever extends Wording {
  /** Newest first. All that the setting would reach, also those that it would make dearer. */
  recordings: readonly Recording[];
  /** What the change is measured against, where that is not the record. */
  from?: Change;
  /** Takes the place of `finding` where the change saves money, and hardly any tokens. */
  findingOnCache?: string;
  change(recording: Recording): Change;
}

export type FindLevers = (recordings: readonly Recording[], host: HostSettings) => Lever[];

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const withoutEngine = (recordings: readonly Recording[]) => recordings.filter(({ hadEngine }) => !hadEngine);

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(list: readonly T[], keyOf: (each: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const each of list) {
    const key = keyOf(each);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(each);
  }
  return groups;
}
