import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { soak } from "./store/soak.ts";

const KILLS = 200;

const storeDir = mkdtempSync(join(tmpdir(), "contextclaw-soak-"));
const { killed, pointers, lost, problems } = await soak(storeDir, KILLS);
console.log(`${killed} processes killed during sweeps; ${pointers} pointers returned, ${lost} lost.`);
console.log(problems.join("\n") || "The store is whole.");
if (killed === KILLS && lost === 0 && problems.length === 0) rmSync(storeDir, { recursive: true });
else {
  console.log(`FAILED. The store is kept at ${storeDir}.`);
  process.exitCode = 1;
}
