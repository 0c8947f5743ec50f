const STRUCTURE = /["[\]{}]/g;
const SCALAR_END = /[,\]} \t\r\n]|$/g;
const BETWEEN_TOKENS = ",: \t\r\n";

/** Goes through JSON from value to value, without parsing or checking it. */
export class JsonCursor {
  readonly text: string;
  at = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** Moves to the next token, and returns its first character. */
  peek(): string {
    for (; this.at < this.text.length; this.at++) {
      const character = this.text.charAt(this.at);
      if (!BETWEEN_TOKENS.includes(character)) return character;
    }
    throw new Error("its JSON ends early");
  }

  /** The source of the next value. With its `length`, that is not searched for its end. */
  take(length?: number): string {
    const opening = this.peek();
    const start = this.at;
    if (length !== undefined) this.at += length;
    else if (opening === '"') this.#skipString();
    else if (opening === "[" || opening === "{") this.#skipContainer();
    else this.#moveTo(SCALAR_END);
    return this.text.slice(start, this.at);
  }

  #skipString(): void {
    const text = this.text;
    let quote = this.at;
    let slashes: number;
    do {
      quote = text.indexOf('"', quote + 1);
      if (quote < 0) throw new Error("its JSON ends early");
      for (slashes = 0; text.charCodeAt(quote - 1 - slashes) === 0x5c; ) slashes++;
    } while (slashes % 2 === 1);
    this.at = quote + 1;
  }

  #skipContainer(): void {
    let depth = 0;
    do {
      this.#moveTo(STRUCTURE);
      if (this.text[this.at] === '"') this.#skipString();
      else depth += "[{".includes(this.text.charAt(this.at++)) ? 1 : -1;
    } while (depth > 0);
  }

  #moveTo(pattern: RegExp): void {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (!match) throw new Error("its JSON ends early");
    this.at = match.index;
  }
}
