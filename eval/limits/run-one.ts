/** Runs one scenario at a multiple of its limit, and prints what it measured. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SCENARIOS } from "./scenarios.ts";

const [name = "", times] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "contextclaw-limits-"));
try {
  console.log(JSON.stringify(await SCENARIOS[name]?.(Number(times), folder)));
} finally {
  rmSync(folder, { recursive: true });
}
