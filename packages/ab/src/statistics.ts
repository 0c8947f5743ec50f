export const CONFIDENCE = 0.95;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** P(|T| < t) for Student's t with whole degrees of freedom, by its finite series in the angle atan(t / sqrt(df)). */
function massWithin(angle: number, df: number): number {
  const cosine = Math.cos(angle);
  let term = df % 2 === 1 ? cosine : 1;
  let sum = 0;
  for (let power = df % 2; power <= df - 2; power += 2) {
    sum += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  return df % 2 === 1 ? ((angle + Math.sin(angle) * sum) * 2) / Math.PI : Math.sin(angle) * sum;
}

export function criticalT(df: number): number {
  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < 50; step++) {
    const middle = (low + high) / 2;
    if (massWithin(middle, df) < CONFIDENCE) low = middle;
    else high = middle;
  }
  return Math.tan(low) * Math.sqrt(df);
}

export interface Estimate {
  mean: number;
  /** Absent for a single ratio. */
  interval?: [number, number];
}

/** Geometric, so that twice as dear and half as dear cancel out, whichever variant is called the baseline. */
export function meanRatio(ratios: number[]): Estimate | undefined {
  if (ratios.length === 0) return undefined;
  const logs = ratios.map(Math.log);
  const centre = mean(logs);
  const df = logs.length - 1;
  if (df === 0) return { mean: Math.exp(centre) };
  const margin = criticalT(df) * Math.sqrt(mean(logs.map((value) => (value - centre) ** 2)) / df);
  return { mean: Math.exp(centre), interval: [Math.exp(centre - margin), Math.exp(centre + margin)] };
}

/** The exact two-sided sign test: how often a fair coin splits at least this unevenly. */
export function signTest(wins: number, losses: number): number {
  const tosses = wins + losses;
  let logChance = -tosses * Math.LN2;
  let tail = 0;
  for (let count = 0; count <= Math.min(wins, losses); count++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}
