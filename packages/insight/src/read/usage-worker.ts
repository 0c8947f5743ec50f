/** A thread that helps `readUsage`. */

import { parentPort, workerData } from "node:worker_threads";
import { reportOnNext } from "./usage-only.ts";

for (let report = await reportOnNext(workerData); report; report = await reportOnNext(workerData))
  parentPort?.postMessage(report);
