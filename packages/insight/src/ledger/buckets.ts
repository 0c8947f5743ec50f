import type { RecordedUsage } from "@contextclaw/wire";

/** Disjoint. `cacheWrite` has the provider's default lifetime, which is five minutes at Anthropic. */
export const BUCKETS = ["input", "cacheRead", "cacheWrite", "cacheWrite1h", "output"] as const;

export type Buckets = Record<(typeof BUCKETS)[number], number>;

export const emptyBuckets = (): Buckets => ({ input: 0, cacheRead: 0, cacheWrite: 0, cacheWrite1h: 0, output: 0 });

export function bucketsOf({ input, cacheRead, cacheWrite, cacheWrite1h = 0, output }: RecordedUsage): Buckets {
  const hour = Math.min(cacheWrite1h, cacheWrite);
  return { input, cacheRead, cacheWrite: cacheWrite - hour, cacheWrite1h: hour, output };
}

export function addBuckets(sum: Buckets, more: Buckets): void {
  for (const bucket of BUCKETS) sum[bucket] += more[bucket];
}

/** The part of a request that was not read from the cache. */
export const freshOf = (buckets: Buckets): number => buckets.input + buckets.cacheWrite + buckets.cacheWrite1h;

export const totalOf = (buckets: Buckets): number => freshOf(buckets) + buckets.cacheRead + buckets.output;

/** The share of input tokens that were read from the cache. */
export function hitRateOf(tokens: Buckets): number | undefined {
  const sent = freshOf(tokens) + tokens.cacheRead;
  return sent > 0 ? tokens.cacheRead / sent : undefined;
}
