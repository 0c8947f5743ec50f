import { constants } from "node:fs";
import { open, realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { resolve, sep } from "node:path";

const CHUNK_BYTES = 256 * 1024;
/** The gate runs before every read, so it looks no further into a file than this. */
const MOST_BYTES = 16 * 1024 * 1024;
const NEWLINE = 0x0a;

export interface LineCount {
  lines: number;
  /** The file goes on beyond what was counted. */
  partial: boolean;
}

/** A PDF can start with pages of plain text, and is read by page rather than by line. */
const looksBinary = (start: Buffer): boolean => start.includes(0) || start.toString("latin1", 0, 5) === "%PDF-";

function newlinesIn(chunk: Buffer): number {
  let count = 0;
  for (let at = chunk.indexOf(NEWLINE); at !== -1; at = chunk.indexOf(NEWLINE, at + 1)) count += 1;
  return count;
}

/** The lines of a text file. Undefined for a binary, missing or unreadable file, and for what is no regular file. */
async function countLines(path: string): Promise<LineCount | undefined> {
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK).catch(() => undefined);
  try {
    const stats = await file?.stat();
    if (!file || !stats?.isFile()) return undefined;
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let [newlines, position, unfinished] = [0, 0, false];
    while (position < Math.min(stats.size, MOST_BYTES)) {
      const chunk = buffer.subarray(0, (await file.read(buffer, 0, CHUNK_BYTES, position)).bytesRead);
      if (chunk.length === 0) break;
      if (position === 0 && looksBinary(chunk)) return undefined;
      newlines += newlinesIn(chunk);
      unfinished = chunk.at(-1) !== NEWLINE;
      position += chunk.length;
    }
    return { lines: newlines + Number(unfinished), partial: stats.size > MOST_BYTES };
  } finally {
    await file?.close();
  }
}

export const GATE_MODES = ["off", "observe", "enforce"] as const;
export const DEFAULT_GATE_LINES = 350;

export interface GateSettings {
  mode: (typeof GATE_MODES)[number];
  /** A whole-file read of more lines than this is large. */
  lines: number;
  /** The model may read only below its working folder, so it must learn nothing of other files. */
  confined?: boolean;
}

/** A "report" is for the user and lets the read go on. A "deny" is for the model. */
export type Verdict = { action: "pass" } | { action: "report" | "deny"; message: string };

/** Arguments with which Claude Code and OpenClaw ask for a part of a file. */
const RANGE_KEYS = ["offset", "limit", "cursor", "pages"];
/** Claude Code reads a notebook by cell, so a range of lines is no way out. */
const NOT_READ_BY_LINE = /\.ipynb$/i;

const isBelow = (file: string, folder: string): Promise<boolean> =>
  Promise.all([realpath(file), realpath(folder)]).then(
    ([real, root]) => real.startsWith(root + sep),
    () => false,
  );

/** Decides on one call of a file-reading tool. `cwd` is where its relative paths start. */
export async function judgeRead(args: Record<string, unknown>, cwd: string, settings: GateSettings): Promise<Verdict> {
  const path = args.file_path ?? args.path;
  const ranged = RANGE_KEYS.some((key) => args[key] !== undefined && args[key] !== null);
  if (settings.mode === "off" || ranged || typeof path !== "string" || NOT_READ_BY_LINE.test(path))
    return { action: "pass" };

  const expanded = path.replace(/^~(?=[/\\])/, () => homedir());
  const file = resolve(cwd, expanded);
  const count = settings.confined && !(await isBelow(file, cwd)) ? undefined : await countLines(file);
  if (!count || count.lines <= settings.lines) return { action: "pass" };

  const size = `${path} has ${count.partial ? "at least " : ""}${count.lines} lines, over the limit of ${settings.lines}`;
  if (settings.mode === "observe") {
    return {
      action: "report",
      message: `ContextClaw gate: ${size}. In enforce mode this whole-file read would be refused.`,
    };
  }
  return {
    action: "deny",
    message:
      `ContextClaw gate: ${size} for a whole-file read. Search it for what you need, then read that part with ` +
      `offset and limit (for example offset=1, limit=${settings.lines}).`,
  };
}
