/** The digest of a sub-agent's report, which is all that is left of its work. */
import { clip, ends } from "../text.ts";
import { HOST_TURN } from "../tools/host-text.ts";
import { excerpt } from "./lines.ts";

/** A report keeps this share of its length, within these bounds. */
const SHARE = 0.2;
const [LEAST_CHARS, MOST_CHARS] = [700, 2000];
const LINE_CHARS = 200;

export const findingsChars = (chars: number): number => Math.min(MOST_CHARS, Math.max(LEAST_CHARS, chars * SHARE));

const HEADING = /^(?:#{1,6} |\*\*[^*]{1,200}\*\*:?$|\p{Lu}[\p{L} ]{2,40}:?$)/u;
const NUMBERED = /^\W{0,4}\d{1,2}[.)]\W{0,2} /;
const BULLET = /^[-*•] /;
const CONCLUSION = /\b(?:conclusions?|summary|verdict|recommend\w*|root cause|bottom line|tl;?dr|answer|overall)\b/i;
/** What a host adds: the agent's id and usage, and the marks around its words. */
const BOOKKEEPING =
  /^(?:agentId: |task_id: |<\/?[\w-]+>|<<<|(?:total_tokens|tool_uses|duration_ms|session_key|session_id|Stats): )/;

/** The lines that say something, without code blocks and with links cut down to their words. */
function proseOf(report: string, withCode = false): string[] {
  let inCode = false;
  return report
    .slice(Math.max(0, report.indexOf(HOST_TURN.report)))
    .split("\n")
    .flatMap((line) => {
      const isFence = line.trimStart().startsWith("```");
      inCode = inCode !== isFence;
      if ((inCode && !withCode) || isFence || !/[\p{L}\p{N}]/u.test(line) || BOOKKEEPING.test(line)) return [];
      return clip(line, 2000)
        .replace(/\[([^[\]]+)\]\([^()\s]+\)/g, "$1")
        .trimEnd();
    });
}

/** A report that was asked for as JSON has next to nothing outside its code block. */
function linesOf(report: string): string[] {
  const prose = proseOf(report);
  return prose.join("").length < LINE_CHARS ? proseOf(report, true).map((line) => line.trim()) : prose;
}

/** The lines under the last heading that announces a conclusion. Without one, a report ends with it. */
function conclusionIn(lines: string[]): number[] {
  const heading = lines.findLastIndex(
    (line) => CONCLUSION.test(line.slice(0, 40)) && (HEADING.test(line) || /^[^:]{1,30}:/.test(line)),
  );
  if (heading === -1) return [lines.length - 1];
  const next = lines.findIndex((line, at) => at > heading && HEADING.test(line));
  return [...lines.keys()].slice(heading, next === -1 ? undefined : next).slice(0, 6);
}

export function conclusion(report: string): string {
  const lines = linesOf(report);
  return conclusionIn(lines)
    .map((at) => lines[at])
    .join(" ");
}

/** Its conclusion, its headings and numbered findings, and then how each section and point begins, as far as there is room. */
export function findings(report: string): string {
  const lines = linesOf(report);
  const where = (test: (line: string, at: number) => boolean) =>
    [...lines.keys()].filter((at) => test(lines[at] ?? "", at));
  const ofConclusion = conclusionIn(lines);
  const verdict = ofConclusion.slice(0, 3);
  const wanted = new Set([
    ...verdict,
    lines.length - 1,
    ...where((line) => HEADING.test(line) || NUMBERED.test(line)),
    ...ofConclusion,
    0,
    ...where((_, at) => HEADING.test(lines[at - 1] ?? "")),
    ...where((line) => BULLET.test(line)),
    ...lines.keys(),
  ]);
  let room = findingsChars(report.length);
  // A conclusion often turns in its last sentence, so it gets half of the room, and loses its middle if that is too little.
  const concluding = verdict.filter((at) => !HEADING.test(lines[at] ?? ""));
  const most = Math.max(LINE_CHARS, Math.floor(room / 2 / concluding.length));
  const shown = lines.map((line, at) => (concluding.includes(at) ? ends(line, most, "…") : clip(line, LINE_CHARS)));
  const kept = [...wanted].filter((at) => {
    room -= (shown[at]?.length ?? 0) + 2;
    return room >= 0 && at >= 0;
  });
  return excerpt(shown, kept, MOST_CHARS);
}
