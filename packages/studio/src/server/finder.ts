import { hash } from "node:crypto";
import { messageOf } from "@contextclaw/core/errors";
import { findSources } from "@contextclaw/insight/sources/find-sources";
import type { Source } from "@contextclaw/insight/sources/source";

/** Searching takes at most one part in this many of the time, since it may run inside the gateway. */
const DUTY = 5;

export interface Found {
  /** By the key that the page knows them under, newest first. */
  sources: Map<string, Source>;
  problems: string[];
}

const keyOf = (source: Source): string => hash("sha256", source.key).slice(0, 12);

/** Finds transcripts when asked, and does nothing while no page is open. */
export class Finder {
  readonly #paths: readonly string[];

  #last: Found | undefined;
  #restUntil = 0;

  constructor(paths: readonly string[]) {
    this.#paths = paths;
  }

  all(): Found {
    const started = performance.now();
    if (this.#last && started < this.#restUntil) return this.#last;
    const problems: string[] = [];
    const searches = this.#paths.length > 0 ? this.#paths.map((path) => [path]) : [[]];
    const sources = searches
      .flatMap((paths) => this.#search(paths, problems))
      .sort((a, b) => b.modifiedAt - a.modifiedAt);
    this.#restUntil = started + (performance.now() - started) * DUTY;
    this.#last = { sources: new Map(sources.map((source) => [keyOf(source), source])), problems };
    return this.#last;
  }

  /** One source as it is now. It looks at that file alone, however many others there are. */
  one(key: string): Source | undefined {
    const known = this.#last?.sources.get(key) ?? this.all().sources.get(key);
    const fresh = known && this.#search([known.path], []).find((source) => source.key === known.key);
    return fresh && { ...fresh, agent: known.agent, named: known.named };
  }

  #search(paths: string[], problems: string[]): Source[] {
    try {
      return findSources(paths, { onWarning: (problem) => problems.push(problem) });
    } catch (error) {
      problems.push(messageOf(error));
      return [];
    }
  }
}
