import { type Bill, type ReplayOptions, replay, sumBills, TARIFFS, type TariffName } from "@contextclaw/insight";
import { CONTENDERS, type ContenderName } from "./contenders.ts";
import type { Transcript } from "./transcripts.ts";

export interface Score {
  total: Bill;
  /** Cost and tokens over those with no engine. */
  bill: number;
  tokens: number;
  /** By transcript. */
  each: (Bill & { bill: number })[];
  median: number;
  worst: number;
}

/** Replays the corpus. Several tables share a run, so each named one is made once. */
export class Scoreboard {
  readonly #transcripts: readonly Transcript[];
  readonly #runs = new Map<string, Bill[]>();

  constructor(transcripts: readonly Transcript[]) {
    this.#transcripts = transcripts;
  }

  async score(name: ContenderName, tariff: TariffName = "today"): Promise<Score> {
    return this.#compare(await this.#named(name, tariff), tariff);
  }

  /** A run of its own, at today's prices. */
  async scoreOnce(options: Omit<ReplayOptions, "tariff">): Promise<Score> {
    return this.#compare(await this.#run({ ...options, tariff: TARIFFS.today }), "today");
  }

  async #named(name: ContenderName, tariff: TariffName): Promise<Bill[]> {
    const key = `${name} ${tariff}`;
    const bills = this.#runs.get(key) ?? (await this.#run({ contender: CONTENDERS[name], tariff: TARIFFS[tariff] }));
    this.#runs.set(key, bills);
    return bills;
  }

  async #run(options: ReplayOptions): Promise<Bill[]> {
    const bills: Bill[] = [];
    for (const { stretches } of this.#transcripts) bills.push(await replay(stretches, options));
    return bills;
  }

  async #compare(bills: Bill[], tariff: TariffName): Promise<Score> {
    const bases = await this.#named("No engine", tariff);
    const [total, base] = [sumBills(bills), sumBills(bases)];
    const each = bills.map((bill, index) => ({ ...bill, bill: bill.cost / (bases[index]?.cost ?? Number.NaN) }));
    const sorted = each.map(({ bill }) => bill).sort((a, b) => a - b);
    const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
    return {
      total,
      bill: total.cost / base.cost,
      tokens: total.tokens / base.tokens,
      each,
      median: middle.reduce((sum, bill) => sum + bill, 0) / middle.length,
      worst: Math.max(...sorted),
    };
  }
}

export const ratio = (value: number): string => value.toFixed(2);

export const recallsPer100 = ({ recalls, calls }: Bill): string => ((100 * recalls) / calls).toFixed(1);
