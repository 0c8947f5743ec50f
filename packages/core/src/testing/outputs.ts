import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compressOutput, recallByTool } from "../compress/compress-output.ts";

const read = (file) => readFileSync(join(import.meta.dirname, "../compress/fixtures", file), "utf8");

export const FIXTURES = JSON.parse(read("index.json")).map((entry) => ({
  ...entry,
  output: read(`${entry.name}.txt`),
}));

export const fixture = (name) => FIXTURES.find((entry) => entry.name === name);

export const linesOf = (count, write) => `${Array.from({ length: count }, (_, index) => write(index)).join("\n")}\n`;

export const withoutMarkers = (text) => text.split(/\r?\n/).filter((line) => line && !line.startsWith("[contextclaw"));

/** What the model would see. A filter that fails the fidelity check fails the test. */
export async function shown({ command, output, exitCode = 0, level = "eco", mayOmit = true }) {
  const result = await compressOutput({ command, output, succeeded: exitCode === 0, level, mayOmit });
  if (result.kept === "unfaithful") throw new Error(result.problem);
  return result.kept ? output : result.render(result.lossy ? recallByTool("cc_0123456789ab") : undefined);
}
