/**
 * An agent's request repeats nearly all of its last one, so only the messages that differ are parsed. The others keep
 * their identity, which also spares hashing and comparing their texts again.
 */
import { type Json, objectOf, parseObject } from "./json.ts";
import { JsonCursor } from "./json-cursor.ts";

/** How long the source of each object in the body's lists is. */
export type SourceLengths = ReadonlyMap<unknown, number>;

interface Element {
  source: string;
  value: unknown;
}

/** A body's lists, by the keys that lead to each. */
type Lists = Map<string, Element[]>;

interface Remembered {
  lists: Lists;
  chars: number;
}

/** A history is a field of the body, or of the envelope's one request. */
const DEEPEST = 2;
/** Enough for an agent with its sub-agents and side requests, or a few agents. */
const MOST = { bodies: 12, chars: 24_000_000 };
const LEAST_CHARS = 20_000;

/** Finds a body's lists, and writes the body anew with a 0 for each element that an earlier body has in the same place. */
class Comparison extends JsonCursor {
  readonly found: { keys: string[]; elements: Element[] }[] = [];
  /** How much of each earlier body was found again. */
  readonly shared = new Map<Remembered, number>();
  readonly #earlier: readonly Remembered[];
  readonly #pieces: string[] = [];
  #written = 0;

  constructor(text: string, earlier: readonly Remembered[]) {
    super(text);
    this.#earlier = earlier;
  }

  rest(): string {
    return this.#pieces.join("") + this.text.slice(this.#written);
  }

  object(path: string[]): void {
    const seen = new Set<string>();
    for (this.at++; this.peek() !== "}"; ) {
      const key: string = JSON.parse(this.take());
      if (seen.size === seen.add(key).size) throw new Error("a key is there twice");
      const [keys, opening] = [[...path, key], this.peek()];
      if (opening === "[") this.#list(keys);
      else if (opening === "{" && keys.length < DEEPEST) this.object(keys);
      else this.take();
    }
    this.at++;
  }

  #list(keys: string[]): void {
    const elements: Element[] = [];
    const earlier = this.#earlier.map((body) => ({ body, list: body.lists.get(JSON.stringify(keys)) }));
    for (this.at++; this.peek() !== "]"; ) {
      const start = this.at;
      // An object's source ends with its closing brace, so it cannot be the mere start of another value.
      const isSame = ({ source = "" }: Partial<Element> = {}) =>
        source.startsWith("{") && this.text.slice(start, start + source.length) === source;
      const match = earlier.find(({ list }) => isSame(list?.[elements.length]));
      const known = match?.list?.[elements.length];
      const source = this.take(known?.source.length);
      if (!source) throw new Error("a list is not closed");
      elements.push({ source, value: known?.value });
      if (!match) continue;
      this.shared.set(match.body, (this.shared.get(match.body) ?? 0) + source.length);
      this.#pieces.push(this.text.slice(this.#written, start), " 0 ");
      this.#written = this.at;
    }
    this.at++;
    this.found.push({ keys, elements });
  }
}

/** The bodies that it returns share their unchanged parts, so none may be changed in place. */
export class BodyParser {
  /** The latest first. */
  #bodies: Remembered[] = [];

  /** `body` is undefined if the text is no JSON object. */
  parse(text: string): { body: Json | undefined; lengths?: SourceLengths } {
    const comparison = text.length >= LEAST_CHARS && text.length <= MOST.chars ? this.#compare(text) : undefined;
    // This also checks all that the comparison took on trust.
    const body = parseObject(comparison?.rest() ?? text);
    if (!body || !comparison) return { body };
    const [lists, lengths] = [new Map() as Lists, new Map<unknown, number>()];
    for (const { keys, elements } of comparison.found) {
      const list = keys.reduce<unknown>((holder, key) => objectOf(holder)[key], body) as unknown[];
      for (const [at, element] of elements.entries()) {
        element.value ??= list[at];
        list[at] = element.value;
        if (element.source.startsWith("{")) lengths.set(element.value, element.source.length);
      }
      lists.set(JSON.stringify(keys), elements);
    }
    this.#remember({ lists, chars: text.length }, comparison.shared);
    return { body, lengths };
  }

  #compare(text: string): Comparison | undefined {
    const comparison = new Comparison(text, this.#bodies);
    try {
      if (comparison.peek() !== "{") return undefined;
      comparison.object([]);
      return comparison;
    } catch {
      return undefined;
    }
  }

  /** A body takes the place of the one that it goes on from. */
  #remember(body: Remembered, shared: Comparison["shared"]): void {
    const others = this.#bodies.filter((earlier) => (shared.get(earlier) ?? 0) < 0.9 * earlier.chars);
    let chars = 0;
    this.#bodies = [body, ...others].slice(0, MOST.bodies).filter((each) => {
      chars += each.chars;
      return chars <= MOST.chars;
    });
  }
}
