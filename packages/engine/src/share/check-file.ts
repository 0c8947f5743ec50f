import { readFile, realpath, stat } from "node:fs/promises";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { type CallInfo, numberLines, type Original, READ, readsWholeFile, unwrapText } from "@contextclaw/core";

export type Freshness = "unchanged" | "changed" | "gone" | "unchecked";

export interface Read {
  path: string;
  call: CallInfo;
  original: Original;
}

const MAX_BYTES = 4 * 2 ** 20;
const PLAIN_VIEWER = /^(?:cat|nl|head|tail|sed -n)\s[^;&|<>]*$/;

const tidy = (text: string): string =>
  text
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n")
    .trimEnd();

const withoutNumbers = (text: string): string =>
  numberLines(text)
    .map((line) => line.text)
    .join("\n");

function isOutside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way === ".." || way.startsWith(`..${sep}`) || isAbsolute(way);
}

/** A command may run in another folder, or reshape what it prints. */
function isComparable({ path, call: { command, folder, parts, script } }: Read): boolean {
  if (path.startsWith("~") || parts || script?.isExact === false) return false;
  return command === undefined || (PLAIN_VIEWER.test(command) && !folder);
}

function stillShows(file: string, text: string, call: CallInfo): boolean {
  const ranged = call.command ? !/^(cat|nl)\s/.test(call.command) : !readsWholeFile(call);
  return [text, unwrapText(text)].some((shown) => {
    const body = shown.replace(READ.continuation, "");
    const forms = [body, withoutNumbers(body)].map(tidy);
    const isPart = ranged || body !== shown;
    return file === tidy(shown) || forms.some((form) => (isPart ? form !== "" && file.includes(form) : file === form));
  });
}

/**
 * Whether a file still holds what a read showed. The path comes from a model, so only a regular file inside `cwd` is
 * opened. `redact` is for hosts that masked the result.
 */
export async function checkFile(read: Read, cwd: string, redact: (text: string) => string): Promise<Freshness> {
  const root = await realpath(cwd).catch(() => undefined);
  const named = resolve(cwd, read.path);
  if (!root || !isComparable(read) || (isOutside(resolve(cwd), named) && isOutside(root, named))) return "unchecked";
  try {
    const path = await realpath(named);
    const stats = await stat(path);
    if (isOutside(root, path) || !stats.isFile() || stats.size > MAX_BYTES) return "unchecked";
    const bytes = await readFile(path);
    const { original, call } = read;
    // Hosts scale images and describe binary files, so a difference there says nothing.
    if (original.kind === "image") return bytes.toString("base64") === original.data ? "unchanged" : "unchecked";
    if (bytes.includes(0)) return "unchecked";
    const file = tidy(bytes.toString());
    return stillShows(file, original.text, call) || stillShows(redact(file), original.text, call)
      ? "unchanged"
      : "changed";
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? "gone" : "unchecked";
  }
}
