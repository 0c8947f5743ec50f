// Preloaded into the gateway. The resident size includes garbage, so on a signal this writes down what is still in use.
import { writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { isMainThread } from "node:worker_threads";

if (isMainThread)
  process.on("SIGURG", () => {
    setFlagsFromString("--expose-gc");
    runInNewContext("gc")();
    const { heapUsed, external } = process.memoryUsage();
    writeFileSync(String(process.env.LIVE_HEAP_FILE), String(heapUsed + external));
  });
