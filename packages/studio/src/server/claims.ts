import type { Source } from "@contextclaw/insight/sources/source";

/**
 * A call that stands in several transcripts counts in one: the one that `analyze` would pick. Studio reads the newest
 * first, so an original may turn up after its copy, and then takes its calls back.
 */
export class Claims {
  readonly #owners = new Map<string, string>();
  /** As first seen, so that their order does not change as they grow. */
  readonly #sources = new Map<string, Source>();
  readonly #losses = new Map<string, number>();

  /** Changes when the source's content does, or its share of the calls. */
  versionOf(source: Source): string {
    return `${source.version} ${this.#losses.get(source.key) ?? 0}`;
  }

  /** The `owners` for one reading of `source`. */
  ownersFor(source: Source) {
    const reader = this.#sources.get(source.key) ?? source;
    this.#sources.set(source.key, reader);
    const outranked = new Map<string, boolean>();
    const takesFrom = (key: string): boolean => {
      const owner = this.#sources.get(key);
      const takes = outranked.get(key) ?? (!owner || reader.modifiedAt < owner.modifiedAt);
      outranked.set(key, takes);
      if (takes) this.#lose(key);
      return takes;
    };
    return Object.assign(new Map<string, string>(), {
      set: (call: string, owner: string) => this.#owners.set(call, owner),
      get: (call: string) => {
        const owner = this.#owners.get(call);
        return owner === undefined || owner === source.key || takesFrom(owner) ? source.key : owner;
      },
    });
  }

  /** The calls of a transcript that is gone pass to the next one read that holds them, as after a rename. */
  release(key: string): void {
    this.#sources.delete(key);
  }

  #lose(key: string): void {
    this.#losses.set(key, (this.#losses.get(key) ?? 0) + 1);
  }
}
