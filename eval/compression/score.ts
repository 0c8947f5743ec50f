import type { Group } from "./cases.ts";
import { COMPRESSORS, type CompressorName, NAMES } from "./compressors.ts";
import { failureLines, missingFrom, withoutFileNames } from "./failure-lines.ts";
import type { Sample } from "./samples.ts";

export interface Figures {
  tokens: number;
  failureLines: number;
  evidence: number;
}

/** What is left of one output under each compressor. */
export type Score = { name: string; group: Group } & Record<CompressorName | "raw", Figures>;

export async function scoreAll(samples: readonly Sample[], countTokens: (text: string) => number): Promise<Score[]> {
  const scores: Score[] = [];
  for (const sample of samples) {
    const { name, group, output, evidence } = sample;
    const failures = failureLines(group === "search" ? withoutFileNames(output) : output);
    const figuresOf = (shown: string): Figures => ({
      tokens: countTokens(shown),
      failureLines: failures.length - missingFrom(shown, failures).length,
      evidence: evidence.length - missingFrom(shown, evidence).length,
    });
    const raw = figuresOf(output);
    const score: Score = { name, group, raw, safe: raw, eco: raw, tokenjuice: raw };
    for (const compressor of NAMES) {
      const shown = await COMPRESSORS[compressor](sample);
      if (shown !== output) score[compressor] = figuresOf(shown);
    }
    scores.push(score);
  }
  return scores;
}

export const total = (
  scores: readonly Score[],
  who: CompressorName | "raw",
  figure: keyof Figures = "tokens",
): number => scores.reduce((sum, score) => sum + score[who][figure], 0);

/** The share of the tokens that is removed. */
export const removed = (scores: readonly Score[], who: CompressorName): number =>
  1 - total(scores, who) / total(scores, "raw") || 0;

export const inGroups = (scores: readonly Score[], ...groups: Group[]): Score[] =>
  scores.filter(({ group }) => groups.includes(group));

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
