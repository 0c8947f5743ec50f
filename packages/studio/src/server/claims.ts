import { inReadingOrder, type Owners, type Source } from "@contextclaw/insight";

interface Claimant {
  /** As first seen, so that the order of sources does not change as they grow. */
  source: Source;
  /** Rises whenever its share of the calls has changed. */
  revision: number;
  /** The sources that left calls to this one. */
  copies: Set<Claimant>;
}

/**
 * A call that stands in several transcripts counts in one: the one that `analyze` would pick. Studio reads the newest
 * first, so an original may turn up after its copy, and then takes its calls back.
 */
export class Claims {
  readonly #owners = new Map<string, string>();
  readonly #claimants = new Map<string, Claimant>();

  revisionOf({ key }: Source): number {
    return this.#claimants.get(key)?.revision ?? 0;
  }

  /** For one reading of `source`. */
  ownersFor(source: Source): Owners {
    const reader = this.#claimants.get(source.key) ?? { source, revision: 0, copies: new Set() };
    this.#claimants.set(source.key, reader);
    const winners = new Map<Claimant, string>();
    return {
      set: (call, owner) => this.#owners.set(call, owner),
      get: (call) => {
        const owner = this.#claimants.get(this.#owners.get(call) ?? "");
        if (!owner || owner === reader) return undefined;
        if (!winners.has(owner)) winners.set(owner, decideOwner(owner, reader));
        return winners.get(owner);
      },
    };
  }

  /** The calls of a transcript that is gone pass to those that still hold them. */
  release({ key }: Source): void {
    for (const copy of this.#claimants.get(key)?.copies ?? []) copy.revision++;
    this.#claimants.delete(key);
  }
}

/** Returns the key of the source that keeps the calls which both hold. */
function decideOwner(owner: Claimant, reader: Claimant): string {
  if (inReadingOrder([owner.source, reader.source])[0] === reader.source) {
    owner.revision++;
    return reader.source.key;
  }
  owner.copies.add(reader);
  return owner.source.key;
}
