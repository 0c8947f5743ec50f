import "./build.mjs";
import { join } from "node:path";
import { pack } from "./lib/pack.mjs";
import { ROOT } from "./lib/run.mjs";

for (const folder of [ROOT, join(ROOT, "plugin")]) pack(folder, join(ROOT, "release"));
