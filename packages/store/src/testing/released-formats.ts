/** The store and the export that were committed for each released format. */
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FIXTURES = join(import.meta.dirname, "../fixtures");

export const RELEASED_FORMATS = readdirSync(FIXTURES).filter((name) => name.startsWith("format-"));

export const expectedOf = (format) => JSON.parse(readFileSync(join(FIXTURES, format, "expected.json"), "utf8"));

export const exportFileOf = (format) => join(FIXTURES, format, "export.jsonl");

/** Opening LevelDB rewrites its files, so a test must work on a copy. */
export const copyStore = (format, storeDir) => cpSync(join(FIXTURES, format, "store"), storeDir, { recursive: true });
