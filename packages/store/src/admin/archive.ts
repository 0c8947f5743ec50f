/** An export: JSON lines. A header; each session's items and then the session; and last a checksum of all before. */

import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { CONTENT_TYPES, ContextClawError, isContextClawError, isPointer, messageOf } from "@contextclaw/core";
import * as v from "valibot";
import { assertReadableFormat, FORMAT } from "../format.ts";

const slot = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
const pointer = v.pipe(v.string(), v.check(isPointer));

const lineSchema = v.variant("kind", [
  v.object({
    kind: v.literal("item"),
    slot,
    owners: v.array(slot),
    id: pointer,
    type: v.picklist(CONTENT_TYPES),
    label: v.string(),
    onlyCopy: v.boolean(),
    original: v.variant("kind", [
      v.object({ kind: v.literal("text"), text: v.string() }),
      v.object({ kind: v.literal("image"), data: v.string(), mimeType: v.string() }),
    ]),
  }),
  v.object({
    kind: v.literal("session"),
    slot,
    /** A purged session has neither: only its tombstones are left. */
    sessionId: v.optional(v.string()),
    activeAt: v.optional(v.number()),
    journal: v.array(v.looseObject({ kind: v.string() })),
    status: v.optional(v.unknown()),
    records: v.array(v.tuple([v.string(), v.unknown()])),
    tombstones: v.array(v.tuple([pointer, v.picklist(["purged", "collected", "damaged"])])),
  }),
]);

export type ArchiveLine = v.InferOutput<typeof lineSchema>;
export type ItemLine = Extract<ArchiveLine, { kind: "item" }>;
export type SessionLine = Extract<ArchiveLine, { kind: "session" }>;

const HEADER = "contextclaw-export";

/** Line readers take these two separators for line ends, and JSON leaves them as they are. */
const toLine = (value: unknown): string =>
  `${JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;

export async function* writeArchive(lines: AsyncIterable<ArchiveLine>): AsyncGenerator<string> {
  const sum = createHash("sha256");
  yield toLine({ kind: HEADER, format: FORMAT });
  for await (const line of lines) {
    const text = toLine(line);
    sum.update(text);
    yield text;
  }
  yield toLine({ kind: "end", sha256: sum.digest("hex") });
}

/** Rejects at the end if the file was cut short or changed: read it once through before acting on it. */
export async function* readArchive(file: string): AsyncGenerator<ArchiveLine> {
  const input = createReadStream(file);
  const sum = createHash("sha256");
  let number = 0;
  let ended = false;
  try {
    for await (const text of createInterface({ input, crlfDelay: Infinity })) {
      if (text.trim() === "") continue;
      if (ended) throw new Error("something follows its end");
      const line = parseLine(++number === 1 ? text.trim() : text);
      if (number === 1) {
        if (line?.kind !== HEADER || typeof line.format !== "number")
          throw new Error("it is not an export of a store, or it was compressed or re-encoded");
        assertReadableFormat(line.format, file);
      } else if (line?.kind === "end") {
        if (line.sha256 !== sum.digest("hex")) throw new Error("it fails its checksum");
        ended = true;
      } else {
        if (!v.is(lineSchema, line)) throw new Error(`line ${number} is damaged`);
        sum.update(`${text}\n`);
        yield line;
      }
    }
    if (!ended) throw new Error(number === 0 ? "it is empty" : "it is cut short");
  } catch (error) {
    if (isContextClawError(error)) throw error;
    throw new ContextClawError("INVALID_INPUT", `Cannot import ${file}: ${messageOf(error)}.`, { cause: error });
  } finally {
    input.destroy();
  }
}

function parseLine(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
