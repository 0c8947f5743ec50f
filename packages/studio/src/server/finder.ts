import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { messageOf } from "@contextclaw/core";
import { findSources, openClawPlaces, type Source } from "@contextclaw/insight";

/** Searching takes at most one part in this many of the time, since it may run inside the gateway. */
const DUTY = 5;

export interface Found {
  /** By the key that the page knows them under, newest first. */
  sources: Map<string, Source>;
  problems: string[];
}

const keyOf = (source: Source): string => hash("sha256", source.key).slice(0, 12);

/** Files and folders, where none means all on this machine. Or one OpenClaw's agents, which may come and go. */
export type Scope = { paths: readonly string[] } | { openClawStateDir: string };

/** Each path is searched alone, so that one that is gone does not hide the others. */
function searchesOf(scope: Scope): string[][] {
  if ("paths" in scope) return scope.paths.length > 0 ? scope.paths.map((path) => [path]) : [[]];
  const { openClawStateDir } = scope;
  return openClawPlaces(openClawStateDir).some(({ path }) => existsSync(path)) ? [[openClawStateDir]] : [];
}

/** Finds transcripts when asked, and does nothing while no page is open. */
export class Finder {
  readonly #scope: Scope;

  #last: Found | undefined;
  #restUntil = 0;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  all(): Found {
    const started = performance.now();
    if (this.#last && started < this.#restUntil) return this.#last;
    const problems: string[] = [];
    const sources = searchesOf(this.#scope)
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
