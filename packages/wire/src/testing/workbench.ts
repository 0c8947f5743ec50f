/** A small project, and the tools that a scripted agent uses on it. */
import type { SeenRequest } from "./scripted-model/protocol.ts";

export const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

export const sourceOf = (name: string): string =>
  Array.from({ length: 150 }, (_, at) => `  total += weigh("${name}", ${at + 1}); // step ${at + 1} of ${name}`).join(
    "\n",
  );

/** A line that no digest of `sourceOf(name)` keeps. */
export const middleOf = (name: string): string => `// step 77 of ${name}`;

/** A passing test run, in colour. */
export const TEST_LOG = [
  ...Array.from({ length: 120 }, (_, at) => `\u001b[32m ✓\u001b[39m src/part-${at}.test.ts (3 tests) 4ms`),
  "",
  " Test Files  120 passed (120)",
  "      Tests  360 passed (360)",
].join("\n");

export function pointerIn(text: string | undefined): string {
  const [pointer] = /cc_[0-9a-f]{12}/.exec(text ?? "") ?? [];
  if (!pointer) throw new Error(`No pointer in: ${text?.slice(0, 200)}`);
  return pointer;
}

/** A step of a script: recalls the tool result at this place in the request. */
export const recallResult = (at: number) => (request: SeenRequest) => ({
  calls: [{ name: "contextclaw_recall", arguments: { id: pointerIn(request.results.at(at)) } }],
});

/** `sourceOf`, but for one file that is not there. */
export function readSource(path: string): string {
  if (path === "missing.ts") throw new Error(`No such file: ${path}`);
  return sourceOf(path);
}

export const read = (path: string) => ({ name: "read", arguments: { path } });

/** Prices under which a sweep costs nothing, so that every preset evicts what is due. */
export const NO_CACHE = { input: 1, cacheRead: 1, cacheWrite: 1, output: 5, ttlMs: 1 };

export const write = (path: string, content: string) => ({ calls: [{ name: "write", arguments: { path, content } }] });

/** A long write, and another after it, since the newest call of a tool always stays whole. */
export const OLD_WRITE = [{ thinking: "Write it.", ...write("a.ts", sourceOf("a.ts")) }, write("b.ts", "")];
