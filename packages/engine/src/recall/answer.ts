/** The recall tool: from a model's arguments to what it reads back. */
import {
  ContextClawError,
  clip,
  type Engine,
  isContextClawError,
  isUntrusted,
  pointersIn,
  RECORD_LABEL,
  type ToolAnswer,
} from "@contextclaw/core";
import { termsOf } from "../search/terms.ts";
import { type Asked, readArguments } from "./arguments.ts";
import { Pattern } from "./match-pattern.ts";
import { fitOnePage, pageOf, type Section } from "./pages.ts";
import { isRanged, type Selection, select } from "./select.ts";

const HITS = 5;
/** More would not fit on a page. */
const MAX_HITS = 12;
/** How many of a search's items a pattern without an id is tried on. */
const ITEMS_FOR_PATTERN = 20;

interface Request {
  engine: Pick<Engine, "recall" | "search">;
  sessionId: string;
  asked: Asked;
  selection: Selection;
}

export const say = (answer: string, isError = false): ToolAnswer => ({
  content: [{ type: "text", text: answer }],
  isError,
});

const invalid = (message: string) => new ContextClawError("INVALID_INPUT", message);
const isPartial = (selection: Selection) => isRanged(selection) || Boolean(selection.pattern ?? selection.query);
const headingOf = (id: string, label: string) => `${id}: ${label}`;

async function sectionOf({ engine, sessionId, selection }: Request, id: string) {
  const { label, text: original, image } = await engine.recall({ sessionId, id });
  const result = (section: Section, isFound = true) => ({ label, section, isFound });
  if (image) {
    const text = isPartial(selection) ? `${id} is an image, so no range, pattern or query applies. It is whole.` : "";
    return result({ text, image: { type: "image", ...image } }, !selection.pattern);
  }
  const isWhole = !isPartial(selection);
  const text = isWhole ? original : await select(original, selection);
  if (text === undefined) {
    const where = isRanged(selection) ? `those lines of ${id}` : id;
    return result({ text: `Nothing in ${where} matches${selection.pattern ? "" : " the query"}.` }, false);
  }
  if (!text.trim()) return result({ text: `${isWhole ? "All" : "That range"} of ${id} is blank.` });
  return result({ text, isWhole, isUntrusted: isUntrusted(original) });
}

/** A fold's steps are mostly pointers. What is left of their page goes to those originals, in order, to spare a request. */
async function withOriginals(request: Request, steps: Section): Promise<Section[]> {
  const sections = [steps];
  for (const id of new Set(pointersIn(steps.text))) {
    const found = await sectionOf(request, id).catch(() => undefined);
    const section = found && { ...found.section, heading: headingOf(id, found.label) };
    if (!section || section.image || !fitOnePage([...sections, section])) break;
    sections.push(section);
  }
  return sections;
}

async function recallItems(request: Request): Promise<{ ids: string[]; answer: ToolAnswer }> {
  const { ids, page, query, pattern } = request.asked;
  const sections: Section[] = [];
  const given: string[] = [];
  if (query && !pattern) requireWords(query);
  for (const id of ids) {
    try {
      const { label, section, isFound } = await sectionOf(request, id);
      if (!isFound && !section.image) request.selection.pattern?.requireUnderstood();
      if (ids.length > 1) sections.push({ ...section, heading: headingOf(id, label) });
      else if (section.isWhole && label.startsWith(RECORD_LABEL))
        sections.push(...(await withOriginals(request, section)));
      else sections.push(section);
      given.push(id);
    } catch (error) {
      // One wrong id should not cost the model the others.
      if (ids.length === 1 || !isContextClawError(error)) throw error;
      sections.push({ heading: headingOf(clip(id, 40), "failed"), text: error.message });
    }
  }
  const content = pageOf(sections, ids.length > 1 ? "these items" : `${ids[0]}`, page);
  if (query && pattern) content.push({ type: "text", text: "[contextclaw: the pattern was used, and not the query.]" });
  return { ids: given, answer: { content, isError: given.length === 0 } };
}

function requireWords(query: string): void {
  if (termsOf(query).length === 0)
    throw invalid("The query has no word or number. For signs, give an id and a pattern.");
}

async function listHits({ engine, sessionId, asked }: Request, query: string): Promise<ToolAnswer> {
  requireWords(query);
  const { page, limit = HITS } = asked;
  const size = Math.min(limit, MAX_HITS);
  const found = await engine.search({ sessionId, query, limit: page * size });
  const hits = found.slice((page - 1) * size);
  if (found.length === 0) return say("Nothing that was omitted matches the query.");
  if (hits.length === 0)
    throw invalid(`There is no page ${page}: the hits end on page ${Math.ceil(found.length / size)}.`);
  const listed = hits.map(({ id, label, excerpt }) => `${headingOf(id, label)}\n${excerpt}`.trim());
  if (limit > size && hits.length === size)
    listed.push(`[contextclaw: a page holds ${size} hits. For more, call again with page ${page + 1}.]`);
  return say(listed.join("\n\n"));
}

/** The index knows words and not patterns, so the pattern is tried on the items that its words, or the query, find. */
async function matchInHits(request: Request, pattern: string): Promise<ToolAnswer> {
  const { engine, sessionId, asked } = request;
  const query = asked.query ?? pattern.replace(/\\[A-Za-z]|\(\?\w+\)|\[[^\]]*\]+|\{[\d,]+\}/g, " ");
  const sections: Section[] = [];
  for (const { id, label } of await engine.search({ sessionId, query, limit: ITEMS_FOR_PATTERN })) {
    const { section, isFound } = await sectionOf(request, id);
    if (isFound) sections.push({ ...section, heading: headingOf(id, label) });
  }
  const scope = `Without an id, a pattern is tried only on the items that ${asked.query ? "the query finds" : "its words find"}`;
  if (sections.length === 0) {
    request.selection.pattern?.requireUnderstood();
    throw invalid(`${scope}, and none has it. Give an id, or a query alone.`);
  }
  const content = pageOf([...sections, { text: `[contextclaw: ${scope}.]` }], "these matches", asked.page);
  return { content, isError: false };
}

/** The recall tool's answer, and the ids that it gave out. */
export async function answer(engine: Request["engine"], sessionId: string, input: unknown) {
  const asked = readArguments(input);
  const { ids, query, pattern, ignoreCase } = asked;
  const selection = { ...asked, pattern: pattern ? new Pattern(pattern, ignoreCase) : undefined };
  const request = { engine, sessionId, asked, selection };
  if (ids.length > 0) return recallItems(request);
  if (isRanged(asked))
    throw invalid("A range of lines (startLine, endLine, offset) needs an id. A query alone finds one.");
  if (pattern) return { ids, answer: await matchInHits(request, pattern) };
  if (query) return { ids, answer: await listHits(request, query) };
  throw invalid("Give an id (cc_ and 12 hex digits) or a query.");
}
