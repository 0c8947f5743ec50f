import { createContext, Script } from "node:vm";
import { ContextClawError, createYielder, type Line } from "@contextclaw/core";
import { type Readings, readPattern } from "./pattern-dialects.ts";
import { decodings, withoutColours } from "./readings.ts";

/** The most that matching may hold up the process at once, and the most that it may take for one request. */
const STEP_MS = 400;
const TOTAL_MS = 2000;

/** Of a longer line, which could fill many pages, only what is around each match is shown. */
export const LONG_LINE_CHARS = 8000;
const AROUND_CHARS = 300;

const SPANS_LINES = /\\n|\[\\s\\S\]|\[\\S\\s\]/;
const RUN = new Script("work()");

/** What to show of each line that matches, by its place among the lines that were searched. */
export type Matches = Map<number, string>;

const cleaned = ({ text }: Line): string => withoutColours(text).replace(/\r$/, "").normalize();

function aroundMatches(text: string, regExp: RegExp): string {
  const spans: { start: number; end: number }[] = [];
  regExp.lastIndex = 0;
  for (const { index, 0: found } of text.matchAll(regExp)) {
    const [start, end] = [Math.max(0, index - AROUND_CHARS), index + found.length + AROUND_CHARS];
    const last = spans.at(-1);
    if (last && start <= last.end) last.end = end;
    else spans.push({ start, end });
  }
  const parts = spans.map(({ start, end }) => `${start > 0 ? "…" : ""}${text.slice(start, end).toWellFormed()}`);
  return parts.join("") + ((spans.at(-1)?.end ?? 0) < text.length ? "…" : "");
}

/** A line as it is stored, and as its reader saw it: without a read's number, colours, a carriage return or escapes. */
function formsOf(line: Line, regExp: RegExp, isDecoded: boolean): string[] {
  const stored = regExp.source.includes("\\r") ? line.original : line.original.replace(/\r$/, "");
  const clean = cleaned(line);
  const forms = clean === stored ? [stored] : [stored, clean];
  return isDecoded ? [...forms, ...decodings(clean).map((form) => form.normalize())] : forms;
}

/** A pattern from the model, with one allowance of time for all the texts that it is tried on. */
export class Pattern {
  readonly #readings: Readings;
  readonly #sandbox = createContext();
  #msLeft = TOTAL_MS;

  constructor(pattern: string, ignoreCase?: boolean) {
    this.#readings = readPattern(pattern, ignoreCase);
  }

  async find(batches: () => Iterable<Line[]>): Promise<Matches> {
    const { expressions, literal } = this.#readings;
    let matches: Matches = new Map();
    for (const regExp of expressions) {
      if (matches.size === 0) matches = await this.#findWith(regExp, batches());
    }
    if (literal.source === expressions[0]?.source) return matches;
    return new Map([...(await this.#findWith(literal, batches())), ...matches]);
  }

  /** Call this before saying that nothing matches. */
  requireUnderstood(): void {
    const { fault } = this.#readings;
    if (!fault) return;
    const why = `The pattern is no regular expression that this tool reads (${fault}), and as plain text it is not there.`;
    throw new ContextClawError("INVALID_INPUT", `${why} Use JavaScript's syntax, or a shorter piece of the text.`);
  }

  async #findWith(regExp: RegExp, batches: Iterable<Line[]>): Promise<Matches> {
    const yieldIfBusy = createYielder();
    const spansLines = regExp.dotAll || SPANS_LINES.test(regExp.source);
    // Decoding makes new lines, and a search for blank ones should not find those.
    const isDecoded = this.#limited(() => "".search(regExp) === -1);
    const matches: Matches = new Map();
    const all: Line[] = [];
    let count = 0;
    for (const batch of batches) {
      const lines = batch.map((line) => ({ line, at: count++, forms: formsOf(line, regExp, isDecoded) }));
      this.#limited(() => {
        for (const { line, at, forms } of lines) {
          const form = forms.find((each) => each.search(regExp) !== -1);
          if (form === undefined) continue;
          matches.set(at, line.original.length > LONG_LINE_CHARS ? aroundMatches(form, regExp) : line.original);
        }
      });
      if (spansLines) for (const line of batch) all.push(line);
      await yieldIfBusy();
    }
    return spansLines ? new Map([...this.#findAcross(regExp, all), ...matches]) : matches;
  }

  #findAcross(regExp: RegExp, lines: Line[]): Matches {
    const texts = lines.map(cleaned);
    const joined = texts.join("\n");
    const found = this.#limited(() => [...joined.matchAll(regExp)]);
    const matches: Matches = new Map();
    let [at, lineStart] = [0, 0];
    for (const { index, 0: text } of found) {
      const last = index + Math.max(0, text.length - 1);
      for (let line = lines[at]; line; line = lines[++at]) {
        const lineEnd = lineStart + (texts[at]?.length ?? 0);
        if (lineEnd >= index) matches.set(at, line.original);
        if (lineEnd >= last) break;
        lineStart = lineEnd + 1;
      }
    }
    return matches;
  }

  /** A pattern can take for ever, and only a VM's time-out can stop it. */
  #limited<T>(work: () => T): T {
    const started = performance.now();
    try {
      if (this.#msLeft <= 0) throw new Error("The request's time for matching is used up.");
      this.#sandbox.work = work;
      return RUN.runInContext(this.#sandbox, { timeout: STEP_MS });
    } catch (cause) {
      const advice = "Use a simpler one, or give startLine and endLine too.";
      throw new ContextClawError("INVALID_INPUT", `The pattern takes too long to match. ${advice}`, { cause });
    } finally {
      this.#msLeft -= performance.now() - started;
    }
  }
}
