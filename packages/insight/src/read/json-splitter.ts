import { tryParse } from "./fields.ts";
import { faultIn } from "./json-fault.ts";

export const MAX_LINE_BYTES = 64 * 1024 * 1024;

export interface JsonSink {
  value(value: unknown): void;
  /** A value that spans lines comes with what is wrong with it. */
  broken(line: number, fault?: string): void;
  /** Must throw. */
  tooLong(line: number): never;
}

/** The JSON of as much of a line as is needed: "" for nothing, and undefined for all of it. */
export type Skim = (line: Buffer) => string | undefined;

/** A value that spans lines, as far as it has been read. */
interface OpenValue {
  firstLine: number;
  lines: string[];
  size: number;
  depth: number;
  lastCharacter: string;
}

/** How many more brackets a line opens than it closes. NaN if it ends inside a string. */
function depthOf(line: string): number {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < line.length; index++) {
    const character = line[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += character === "\\" ? 1 : 0;
    else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
  }
  return quoted ? Number.NaN : depth;
}

/** Splits UTF-8 into JSON values, whether each takes one line or is pretty-printed over many. */
export class JsonSplitter {
  readonly #sink: JsonSink;
  readonly #skim: Skim | undefined;
  #partial: Buffer[] = [];
  #partialBytes = 0;
  #line = 0;
  #open: OpenValue | undefined;
  #sawWholeLine = false;

  constructor(sink: JsonSink, skim?: Skim) {
    this.#sink = sink;
    this.#skim = skim;
  }

  /** The caller may overwrite `chunk` afterwards. */
  write(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(10); end !== -1; end = chunk.indexOf(10, start)) {
      const piece = chunk.subarray(start, end);
      const line = this.#partial.length === 0 ? piece : this.#joined(piece);
      if (!this.#tookSkimmed(line)) this.#takeLine(line.toString());
      start = end + 1;
    }
    if (start < chunk.length) this.#keep(Buffer.from(chunk.subarray(start)));
  }

  end(): void {
    const rest = this.#joined(Buffer.alloc(0)).toString();
    // A file with no line feed may end its lines in a carriage return alone. JSON has none inside a string.
    for (const line of this.#line === 0 ? rest.split("\r") : [rest]) this.#takeLine(line);
    this.#abandon();
  }

  #keep(part: Buffer): void {
    this.#partial.push(part);
    this.#partialBytes += part.length;
    if (this.#partialBytes > MAX_LINE_BYTES) this.#sink.tooLong(this.#line + 1);
  }

  #joined(last: Buffer): Buffer {
    this.#keep(last);
    const line = Buffer.concat(this.#partial);
    this.#partial = [];
    this.#partialBytes = 0;
    return line;
  }

  /** False if the line must be read whole. So is each until one was valid, for a file to be known as a transcript. */
  #tookSkimmed(line: Buffer): boolean {
    const text = this.#sawWholeLine && !this.#open ? this.#skim?.(line) : undefined;
    const value = text ? tryParse(text) : undefined;
    if (text !== "" && value === undefined) return false;
    this.#line++;
    if (text) this.#sink.value(value);
    return true;
  }

  #takeLine(raw: string): void {
    this.#line++;
    // This also removes a byte order mark, which joined files can have on any line.
    const text = raw.trim();
    if (this.#open && raw.startsWith("{") && !",[:".includes(this.#open.lastCharacter)) this.#abandon();
    if (this.#open) this.#extend(this.#open, text);
    else if (text) this.#begin(text);
  }

  #begin(text: string): void {
    const value = tryParse(text);
    if (value !== undefined) {
      this.#sawWholeLine = true;
      this.#sink.value(value);
    } else if (text === "{" || (!this.#sawWholeLine && /^[[{]/.test(text) && depthOf(text) > 0)) {
      this.#open = { firstLine: this.#line, lines: [], size: 0, depth: 0, lastCharacter: "" };
      this.#extend(this.#open, text);
    } else this.#takeJoined(text);
  }

  /** Two writers may append to one file, and leave out the line feed between their entries. */
  #takeJoined(text: string): void {
    const values = text.split(/(?<=\})(?=\{")/).map(tryParse);
    if (values.includes(undefined)) this.#sink.broken(this.#line);
    else for (const value of values) this.#sink.value(value);
  }

  #extend(open: OpenValue, text: string): void {
    open.lines.push(text);
    open.size += text.length + 1;
    open.depth += depthOf(text);
    open.lastCharacter = text.at(-1) ?? open.lastCharacter;
    if (open.size > MAX_LINE_BYTES) this.#sink.tooLong(open.firstLine);
    if (open.depth !== 0) return;
    const value = tryParse(open.lines.join("\n"));
    if (value === undefined) this.#abandon();
    else {
      this.#open = undefined;
      this.#sink.value(value);
    }
  }

  /** What looked like the start of a long value was a broken line, so whole lines after it still count. */
  #abandon(): void {
    const open = this.#open;
    if (!open) return;
    this.#open = undefined;
    const values = open.lines.map((line) => (line.startsWith("{") ? tryParse(line) : undefined));
    const spansLines = Boolean(open.lines[1]) && values[1] === undefined;
    this.#sink.broken(open.firstLine, spansLines ? faultIn(open.lines, open.firstLine) : undefined);
    for (const value of values) if (value !== undefined) this.#sink.value(value);
  }
}
