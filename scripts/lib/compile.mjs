import { existsSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.mjs";
import { writeDeclarations } from "./declarations.mjs";
import { fingerprint, markBuilt } from "./freshness.mjs";
import { ROOT, runAside } from "./run.mjs";

/** Builds both packages from an installed workspace. */
export async function compile() {
  const sources = fingerprint();
  const page = join(ROOT, "packages/studio/build.mjs");
  if (existsSync(page)) runAside(process.execPath, [page]);
  await bundle();
  writeDeclarations();
  markBuilt(sources);
}
