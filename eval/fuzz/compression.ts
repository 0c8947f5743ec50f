/** Compression of any output: the fidelity check never has to refuse, and `safe` loses no value. */
import assert from "node:assert/strict";
import { compressOutput } from "@contextclaw/core";
import * as fc from "fast-check";
import { OUTPUT_TOKENS, soupOf, type Targets } from "./inputs.ts";

export const COMMANDS = ["npm test", "make", "git push", "pip install x", "docker logs web", "rg x", "./run"];

/** Rows of one form, which invite folding. Each has an amount of its own unless they are repeats. */
const rows = fc.record({
  before: soupOf(OUTPUT_TOKENS, 4),
  after: soupOf(OUTPUT_TOKENS, 4),
  end: fc.constantFrom("\n", "\r\n", "\r"),
  count: fc.integer({ min: 1, max: 30 }),
  repeats: fc.boolean(),
});

export const COMPRESSION_TARGETS: Targets = {
  "compress: nothing is reworded, and safe keeps every amount": fc.asyncProperty(
    fc.array(rows, { minLength: 1, maxLength: 4 }),
    fc.constantFrom(...COMMANDS),
    fc.constantFrom("safe", "eco"),
    fc.boolean(),
    fc.boolean(),
    async (blocks, command, level, succeeded, mayOmit) => {
      const lines = blocks.flatMap(({ before, after, end, count, repeats }, block) =>
        Array.from({ length: count }, (_, n) => `${before} $${block}${repeats ? 100 : 100 + n}; ${after}${end}`),
      );
      const output = lines.join("");
      const result = await compressOutput({ command, output, succeeded, level, mayOmit });
      assert(result.kept !== "unfaithful", JSON.stringify(result));
      if (result.kept) return;
      const shown = result.render();
      assert(shown.length < output.length && shown.isWellFormed());
      assert(mayOmit || !result.lossy, "it needs a store that is not there");
      if (level === "safe" || !result.lossy)
        for (const amount of output.match(/\$\d+;/g) ?? []) assert(shown.includes(amount), `${amount} is lost`);
    },
  ),
};
