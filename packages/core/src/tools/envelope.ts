/** Tells a tool's own output from the envelope that its host puts around it. */
import { type Message, textOf } from "../messages.ts";
import { endOf, isRecord, startOf } from "../text.ts";
import { PATCH, RUN } from "./host-text.ts";

/** How far from each end of a result its header and notices are looked for, and how far its exit code. */
const ENVELOPE_CHARS = 4000;
const OUTCOME_CHARS = 300;
const MAX_JSON_CHARS = 1_000_000;

export interface Envelope {
  head: string;
  output: string;
  tail: string;
  /** The host says that the command failed, was stopped or is still running. */
  unsuccessful: boolean;
}

/** Splits a command's result. The three parts join to the same text. */
export function openEnvelope(text: string): Envelope {
  const head = RUN.header.exec(text.slice(0, ENVELOPE_CHARS))?.[0] ?? "";
  const lastLines = text
    .slice(Math.max(head.length, text.length - ENVELOPE_CHARS))
    .split("\n")
    .slice(1);
  const lastOutput = lastLines.findLastIndex((line) => line !== "" && !RUN.notice.test(line));
  const notices = lastLines.slice(lastOutput + 1).join("\n");
  const tail = notices.trim() === "" ? "" : notices;
  // The command itself may hold words such as "exit code 1".
  const status = head.replace(RUN.echoedCommand, "") + tail;
  return {
    head,
    output: text.slice(head.length, text.length - tail.length),
    tail,
    unsuccessful: RUN.unsuccessful.test(status),
  };
}

/** How a command ended, by its result's text. */
export function outcomeOf(text: string): { exitCode: number | undefined; unfinished: boolean } {
  const [start, end] = [startOf(text, OUTCOME_CHARS), endOf(text, OUTCOME_CHARS)];
  const match = RUN.leadingExitCode.exec(start) ?? RUN.trailingExitCode.exec(end);
  return {
    exitCode: match ? Number(match[1] ?? match[2]) : undefined,
    unfinished: RUN.unfinished.test(start) || RUN.unfinished.test(end),
  };
}

/** Whether a command ran to its end and passed. OpenClaw leaves `isError` false when one fails, and fills in `details`. */
export function commandSucceeded(result: Message): boolean {
  if (result.isError || openEnvelope(textOf(result)).unsuccessful) return false;
  const details = "details" in result && isRecord(result.details) ? result.details : {};
  return !details.exitCode && (details.status ?? "completed") === "completed";
}

export const withoutPreamble = (text: string): string => text.replace(RUN.preamble, "");

/** The lines that a patch expects its files to have. */
export const existingLines = (patch: string): string[] =>
  Array.from(patch.matchAll(PATCH.existingLine), ([, line = ""]) => line);

/** The object or array that a text holds, if it holds one. */
export function parseJson(text: string): unknown {
  if (text.length > MAX_JSON_CHARS || !/^\s{0,20}[[{]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function longestString(value: unknown, depth = 0): string {
  if (typeof value === "string") return value;
  const children = depth > 6 ? [] : Array.isArray(value) ? value : isRecord(value) ? Object.values(value) : [];
  return children.map((child) => longestString(child, depth + 1)).reduce((a, b) => (b.length > a.length ? b : a), "");
}

/** Tool Search, Code Mode and web fetches wrap their text in JSON. A string that is over half of it is that text. */
export function unwrapText(text: string): string {
  const value = parseJson(text);
  const inner = longestString(value);
  // Tool Search gives a result twice: as its content, and as its details.
  const copies = isRecord(value) && "tool" in value && isRecord(value.result) && "details" in value.result ? 2 : 1;
  return inner.length * copies * 2 > text.length ? unwrapText(inner) : text;
}
