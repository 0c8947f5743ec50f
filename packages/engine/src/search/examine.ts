/** Reads what the index only promised: scores an item by its text, and writes its excerpt. */
import { createYielder, lineBatches, type SearchHit } from "@contextclaw/core";
import { inEnvelope } from "../recall/envelope.ts";
import { type Layers, layersOf, WRAPPER_LINE } from "../recall/readings.ts";
import { excerptOf, type Passage, passagesIn } from "./passages.ts";
import { type Candidate, LABEL_SHARE } from "./session-index.ts";
import { weightOf } from "./terms.ts";

const EXCERPT_LINES = 3;
/** So many of an item's chunks are read at least, and at most while the index's claims for them prove false. */
const CHUNKS = { least: 4, most: 200 };

/** What counts beside the terms in an item's best line, as shares of their weight. */
const SHARES = { nearby: 0.5, verbatim: 0.5, repeats: 0.02 };

interface Placed extends Passage {
  layer: keyof Layers;
  /** Somewhere in its line. */
  offset: number;
  score: number;
}

export interface Examined {
  score: number;
  /** What came true of the candidate's promise. */
  kept: number;
  toHit(): Promise<SearchHit>;
}

/** The number of the line at each offset. The offsets are in order. */
async function numbersAt(text: string, offsets: number[]): Promise<number[]> {
  const yieldIfBusy = createYielder();
  const numbers: number[] = [];
  let end = 0;
  for (const batch of lineBatches(text)) {
    for (const { number, original } of batch) {
      end += original.length + 1;
      while ((offsets[numbers.length] ?? Infinity) < end) numbers.push(number);
    }
    if (numbers.length === offsets.length) break;
    await yieldIfBusy();
  }
  return numbers;
}

async function excerptFrom(best: Placed[], text: string): Promise<string> {
  const inText = best.filter(({ layer }) => layer === "text").sort((a, b) => a.offset - b.offset);
  const offsets = inText.map(({ offset }) => offset);
  const numbers = await numbersAt(text, offsets);
  const shown = [...inText, ...best.filter(({ layer }) => layer === "wrapper")];
  return [...new Set(shown.map((passage, at) => `${numbers[at] ?? WRAPPER_LINE}: ${excerptOf(passage)}`))].join("\n");
}

/** Undefined if the item holds no term after all. */
export async function examine(candidate: Candidate, original: string, query: string): Promise<Examined | undefined> {
  const { entry, labelWeight, chunks } = candidate;
  const yieldIfBusy = createYielder();
  const layers = layersOf(original);
  const verbatim = query.trim().toLowerCase();
  const passages: Placed[] = [];
  let nearby = 0;
  for (const [at, { chunk, terms, weight }] of chunks.slice(0, CHUNKS.most).entries()) {
    if (at >= CHUNKS.least && weight <= nearby) break;
    const from = passages.length;
    let offset = chunk.start;
    for (const line of layers[chunk.layer].slice(chunk.start, chunk.end).split("\n")) {
      for (const passage of passagesIn(line, terms)) {
        const bonus = passage.text.toLowerCase().includes(verbatim) ? SHARES.verbatim : 0;
        passages.push({ ...passage, layer: chunk.layer, offset, score: weightOf(passage.terms) * (1 + bonus) });
      }
      offset += line.length + 1;
    }
    const present = new Set(passages.slice(from).flatMap((passage) => passage.terms));
    nearby = Math.max(nearby, weightOf(terms.filter((term) => present.has(term))));
    await yieldIfBusy();
  }
  if (passages.length === 0 && labelWeight === 0) return undefined;
  const best = passages.sort((a, b) => b.score - a.score).slice(0, EXCERPT_LINES);
  const top = best[0]?.score ?? 0;
  const repeats = Math.log1p(passages.filter(({ score }) => score === top).length) * top;
  return {
    score: top + nearby * SHARES.nearby + labelWeight * LABEL_SHARE + repeats * SHARES.repeats,
    kept: labelWeight * LABEL_SHARE + nearby,
    async toHit() {
      const excerpt = await excerptFrom(best, layers.text);
      return {
        id: entry.id,
        label: entry.label,
        excerpt: excerpt && entry.isUntrusted ? inEnvelope(excerpt) : excerpt,
      };
    },
  };
}
