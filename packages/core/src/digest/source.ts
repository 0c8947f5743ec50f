/** The digest of a web page, or of a search of the web or of memory: where it is from, and what is in it. */
import { clip, isRecord, startOf } from "../text.ts";
import { mainText, parseJson, textsIn, valuesIn, withoutExternalMarks } from "../tools/unwrap-result.ts";
import { fit, MAX_DIGESTED_CHARS } from "./lines.ts";

/** Room for an address, a title and a sentence, however small the result. */
const LEAST_CHARS = 240;
const HIT_CHARS = 170;

const ADDRESS = ["finalUrl", "url", "link", "uri", "path", "source"];
const TITLE = ["title", "name"];
const WORDS = ["snippet", "description", "text", "content", "markdown", "memory", "result"];

type Fields = Record<string, unknown>;

function field(record: Fields, keys: string[]): string {
  const text = keys.map((key) => record[key]).find((value) => typeof value === "string" && value !== "");
  return withoutExternalMarks(startOf(String(text ?? ""), MAX_DIGESTED_CHARS)).trim();
}

const flat = (text: string): string =>
  startOf(text, 2000)
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/\s+/g, " ")
    .trim();

function nameOf(record: Fields): string {
  const [title, address] = [clip(flat(field(record, TITLE)), 80), clip(flat(field(record, ADDRESS)), 100)];
  return title && address ? `${title} (${address})` : title || address;
}

/** A search's hits in a text: Claude Code's line of JSON, Gemini's sources, or the labelled lines of most MCP servers. */
function hitsInText(text: string): unknown {
  const json = parseJson(/^Links: (\[.*\])$/m.exec(text)?.[1] ?? "");
  const cited = text.matchAll(/^\[\d+\] (?<title>.{1,200}) \((?<url>https?:\S+)\)$/gm);
  const labelled = text.split(/^(?=Title: )/m).filter((block) => block.startsWith("Title: "));
  const fieldsOf = (block: string) =>
    Object.fromEntries(
      Array.from(block.matchAll(/^(\w+): (.*)/gm), ([, key = "", value]) => [key.toLowerCase(), value]),
    );
  return json ?? (labelled.length > 1 ? labelled.map(fieldsOf) : Array.from(cited, ({ groups }) => ({ ...groups })));
}

/** Only as far as a digest needs it: headings and sentences on lines of their own. */
const withoutHtml = (page: string): string =>
  /^\s{0,20}<(?:!doctype|html)\b/i.test(page)
    ? page
        .replace(/<(script|style|svg)\b.*?(?:<\/\1>|$)/gis, "")
        .replace(/<(?:title|h[1-3])\b[^<>]*>/gi, "\n# ")
        .replace(/<\/(?:title|h\d|p|li|div)>/gi, "\n")
        .replace(/<[^<>]*>/g, "")
    : page;

function hitsIn(content: unknown): Fields[] {
  const isHit = (value: unknown): value is Fields => isRecord(value) && nameOf(value) !== "";
  for (const { value } of valuesIn(
    typeof content === "string" ? hitsInText(startOf(content, MAX_DIGESTED_CHARS)) : content,
  ))
    if (Array.isArray(value) && value.some(isHit)) return value.filter(isHit);
  return [];
}

/** A page opens with menus, so it is told by its first heading, its first real sentence and its other headings. */
function about(page: string): string[] {
  const lines = withoutHtml(page)
    .split("\n")
    .flatMap((line) => flat(line) || []);
  const headings = lines.filter((line) => /^#{1,3} /.test(line));
  const opening = lines.find((line) => line.length >= 60 && /[.!?。]/.test(line) && !/^(?:[#>|]|Links: )/.test(line));
  // Without a top heading, the title is most often the first line.
  const title = headings.length > 0 && !headings[0]?.startsWith("# ") && lines[0] !== opening ? lines[0] : headings[0];
  const others = headings.filter((heading) => heading !== title).join(" ");
  return [title ?? "", opening ?? lines.slice(0, 5).join(" "), others].filter(Boolean);
}

export function source(content: unknown, chars: number): string {
  const room = Math.max(LEAST_CHARS, chars) + HIT_CHARS;
  const hits = hitsIn(content);
  const lines = hits.map((hit) => [nameOf(hit), flat(field(hit, WORDS))].filter(Boolean).join(": "));
  // Where the hits are only names, the text around them says what was found.
  if (typeof content === "string" && hits.length > 0 && !hits.some((hit) => field(hit, WORDS)))
    lines.unshift(about(startOf(content, MAX_DIGESTED_CHARS)).join(" "));
  if (lines.length > 0) {
    // The best hit says what it holds, and the others at least which they are.
    const kept = fit(
      [clip(lines[0] ?? "", HIT_CHARS + 30), ...lines.slice(1).map((line) => clip(line, 90))],
      room,
      room,
    );
    return [...kept, ...(lines.length > kept.length ? [`and ${lines.length - kept.length} more`] : [])].join("\n");
  }
  const page = withoutExternalMarks(startOf(mainText(content) ?? textsIn(content).join("\n"), MAX_DIGESTED_CHARS));
  const name = isRecord(content) ? nameOf(content) : "";
  return fit([name, ...about(page)].filter(Boolean), room, HIT_CHARS + 20).join("\n");
}
