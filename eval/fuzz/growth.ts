/** Looks for a piece of text that, when repeated, takes a parser more than linear time. */
import assert from "node:assert/strict";
import {
  classifyCommand,
  compressOutput,
  describeCall,
  openEnvelope,
  readRecord,
  stubPointer,
} from "@contextclaw/core";
import { DIGESTS, digest } from "@contextclaw/core/testing/parsers";
import { readReply } from "@contextclaw/proxy/testing/read-reply";
import * as fc from "fast-check";
import { COMMANDS } from "./compression.ts";
import {
  ENVELOPE_TOKENS,
  inChunks,
  OUTPUT_TOKENS,
  SCRIPT_TOKENS,
  SHELL_TOKENS,
  soupOf,
  type Targets,
} from "./inputs.ts";
import { reprint, split } from "./json.ts";

const FACTOR = 8;
/** Linear time grows by the factor, and quadratic time by its square. */
const MAX_RATIO = 3 * FACTOR;
/** The ratio of shorter times is mostly noise. */
const MIN_MS = 40;
const ROUNDS = 3;

async function cpuMs(work: () => unknown): Promise<number> {
  const start = process.threadCpuUsage();
  await work();
  const { user, system } = process.threadCpuUsage(start);
  return (user + system) / 1000;
}

function growth(tokens: readonly string[], parse: (text: string) => unknown, size = 64_000) {
  const unit = soupOf(tokens, 3).filter(Boolean);
  return fc.asyncProperty(soupOf(tokens, 2), unit, soupOf(tokens, 2), async (before, repeated, after) => {
    const timeAt = (length: number) => cpuMs(() => parse(before + repeated.repeat(length / repeated.length) + after));
    let [small, large] = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      large = Math.min(large, await timeAt(size));
      if (large < MIN_MS) return;
      small = Math.min(small, await timeAt(size / FACTOR));
      if (large < MAX_RATIO * small) return;
    }
    assert.fail(`${size} characters take ${large.toFixed(0)} ms, and ${size / FACTOR} take ${small.toFixed(1)}`);
  });
}

const LONGEST_PARSED_COMMAND = 19_900;
const ELEMENTS = ["1", '"a"', "{}", "[]", '{"content":[1]}', '"\\\\"', "null"];

export const GROWTH_TARGETS: Targets = {
  "growth: shell": growth(SHELL_TOKENS, classifyCommand, LONGEST_PARSED_COMMAND),
  "growth: calls": growth([...SCRIPT_TOKENS, ...SHELL_TOKENS], (text) =>
    ["code", "command", "path"].map((key) => describeCall({ name: "exec", arguments: { [key]: text } })),
  ),
  "growth: envelopes and stubs": growth(ENVELOPE_TOKENS, (text) =>
    [openEnvelope, stubPointer, readRecord].map((read) => read(text)),
  ),
  "growth: digests": growth([...OUTPUT_TOKENS, ...ENVELOPE_TOKENS], (text) =>
    DIGESTS.map((kind) => digest(kind, text, 800)),
  ),
  "growth: compression": growth(OUTPUT_TOKENS, async (output) => {
    for (const command of COMMANDS)
      await compressOutput({ command, output, succeeded: true, level: "eco", mayOmit: true });
  }),
  "growth: json splitter": growth(["{", "{\n", "[\n", "{}\n", '"a":', "\n"], (text) =>
    split(inChunks(Buffer.from(text), [16])),
  ),
  "growth: json reprinter": growth(
    ELEMENTS.map((element) => `${element},`),
    // The awkward characters among the tokens become strings, so that the request is valid.
    (text) => {
      const elements = text
        .split(",")
        .map((piece, at) => (ELEMENTS.includes(piece) ? piece : JSON.stringify(piece + at)));
      return reprint(`{"messages":[{"content":[${elements}]}]}`, [0, "content", 0], "stub");
    },
  ),
  "growth: sse": growth(["data: ", "\n\n", '{"choices":[{"delta":{"content":"a"}}]}', "event: x\n"], (text) =>
    readReply("/chat/completions", inChunks(Buffer.from(text), [16])),
  ),
};
