/** Brings the `configSchema` of openclaw.plugin.json up to date with the settings. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "./openclaw.plugin.json" with { type: "json" };
import { configSchema } from "./src/config-schema.ts";

const file = join(import.meta.dirname, "openclaw.plugin.json");
writeFileSync(file, JSON.stringify({ ...manifest, configSchema: configSchema() }, null, 2));
execFileSync(join(import.meta.dirname, "../node_modules/.bin/biome"), ["format", "--write", file]);
