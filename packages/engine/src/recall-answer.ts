import {
  ContextClawError,
  type Engine,
  parseOrExplain,
  plural,
  pointersIn,
  startOf,
  type ToolAnswer,
} from "@contextclaw/core";
import * as v from "valibot";

/** Below the smallest size at which OpenClaw cuts a tool result. */
const PAGE_CHARS = 14_000;

/** Models send null, 0 or "" for what they leave out, and numbers as text. */
const count = v.pipe(
  v.nullish(v.union([v.number(), v.string()], "a whole number"), 0),
  v.transform(Number),
  v.integer("a whole number"),
  v.minValue(0, "a whole number from 1"),
  v.transform((value) => value || undefined),
);
const text = v.nullish(v.string("a text"), "");
const ARGUMENTS = v.object(
  { id: text, query: text, pattern: text, startLine: count, endLine: count, page: count },
  "an object",
);

export const say = (answer: string, isError = false): ToolAnswer => ({
  content: [{ type: "text", text: answer }],
  isError,
});

function paginate(whole: string): string[] {
  const pages: string[] = [];
  for (let at = 0; at < whole.length; ) {
    let page = startOf(whole.slice(at, at + PAGE_CHARS + 1), PAGE_CHARS);
    const lineEnd = page.lastIndexOf("\n") + 1;
    if (at + page.length < whole.length && lineEnd > PAGE_CHARS / 2) page = page.slice(0, lineEnd);
    pages.push(page);
    at += page.length;
  }
  return pages;
}

function pageOf(whole: string, id: string, page = 1): string {
  const pages = paginate(whole);
  const shown = pages[page - 1];
  if (shown === undefined)
    throw new ContextClawError("INVALID_INPUT", `There is no page ${page}: it has ${plural(pages.length, "page")}.`);
  if (pages.length === 1) return shown;
  const next = page < pages.length ? ` For more, call again with page ${page + 1}.` : "";
  return `${shown}\n[contextclaw: page ${page} of ${pages.length} of ${id}.${next}]`;
}

/** The recall tool's answer, and the ids that it gave out. */
export async function answer(engine: Pick<Engine, "recall" | "search">, sessionId: string, input: unknown) {
  const { id: given, query, page, ...selection } = parseOrExplain(ARGUMENTS, input ?? {}, "INVALID_INPUT");
  if (given) {
    const {
      id,
      text: found,
      image,
    } = await engine.recall({ sessionId, id: pointersIn(given)[0] ?? given, ...selection });
    if (image)
      return { ids: [id], answer: { content: [{ type: "image", ...image }], isError: false } satisfies ToolAnswer };
    return { ids: [id], answer: say(found.trim() ? pageOf(found, id, page) : `Nothing in ${id} matches.`) };
  }
  if (!query && !selection.pattern)
    throw new ContextClawError("INVALID_INPUT", "Give an id (cc_ and 12 hex digits) or a query.");
  const hits = await engine.search({ sessionId, query: query || selection.pattern });
  const listed = hits.map(({ id, label, excerpt }) => `${id}: ${label}\n${excerpt}`.trim()).join("\n\n");
  return { ids: [], answer: say(listed || "Nothing that was omitted matches the query.") };
}
