// Loaded into a measured process, to report its peak memory and processor time as it ends.
import { writeSync } from "node:fs";

process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));
