/** Prints the milliseconds of the first `assemble` in this process, as built. The history comes on stdin. */
import { readFileSync } from "node:fs";
import type { Engine } from "@contextclaw/core";

const [storeDir, sessionId = "", now] = process.argv.slice(2);
const { createEngine } = await import(new URL("../../dist/index.js", import.meta.url).href);
const engine: Engine = await createEngine({ storeDir });
const messages = JSON.parse(readFileSync(0, "utf8"));
const start = performance.now();
await engine.assemble({ can: { fold: true, setLifetime: true }, sessionId, messages, now: Number(now) });
console.log(performance.now() - start);
await engine.close();
