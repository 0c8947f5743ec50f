/**
 * The fixtures hold what the release did, and a test run only reads them. To record one anew, say for a corrected fact
 * about a provider, name it (or several, with commas), and review the diff:
 *
 *   RECORD_FIXTURE=requests/fact-lookback npm test -- --project released
 */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";

export const FIXTURES = join(import.meta.dirname, "../fixtures");

export const readFixture = (name: string): string => readFileSync(join(FIXTURES, `${name}.txt`), "utf8");

function recordIfNamed(name: string, text: string): void {
  if (!process.env.RECORD_FIXTURE?.split(",").includes(name)) return;
  const file = join(FIXTURES, `${name}.txt`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

export function expectAsReleased(name: string, text: string): void {
  recordIfNamed(name, text);
  expect(text, `fixtures/${name}.txt`).toBe(readFixture(name));
}

/** Each released line must be among `lines`. More are allowed. */
export function expectStillThere(name: string, lines: string[]): void {
  const present = new Set(lines);
  recordIfNamed(name, `${[...present].sort().join("\n")}\n`);
  const released = readFixture(name).trimEnd().split("\n");
  const gone = released.filter((line) => !present.has(line));
  expect(gone, `gone from fixtures/${name}.txt`).toEqual([]);
}

/** Every value in a JSON value, with its path. The items of a list share the path `[]`. */
export function* valuesIn(value: unknown, path = ""): Generator<[path: string, value: unknown]> {
  yield [path || ".", value];
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    yield* valuesIn(inner, Array.isArray(value) ? `${path}[]` : `${path}.${key}`);
  }
}
