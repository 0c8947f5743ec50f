import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pointerOf } from "@contextclaw/core";
import { onTestFinished } from "vitest";
import { openStore } from "../open-store.ts";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** Text that does not compress, so that it can be searched for in LevelDB's files. */
export const noise = (seed, length = 3000) =>
  createHash("shake256", { outputLength: length }).update(String(seed)).digest("base64").slice(0, length);

export function item(content, extra = {}) {
  const original = typeof content === "string" ? { kind: "text", text: content } : content;
  return { id: pointerOf(original), type: "tool-file-read", label: "a.ts", onlyCopy: false, original, ...extra };
}

export const entry = (at) => ({ kind: "recall", at, ids: [], tokens: 1 });

export const status = (at) => ({ at, preset: "balanced", cadence: "step", turns: 1, report: {} });

export const save = (store, sessionId, ...items) => store.append(sessionId, { entries: [entry(0)], items });

export const stateOf = async (store, sessionId, { id }) => (await store.readItem(sessionId, id)).state;

export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), "contextclaw-store-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }));
  return dir;
}

/** Closed when the test ends. */
export function tempStore(options) {
  const store = openStore(options);
  onTestFinished(() => store.close());
  return store;
}

export const filesIn = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => join(file.parentPath, file.name));

/** Any of several pieces will do, as a block boundary can cut one. */
export function isOnDisk(dir, text) {
  const pieces = text.match(/.{24}/g) ?? [text];
  return filesIn(dir).some((file) => {
    const bytes = readFileSync(file);
    return pieces.slice(0, 5).some((piece) => bytes.includes(piece));
  });
}
