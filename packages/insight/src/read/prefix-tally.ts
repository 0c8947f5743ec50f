import { joinParts, type PrefixPart } from "@contextclaw/wire";

/** Gathers a session's prefix. A host states its parts again after a compaction or a resume, and the latest counts. */
export class PrefixTally {
  readonly #stated = new Map<string, PrefixPart[]>();

  /** `subject` tells which earlier statement this one replaces. */
  state(subject: string, parts: PrefixPart[], inHistory = false): void {
    this.#stated.set(subject, inHistory ? parts.map((part) => ({ ...part, inHistory })) : parts);
  }

  get parts(): PrefixPart[] | undefined {
    const parts = joinParts([...this.#stated.values()].flat());
    return parts.length > 0 ? parts : undefined;
  }
}
