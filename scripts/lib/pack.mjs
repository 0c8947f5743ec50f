import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cleanEnv, ROOT, runAside } from "./run.mjs";

/**
 * Packs a built package from a copy whose manifest has nothing of the workspace in it.
 * @param {string} folder @param {string} destination
 * @returns {string} The tarball's path.
 */
export function pack(folder, destination) {
  const {
    scripts: _scripts,
    devDependencies: _dev,
    ...manifest
  } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const stage = mkdtempSync(join(tmpdir(), "contextclaw-pack-"));
  for (const name of manifest.files) cpSync(join(folder, name), join(stage, name), { recursive: true });
  for (const name of ["LICENSE", "README.md"]) cpSync(join(ROOT, name), join(stage, name));
  writeFileSync(join(stage, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  mkdirSync(destination, { recursive: true });
  runAside("npm", ["pack", "--silent", "--pack-destination", destination], { cwd: stage, env: cleanEnv() });
  rmSync(stage, { recursive: true });
  return join(destination, `${manifest.name}-${manifest.version}.tgz`);
}
