import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, TOOLS } from "./run.mjs";

const STAMP = join(TOOLS, "built-from");
const SOURCES = ["packages", "scripts", "package.json", "pnpm-lock.yaml"];
const GENERATED = ["node_modules", "dist"];
const NEEDED = ["dist/cli.js", "dist/types", "node_modules/level"];

/** @param {string} path @returns {string[]} */
function listing(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
  const names = readdirSync(join(ROOT, path)).filter((name) => !GENERATED.includes(name));
  return names.flatMap((name) => listing(join(path, name)));
}

/** Changes when a source of the command is edited, added or removed. */
export const fingerprint = () => createHash("sha256").update(SOURCES.flatMap(listing).join("\n")).digest("hex");

/** @param {string} sources Their fingerprint when the build began. */
export function markBuilt(sources) {
  mkdirSync(TOOLS, { recursive: true });
  writeFileSync(STAMP, sources);
}

export const isBuilt = () =>
  [STAMP, ...NEEDED.map((path) => join(ROOT, path))].every(existsSync) && readFileSync(STAMP, "utf8") === fingerprint();
