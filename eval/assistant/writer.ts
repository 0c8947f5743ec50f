/** Seeded filler that reads enough like English to have its density of tokens. */
const words = (text: string): string[] => text.split(", ");

const WHO = words(
  "the landlord, my sister, our neighbour, the school, a colleague, the dentist, the bank, the plumber",
);
const DOES = words(
  "asked about, postponed, confirmed, wrote again about, paid for, cancelled, forgot, sent details of",
);
const WHAT = words("the invoice, a parcel, the boiler repair, next term's fees, the spare keys, a birthday dinner");
const WHEN = words("on Monday, last week, this morning, after lunch, before the holidays, late in the evening");
const WHY = words("as agreed, although it rained, since the office was closed, without much notice, to be safe");

export class Writer {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** Park and Miller's generator, since `Math.random` takes no seed. */
  between(least: number, most: number): number {
    this.#state = (this.#state * 48_271) % 0x7fffffff;
    return least + (this.#state % (most - least + 1));
  }

  /** A number that stands nowhere else. */
  code = (): number => this.between(1e6, 1e7 - 1);

  shuffled<T>(items: T[]): T[] {
    const keyed = items.map((item) => ({ item, key: this.code() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }

  sentence(): string {
    const text = [WHO, DOES, WHAT, WHEN, WHY].map((choices) => choices[this.between(0, choices.length - 1)]).join(" ");
    return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
  }

  /** Of about so many characters. */
  prose(least: number, most = least): string {
    const length = this.between(least, most);
    let text = this.sentence();
    while (text.length < length) text += ` ${this.sentence()}`;
    return text;
  }
}
