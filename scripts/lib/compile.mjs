import { join } from "node:path";
import { bundle } from "./bundle.mjs";
import { writeDeclarations } from "./declarations.mjs";
import { fingerprint, markBuilt } from "./freshness.mjs";
import { ROOT, runAside } from "./run.mjs";

/** Builds both packages from an installed workspace. */
export async function compile() {
  const sources = fingerprint();
  runAside(process.execPath, [join(ROOT, "packages/studio/build.mjs")]);
  await bundle();
  writeDeclarations();
  markBuilt(sources);
}
